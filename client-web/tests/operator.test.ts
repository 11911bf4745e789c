// Running the server from a phone.

import assert from "node:assert/strict";
import { copyFileSync } from "node:fs";
import type { Phone } from "./kit/phone";
import type { Server } from "./kit/server";
import { scene } from "./kit/stage";

async function becomeOperator(phone: Phone, server: Server, name: string): Promise<void> {
  await phone.arrive(server.order("link", "--operator").trim(), name);
  await phone.sees("Last daily backup");
}

const linkOn = (phone: Phone) => phone.page.getByLabel("Link", { exact: true }).inputValue();
const cardOf = (phone: Phone, name: string) => phone.page.getByRole("region", { name, exact: true });

scene("an operator tells namesakes apart, and gives one their player back on a new phone", async (stage) => {
  const server = await stage.server();
  const [rosa, tablet, other, phone] = [
    await stage.phone(),
    await stage.phone(),
    await stage.phone(),
    await stage.phone(),
  ];
  await becomeOperator(rosa, server, "Rosa");
  await rosa.pose("operator-status");
  await rosa.tap("Back");
  await rosa.tap("Start a club");
  await tablet.arrive(await rosa.startClub("Los García"), "María");
  await tablet.button("New table").waitFor();
  await other.arrive(server.hostLink, "Maria");
  await other.button("Host a room").waitFor();
  assert.equal(await other.button("Run the server").count(), 0);

  await rosa.page.goto(server.origin);
  for (const button of ["Run the server", "People"]) await rosa.tap(button);
  await rosa.page.getByRole("searchbox").fill("maria");
  await cardOf(rosa, "Rosa").waitFor({ state: "detached" });
  assert.match((await cardOf(rosa, "María").textContent()) ?? "", /Los García.*Last used/s);
  assert.match((await cardOf(rosa, "Maria").textContent()) ?? "", /In no club/);
  await rosa.pose("operator-people");
  await rosa.tapOn(cardOf(rosa, "María").getByRole("button", { name: "New phone" }));
  await rosa.pose("operator-recover");
  await rosa.doubleTap(rosa.button("Make the link"), () => linkOn(rosa));
  await rosa.pose("operator-link");
  await phone.page.goto(await linkOn(rosa));
  await phone.tap(/María/);
  await phone.button("Los García").waitFor();
  await tablet.sees(/Whoever runs the server has let in another device as you/);
  assert.equal(await phone.page.getByText(/has let in another device/).count(), 0);
  await tablet.pose("operator-told");

  await rosa.tap("Close");
  await rosa.tapOn(cardOf(rosa, "Maria").getByRole("button", { name: "Ban" }));
  await rosa.tap("Ban");
  await rosa.tap("Lift the ban");
  await rosa.button("Lift the ban").waitFor({ state: "detached" });
  assert.match(server.log, /banned by the operator, on device 1.*unbanned by the operator, on device 1/s);

  for (const button of ["Back", "Clubs", "Los García", "Make a keeper", "Make a keeper"]) await rosa.tap(button);
  await rosa.button("Make a keeper").waitFor({ state: "detached" });
  await rosa.pose("operator-club");
  for (const button of ["Close the club", "Close the club"]) await rosa.tap(button);
  await rosa.sees("Nothing was found.");
});

scene("an operator closes a room and saves a backup that opens, and goes on after an outage", async (stage) => {
  const [server, rosa, miguel] = [await stage.server(), await stage.phone(), await stage.phone()];
  await becomeOperator(rosa, server, "Rosa");
  await rosa.tap("The host’s link");
  await rosa.sees(/can be changed only there/);
  await rosa.page.getByRole("img", { name: "QR code" }).waitFor();
  await rosa.pose("operator-password");
  const code = (await miguel.host(await linkOn(rosa), "Miguel")).slice(-6);
  await rosa.tap("Back");

  await rosa.tap("Download a backup");
  await rosa.sees(/the host’s password and the server’s keys/);
  const [saved] = await Promise.all([rosa.page.waitForEvent("download"), rosa.tap("Download")]);
  const file = await saved.path();
  const restored = await stage.server([], undefined, (data) => copyFileSync(file, `${data}/rummi.db`));
  assert.match(restored.order("rooms"), new RegExp(`${code}.*Miguel`));

  await server.kill();
  await server.start();
  await rosa.tap("Rooms");
  await cardOf(rosa, code).waitFor();
  await rosa.page.setViewportSize({ width: 740, height: 360 });
  await rosa.page.reload();
  await cardOf(rosa, code).waitFor();
  await rosa.pose("operator-rooms");
  for (const button of ["Close the room", "Close the room"]) await rosa.tap(button);
  await rosa.sees("Nothing was found.");
});

scene("the right passes to a second device, and ends when a device switches player", async (stage) => {
  const [server, rosa, tablet] = [await stage.server(), await stage.phone(), await stage.phone()];
  await becomeOperator(rosa, server, "Rosa");
  for (const button of ["Who runs the server", "Add a device"]) await rosa.tap(button);
  await tablet.arrive(server.origin, "Miguel");
  // The tab is on the first screen, so only what follows the # is new.
  await tablet.page.goto(await linkOn(rosa));
  await tablet.sees("Last daily backup");
  await rosa.tap("Close");
  await cardOf(rosa, "Miguel").waitFor();
  await rosa.pose("operator-devices");

  for (const button of ["Back", "Switch player", "Someone new"]) await tablet.tap(button);
  await tablet.type("Your name", "Nieto");
  await tablet.tap("Continue");
  await tablet.button("How to host").waitFor();
  for (const button of ["Switch player", /^Miguel/]) await tablet.tap(button);
  await tablet.sees(/Miguel/);
  await tablet.button("How to host").waitFor();
  assert.equal(await tablet.button("Run the server").count(), 0);
  assert.doesNotMatch(server.order("operators"), /Miguel/);
});
