import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { draftBestPlay, facesOf } from "./kit/hands";
import { scene } from "./kit/stage";

const sorted = (faces: string) => faces.trim().split(" ").sort().join(" ");

scene("each pinned date has its puzzle in the page, by the device's own date", async (stage) => {
  const server = await stage.server();
  const phone = await stage.phone({ timezoneId: "Pacific/Auckland" });
  await phone.page.goto(server.origin);
  for (const line of readFileSync("../tests/fixtures/0.2.0/puzzles.jsonl", "utf8").trim().split("\n")) {
    const { date, table, rack } = JSON.parse(line);
    await phone.page.clock.setFixedTime(`${date}T01:00+13:00`);
    await phone.tap("Today’s puzzle");
    await phone.until(".tile");
    const { sets } = await phone.board();
    assert.deepEqual(sets.map(facesOf).map(sorted).sort(), table.split("|").map(sorted).sort(), date);
    assert.equal(sorted(facesOf(await phone.rack())), sorted(rack), date);
    await phone.tap("Leave");
  }
});

scene(
  "today's puzzle is solved by touch before any name is given, and a club's page says so that day",
  async (stage) => {
    const server = await stage.server();
    const [rosa, miguel] = [await stage.phone(), await stage.phone()];
    await rosa.arrive(server.hostLink, "Rosa");
    await rosa.tap("Start a club");
    await miguel.page.goto(server.origin);
    await miguel.tap("Today’s puzzle");
    await miguel.until(".tile");
    await draftBestPlay(miguel, true);
    await miguel.tap("Done");
    await miguel.sees("Solved!");
    await miguel.arrive(await rosa.startClub("Los García"), "Miguel");
    await rosa.sees(/Solved by Miguel/);
    await miguel.tap(/Today’s puzzle/);
    await miguel.sees(/You have already solved it, in \d:\d\d/);
    await miguel.tap("More");
    await miguel.tap("Practice");
    await miguel.tap("Hint");
    await miguel.sees(/only the marked sets/);
    await miguel.tap("More");
    await miguel.tap("From my matches");
    await miguel.sees(/Your last matches have no turn/);
    await miguel.page.goto(server.origin);
    await miguel.sees(/Solved in \d:\d\d/);

    for (const { page } of [rosa, miguel]) await page.clock.setFixedTime(Date.now() + 25 * 3_600_000);
    await rosa.page.getByText(/Solved by/).waitFor({ state: "detached" });
    await miguel.sees("Lay the whole rack on the table");
  },
);

scene("the time spent on today's puzzle outlasts a reload, even before a move", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  await phone.page.clock.install({ time: "2026-12-21T12:00" });
  await phone.page.goto(server.origin);
  await phone.tap("Today’s puzzle");
  await phone.until(".tile");
  await phone.page.clock.fastForward("20:00");
  await phone.page.reload();
  await phone.until(".tile");
  await draftBestPlay(phone, true);
  await phone.tap("Done");
  await phone.sees(/in 2\d:\d\d/);
});

scene("a reload stays in a lesson or a practice puzzle, and the bare address leads home", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  await phone.page.goto(server.origin);
  await phone.tap("Learn to play");
  for (const _ of [2, 3]) await phone.tap("Skip");
  await phone.sees(/^3 of/);
  await phone.page.reload();
  await phone.sees(/^3 of/);
  await phone.tap("Leave");
  await phone.tap("Today’s puzzle");
  await phone.tap("More");
  await phone.tap("Practice");
  await phone.sees("Practice puzzle");
  const tiles = await phone.tiles();
  await phone.page.reload();
  await phone.sees("Practice puzzle");
  assert.equal(await phone.tiles(), tiles);
  await phone.page.goto(`${server.origin}/?again`);
  await phone.button("Learn to play").waitFor();
});
