// What is settled in the lobby, and those who come with no seat.

import assert from "node:assert/strict";
import { scene } from "./kit/stage";

scene("the host's house rules reach a spectator by name, who sits down and is given more time", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel] = [await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await rosa.tap("All the options");
  for (const [option, choice] of [
    ["A 1 after the 13", "Yes"],
    ["Sets with a joker", "Locked"],
    ["Who wins the match", "Rounds"],
    ["Time runs out with nothing moved", "One tile"],
  ])
    await rosa.tapOn(rosa.page.getByRole("group", { name: option }).getByRole("button", { name: choice }));
  await rosa.type("A name for these house rules", "Los domingos");
  for (const button of ["Save", "Close"]) await rosa.tap(button);

  await miguel.page.goto(invite);
  await miguel.type("Your name", "Miguel");
  await miguel.tap("Just watch");
  await rosa.sees("Watching: Miguel");
  for (const words of ["Los domingos", "may end in a 1", "can only grow", "wins most rounds", "only one tile"])
    await miguel.sees(words);
  await miguel.tap("Sit down");
  await rosa.tap(/^Miguel/);
  await rosa.tap("Give 30 seconds more for each turn");
  await miguel.sees("+30 s");
});

scene("a latecomer gets a computer's seat between rounds, and the other keeps its name and level", async (stage) => {
  const server = await stage.server();
  const [rosa, zoe] = [await stage.phone(), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  await rosa.tap("Add a computer player");
  await rosa.tap(/^Computer/);
  await rosa.tap("8");
  await rosa.sees("Rearranges the whole table");
  for (const button of ["Close", "Add a computer player", /^Pixel/, "Match me", "Close"]) await rosa.tap(button);
  await rosa.sees("matching you: strength 4");
  await rosa.tap("Start the match");

  await zoe.page.goto(invite);
  await zoe.type("Your name", "Zoe");
  await zoe.tap("Ask to play in place of Chip");
  while (await rosa.draw());
  await rosa.tap("Give the seat");
  await zoe.until(".results");
  assert.deepEqual(await rosa.page.locator(".seat .name").allTextContents(), ["Rosa", "Zoe", "Pixel"]);
  await rosa.sees("took over from the computer in round 2");
  for (const phone of [rosa, zoe]) await phone.tap("I’m ready");
  await rosa.until(".tile");
  await rosa.tap(/^Pixel/);
  await rosa.sees(/strength 3/);
});

scene("an invite offers no computer's seat in the last round", async (stage) => {
  const server = await stage.server();
  const [rosa, zoe] = [await stage.phone({ settings: { last_rules: "family rounds=1" } }), await stage.phone()];
  const invite = await rosa.host(server.hostLink, "Rosa");
  for (const button of ["Add a computer player", "Start the match"]) await rosa.tap(button);
  await rosa.until(".tile");
  await zoe.page.goto(invite);
  await zoe.button("Try again").waitFor();
  assert.equal(await zoe.button(/in place of/).count(), 0);
});

scene("whatever is pasted for an invite is taken for what it is", async (stage) => {
  const [server, other] = [await stage.server(), await stage.server()];
  const [rosa, miguel] = [await stage.phone(), await stage.phone()];
  const abroad = await rosa.host(other.hostLink, "Rosa");
  await miguel.arrive(server.origin, "Miguel");
  const paste = async (text: string) => {
    await miguel.type("Invite or room code", text);
    await miguel.tap("Continue");
  };
  await miguel.tap(/^Join a room/);
  await paste("https://reddit.com/r/rummikub");
  await miguel.sees("six of these");
  await miguel.tap("OK");
  await paste(`Toma: _${server.hostLink}_`);
  await miguel.sees("Start a club");
  await miguel.tap(/^Join a room/);
  await paste(`¡Ven! ${abroad.replace("/r/", "/r/\u200B")}.`);
  await miguel.sees("This invite is for another server");
  await miguel.tap("Open it");
  await miguel.page.waitForURL(abroad);
});
