// Matches over days, and the first screen.

import assert from "node:assert/strict";
import { comeBack, goAway, hostOverDays, startWithGuestAway } from "./kit/days";
import type { SeenTile } from "./kit/hands";
import type { Phone } from "./kit/phone";
import { type Stage, scene } from "./kit/stage";

async function miguelToMove(stage: Stage) {
  const [server, rosa, miguel] = [await stage.server(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await miguel.join(await hostOverDays(rosa), "Miguel");
  await startWithGuestAway(rosa, miguel);
  return { server, rosa, miguel };
}

function titled(phone: Phone, title: string): Promise<unknown> {
  return phone.page.waitForFunction((wanted) => document.title === wanted, title);
}

scene("two people who are never there together finish a match, through kills of the server", async (stage) => {
  const [server, rosa, miguel] = [await stage.server(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Host a room");
  await rosa.tap("Over days");
  await rosa.sees("Family rules · 1 round · 1 day a turn");
  await rosa.sees(/everyone can tell who has one/);
  const invite = await rosa.inviteLink();
  await goAway(rosa);
  await miguel.join(invite, "Miguel");
  await goAway(miguel);
  await comeBack(rosa, server);
  await rosa.tap("Miguel");
  await rosa.tap("Start the match");
  await rosa.until(".tile");
  await goAway(rosa);

  let [visitor, absent] = [rosa, miguel];
  const openTheMatch = async () => {
    await comeBack(visitor, server);
    await visitor.tap(visitor === rosa ? "Miguel" : "Rosa");
  };
  // Automatic draws can end the match at any moment of a visit, so the server is asked whether it is over.
  for (let visit = 0; server.exported().length === 0; visit++) {
    assert(visit < 200, "The match does not end.");
    if (visit % 4 === 1) await server.restartAfter(2);
    await openTheMatch();
    await visitor.until(".tile, .podium");
    if ((await visitor.board()).mine) {
      if (await visitor.page.locator(".banner").count()) await visitor.tap("Close");
      await visitor.playTurn(true);
      await visitor.until(".banner, .play.mine, .podium");
    }
    await goAway(visitor);
    [visitor, absent] = [absent, visitor];
  }
  await openTheMatch();
  await visitor.until(".podium");
  // Whoever has seen the end no longer has the match on their list.
  await absent.page.goto(invite);
  await absent.until(".podium");
  const [record] = server.exported();
  assert.equal(record?.rules.turn_days, 1);
  assert(!record.rounds[0]?.turns.some(({ ending }) => ending === "time_out"));
});

scene("coming back tells what happened, and keeps the draft and the chat", async (stage) => {
  const { server, rosa, miguel } = await miguelToMove(stage);
  await rosa.tap("Chat");
  await rosa.type("Your message", "¿Juegas mañana?");
  await rosa.tap("Send");
  await rosa.until(".chat p");
  await goAway(rosa);
  await server.restartAfter(5);

  await comeBack(miguel, server);
  await titled(miguel, "(1) Rummi");
  await miguel.sees("18 h left");
  await miguel.tap("Rosa");
  await miguel.until(".play.mine");
  await miguel.drag((await miguel.rack())[0] as SeenTile, await miguel.feltCentre());
  const draft = await miguel.tiles();
  await miguel.until(".badge[data-count='1']");
  await miguel.tap("Chat");
  await miguel.sees("¿Juegas mañana?");
  await goAway(miguel);

  // The deadline passes while the server is off.
  await server.restartAfter(40);
  await comeBack(miguel, server);
  await miguel.sees(/1[12] h left/);
  await miguel.tap("Rosa");
  await miguel.until(".play.mine");
  assert.equal(await miguel.tiles(), draft);
  await miguel.tap("Draw a tile");
  await miguel.sees("That is all for now.");

  await comeBack(rosa, server);
  await rosa.sees("Miguel drew.");
  await rosa.tap("Miguel");
  await rosa.sees(/(Since your last turn|While you were away): Miguel drew\./);
});

scene("the list changes live, and after a move one tap goes to the next match", async (stage) => {
  const { server, rosa, miguel } = await miguelToMove(stage);
  await rosa.page.goto(server.origin);
  await miguel.join(await hostOverDays(rosa), "Miguel");
  await startWithGuestAway(rosa, miguel);
  await comeBack(rosa, server);
  await titled(rosa, "Rummi");

  await comeBack(miguel, server);
  await titled(miguel, "(2) Rummi");
  await miguel.tap("Rosa");
  await miguel.draw();
  await titled(rosa, "(1) Rummi");
  await miguel.doubleTap(miguel.button("Next match"), async () => {});
  await miguel.draw();
  await titled(rosa, "(2) Rummi");
  await miguel.tap("My matches");
  await miguel.sees("Waiting for others");
  await titled(miguel, "Rummi");
});

scene("a live match that waits for someone is finished over days", async (stage) => {
  const { server, rosa, miguel } = await stage.pair();
  await goAway(miguel);
  await server.restartAfter(0);
  await rosa.sees(/If you play on, Miguel draws a tile for each missed turn/);
  await rosa.tap("Finish it over days");
  await rosa.sees(/Nobody loses anything/);
  await rosa.tap("Finish it over days");
  await rosa.sees(/2[34] h/);
  await goAway(rosa);
  await comeBack(miguel, server);
  await miguel.tap("Rosa");
  assert(await miguel.draw());
});

scene("a member starts a match with chosen members, who accept or decline when they next come", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel, lola] = [await stage.phone(), await stage.phone(), await stage.phone()];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  for (const [phone, name] of [
    [miguel, "Miguel"],
    [lola, "Lola"],
  ] as const) {
    await phone.arrive(link, name);
    await phone.button("New table").waitFor();
    await goAway(phone);
  }
  await rosa.tap("Match over days");
  for (const name of ["Miguel", "Lola"]) await rosa.tapOn(rosa.page.getByRole("switch", { name }));
  await rosa.tap("Invite them");
  await rosa.sees(/Invited: Miguel and Lola/);
  await rosa.tap("Back");

  await comeBack(miguel, server);
  await miguel.tap("Accept, and play with Rosa");
  await miguel.sees(/Invited: Lola/);
  await comeBack(lola, server);
  await lola.tap("Decline");
  await lola.sees(/Say no to the match/);
  await lola.tap("Decline");
  await miguel.until(".tile");
  await lola.page.getByText("Invitations").waitFor({ state: "detached" });
});
