import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import type { Phone } from "./kit/phone";
import { scene } from "./kit/stage";

async function downloaded(phone: Phone, button: string | RegExp): Promise<string> {
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap(button)]);
  return readFileSync(await download.path(), "utf8");
}

function member(phone: Phone, name: string, action: string) {
  return phone.page.getByRole("region", { name, exact: true }).last().getByRole("button", { name: action });
}

scene("a club on a released database plays a match across a killed server, and all see it", async (stage) => {
  const server = await stage.server([], undefined, (data) =>
    copyFileSync("../tests/fixtures/0.1.0/rummi.db", `${data}/rummi.db`),
  );
  const rosa = await stage.phone({ timezoneId: "Europe/Madrid" });
  const [miguel, abuela] = [await stage.phone({ timezoneId: "America/Bogota" }), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await rosa.sees(/no public address/);
  const link = await rosa.startClub("Los <b>García</b>");
  await miguel.page.goto(link);
  await miguel.sees(/The club can see/);
  await miguel.arrive(link, "Miguel");
  await abuela.arrive(link, "Abuela");
  await rosa.sees("Miguel and Abuela are here too");
  assert.equal(new URL(miguel.page.url()).hash, "");

  await rosa.tap("The club’s settings");
  await rosa.tap("The club’s rules");
  await rosa.page.getByRole("spinbutton", { name: "Rounds" }).fill("1");
  await rosa.page.keyboard.press("Tab");
  for (const button of ["Close", "Close", "Set the time"]) await rosa.tap(button);
  const today = new Date();
  const year = today.getFullYear() + (today < new Date(today.getFullYear(), 5, 30, 12) ? 0 : 1);
  await rosa.page.locator("[type=datetime-local]").fill(`${year}-06-30T20:00`);
  await rosa.tap("Set the time");
  await miguel.sees(/13:00/);
  await miguel.tap("I am coming");
  await rosa.sees("Miguel is coming.");
  assert.match(await downloaded(miguel, "Add to my calendar"), /DTSTART:\d{4}0630T180000Z/);

  await miguel.tap("New table");
  await rosa.tap("Sit down with Miguel");
  await miguel.tap("Start the match");
  await abuela.sees("Playing: Miguel and Rosa");
  await server.kill();
  await abuela.sees("The connection is lost");
  for (const player of [rosa, miguel]) await player.until(".banner.outage");
  await server.start();
  // The tiles are locked from the first one's return until the second's.
  for (const player of [rosa, miguel, rosa]) await player.page.locator(".banner").waitFor({ state: "detached" });
  await Promise.all([rosa.playRound(), miguel.playRound()]);

  await rosa.sees(/You are in place [12] in this month’s league/);
  await abuela.sees("1 played · 1 won");
  await abuela.page.goto(link);
  await abuela.sees("Los <b>García</b>");
  await abuela.tap("League");
  await abuela.page.reload();
  await abuela.sees("Largest play");
  await abuela.tap("Back");
  await abuela.tap("History");
  await abuela.until(".cards");
  await abuela.page.reload();
  assert.match(await downloaded(abuela, /CSV/), /Miguel[\s\S]*Rosa/);
  await abuela.tapOn(abuela.page.locator(".cards .button"));
  for (const button of ["Review", "Watch the replay"]) await abuela.tap(button);
  await abuela.until(".tile");
  assert.match(server.order("export"), /Abuela Inés/);
});

scene("a keeper lets a member's new phone in, drops the old one, and removes the member for good", async (stage) => {
  const server = await stage.server();
  const [rosa, oldPhone, newPhone] = [await stage.phone(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  await oldPhone.arrive(link, "Abuela");
  await oldPhone.sees("Rosa is here too");
  await newPhone.arrive(link, "abuela");
  await newPhone.tap("That is me");
  await newPhone.sees(/must let you in/);
  await rosa.tap("Yes, it is them");
  await rosa.sees(/Be sure that it is Abuela/);
  await rosa.tap("Yes, it is them");
  await newPhone.sees("Rosa is here too");
  await oldPhone.sees(/Rosa has let in another device as you/);
  await oldPhone.tap("It is mine");
  await oldPhone.sees(/Rosa let in a new device for Abuela/);

  await rosa.tap("Members");
  await rosa.tapOn(rosa.page.getByRole("button", { name: "Drop this device" }).first());
  await rosa.tap("Drop this device");
  await oldPhone.sees(/no longer counts as you/);
  await rosa.tapOn(member(rosa, "Abuela", "Remove"));
  await rosa.sees(/will be out of the club/);
  await rosa.tap("Remove");
  await rosa.tap("Replace the link");
  await rosa.sees(/has a new link/);
  await newPhone.sees("You have been removed from Los García");
  await newPhone.page.goto("about:blank");
  await newPhone.page.goto(link);
  await newPhone.until("[role=alert]");
  assert.doesNotMatch(await newPhone.page.locator("main").innerText(), /García/);
});

scene("on a shared tablet someone new can join by the club's link", async (stage) => {
  const server = await stage.server();
  const [rosa, tablet] = [await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  await tablet.arrive(server.origin, "Abuelo");
  await tablet.sees("Hello, Abuelo");
  await tablet.page.goto(link);
  await tablet.tap("Switch player");
  await tablet.tap("Someone new");
  await tablet.type("Your name", "Abuela");
  await tablet.tap("Join the club");
  await rosa.sees("Abuela is here too");
});

scene("a guest is told of the club before sitting at its table, and sees nothing else of it", async (stage) => {
  const server = await stage.server();
  const [rosa, zoe] = [await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await rosa.startClub("Los García");
  await rosa.tap("New table");
  await rosa.sees("Waiting for someone to join");
  const invite = await rosa.inviteLink();
  await zoe.page.goto(invite);
  await zoe.sees(/club/);
  await zoe.join(invite, "Zoe");
  await rosa.sees("Zoe");
  assert.doesNotMatch(await zoe.page.locator("body").innerText(), /García/);
});

scene("a guest who has finished a match is invited once, and joins with its result", async (stage) => {
  const server = await stage.server();
  const [rosa, zoe] = [await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await rosa.startClub("Los García");
  await rosa.tap("New table");
  await rosa.setOption("Rounds", 1);
  await zoe.join(await rosa.inviteLink(), "Zoe");
  await rosa.tap("Start the match");
  await Promise.all([rosa.playRound(), zoe.playRound()]);

  await rosa.sees(/Zoe is not in the club/);
  await rosa.doubleTap(rosa.button("Invite Zoe to the club"), () => zoe.sees(/Rosa invites you to join Los García/));
  await rosa.sees("Zoe has been invited.");
  await server.kill();
  await server.start();
  await zoe.page.setViewportSize({ width: 664, height: 390 });
  await zoe.sees(/Rosa invites you to join Los García/);
  await zoe.tap("Join the club");
  await zoe.sees(/You are now in Los García/);
  await zoe.page.goto(server.origin);
  await zoe.tap(/Los García/);
  await zoe.tap("League");
  await zoe.page.locator("summary", { hasText: /Zoe.*1 played/ }).waitFor();
});

scene("a namesake can switch player and join under another name", async (stage) => {
  const [server, rosa, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await tablet.page.goto(await rosa.startClub("Los García"));
  await tablet.type("Your name", "Rosa");
  await tablet.tap("Join the club");
  await tablet.sees("knows someone called");
  for (const button of ["Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", "Miguel");
  await tablet.tap("Join the club");
  await tablet.button("New table").waitFor();
});

scene("a founder is asked before a time zone that the server lacks becomes UTC", async (stage) => {
  const [server, rosa] = [await stage.server(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.evaluate(() => {
    const usual = Intl.DateTimeFormat().resolvedOptions();
    Intl.DateTimeFormat.prototype.resolvedOptions = () => ({ ...usual, timeZone: "Europe/Atlantis" });
  });
  await rosa.tap("Start a club");
  await rosa.type("Club name", "Los García");
  await rosa.tap("Create");
  await rosa.sees(/does not know your time zone, Europe\/Atlantis/);
  await rosa.tap(/anyway/);
  await rosa.sees("New table");
});

scene("an applicant's first screen says where they stand, as that changes", async (stage) => {
  const [server, rosa, zoe] = [await stage.server(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  const switchApproval = async () => {
    await rosa.tap("The club’s settings");
    await rosa.tapOn(rosa.page.getByRole("switch"));
    await rosa.tap("Close");
  };
  await switchApproval();
  await zoe.arrive(link, "Zoe");
  await zoe.tap("Back");
  await zoe.sees("Waiting for a keeper to let you in");
  await rosa.tap("Refuse");
  await zoe.sees("A keeper has said no");
  await zoe.tap("OK");
  await zoe.page.goto(link);
  await zoe.tap("Join the club");
  await zoe.sees(/must let you in/);
  await zoe.tap("Back");
  await switchApproval();
  await zoe.sees("You are now in Los García");
  await zoe.sees("Your club");
});
