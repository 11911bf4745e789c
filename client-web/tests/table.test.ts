// The table under a finger, and under the keys.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { facesOf, type SeenTile } from "./kit/hands";
import type { Phone } from "./kit/phone";
import { type Stage, scene } from "./kit/stage";

/** The tutorial's positions are the same every time. */
async function lesson(stage: Stage, number: number, settings = {}): Promise<Phone> {
  const phone = await stage.phone({ settings });
  await phone.page.goto((await stage.server()).origin);
  await phone.tap("Learn to play");
  for (let at = 1; at < number; at++) await phone.tap("Skip");
  await phone.until(".tile");
  return phone;
}

async function againstComputers(stage: Stage, rivals: number, settings = {}): Promise<Phone> {
  const phone = await stage.phone({ settings });
  await phone.arrive((await stage.server()).hostLink, "Rosa");
  await phone.tap("Play the computer");
  for (let added = 1; added < rivals; added++) await phone.tap("Add a computer player");
  await phone.page.locator(".chair").nth(rivals).waitFor();
  await phone.tap("Start the match");
  await phone.until(".play.mine");
  return phone;
}

scene("a button takes the tap that follows a quick drag", async (stage) => {
  const phone = await againstComputers(stage, 1);
  const { x, y } = (await phone.rack())[0] as SeenTile;
  await phone.touch("touchStart", { x, y });
  for (let step = 1; step <= 6; step++) {
    phone.touch("touchMove", { x: x + 40 * step, y });
    await setTimeout(8);
  }
  await phone.touch("touchEnd");
  await phone.tap("Table");
  await phone.sees("Table tools");
});

scene("Back closes a panel, and then asks before it leaves the match", async (stage) => {
  const phone = await againstComputers(stage, 1);
  await phone.tap("Table");
  await phone.sees("Table tools");
  await phone.evaluate(() => history.back());
  await phone.page.locator("dialog[open]").waitFor({ state: "detached" });
  await phone.evaluate(() => history.back());
  await phone.sees("Step out");
  await phone.until(".play");
});

scene("a swipe beside a panel does not make the next tap in it close it", async (stage) => {
  const phone = await againstComputers(stage, 1);
  await phone.tap("Table");
  await phone.sees("Table tools");
  await phone.touch("touchStart", { x: 100, y: 40 });
  await phone.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await phone.tapOn(phone.page.locator("dialog[open] h2"));
  await phone.evaluate(() => new Promise((resolve) => window.setTimeout(resolve, 100)));
  assert.equal(await phone.page.locator("dialog[open]").count(), 1);
});

scene("a rival's draft leaves the rack and the table their size, and Ctrl+Shift+Z redoes", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  do {
    await miguel.draw();
    await rosa.draw();
    await miguel.until(".play.mine");
  } while ((await rosa.rack()).length < 24);
  const felt = await rosa.page.locator(".felt").boundingBox();
  await miguel.drag((await miguel.rack())[0] as SeenTile, await miguel.feltCentre());
  await rosa.until(".felt .tile");
  assert.deepEqual(await rosa.page.locator(".felt").boundingBox(), felt);

  await miguel.page.keyboard.press("Control+z");
  await miguel.page.locator(".felt .tile").waitFor({ state: "detached" });
  await miguel.page.keyboard.press("Control+Shift+Z");
  await miguel.until(".felt .tile");
});

scene("taps that drift pick a tile, light up its set and put it there, unless lighting is off", async (stage) => {
  for (const lit of [true, false]) {
    const phone = await lesson(stage, 4, { show_fits: String(lit) });
    const six = await phone.tile("K6");
    await phone.touch("touchStart", six);
    await phone.touch("touchMove", { x: six.x + 12, y: six.y - 12 });
    await phone.touch("touchEnd");
    await phone.sees("Tap where the black 6 goes");
    assert.equal(await phone.page.locator(".plate.fits").count(), lit ? 1 : 0);
    await phone.tapAt(await phone.tile("K3"));
    assert.match(await phone.tiles(), /^K3 K4 K5 K6 /);
  }
});

scene("Pick several tiles shows its mode, and a tap on a set puts the picked tiles there", async (stage) => {
  const phone = await lesson(stage, 4);
  await phone.tap("Table");
  await phone.tap("Pick several tiles");
  await phone.button("Stop picking").waitFor();
  await setTimeout(420);
  await phone.tapAt(await phone.tile("K6"));
  await phone.sees("1 picked");
  await phone.tapAt(await phone.tile("K3"));
  assert.match(await phone.tiles(), /^K3 K4 K5 K6 /);
});

scene("a tile rides above the finger, a near miss goes to its set, and nothing else moves", async (stage) => {
  const phone = await lesson(stage, 4);
  const three = await phone.tile("K3");
  await phone.carry(await phone.tile("K6"), { x: three.x + 3.2 * three.width, y: three.y + 8 });
  await phone.until('.aims [style*="opacity: 1"]');
  await phone.touch("touchEnd");
  assert.match(await phone.tiles(), /^K3 K4 K5 K6 /);
  assert.deepEqual(await phone.tile("K3"), three);
  const state = await phone.evaluate(() => [scrollY, visualViewport?.scale, String(getSelection())]);
  assert.deepEqual(state, [0, 1, ""]);
});

scene("resting on a tile shows itself coming and then takes the rest of its run", async (stage) => {
  const phone = await lesson(stage, 8);
  await phone.touch("touchStart", await phone.tile("B7"));
  await phone.until(".tile.holding");
  await phone.page.getByRole("button", { name: "blue 9", pressed: true }).waitFor();
  await phone.touch("touchEnd");
  await phone.tap("New set");
  assert.match(await phone.tiles(), /^B3 B4 B5 B6 \| B7 B8 B9 /);
});

scene("Tidy the table puts a run before a group", async (stage) => {
  const phone = await stage.phone();
  await phone.page.goto((await stage.server()).origin);
  await phone.page.clock.setFixedTime("2027-01-04T12:00");
  await phone.tap("Today’s puzzle");
  await phone.until(".tile");
  const kinds = async () =>
    (await phone.board()).sets
      .sort(([a], [b]) => (a && b ? a.y - b.y || a.x - b.x : 0))
      .map((set) => new Set(facesOf(set).match(/[KRBY]/g)).size === 1)
      .map((isRun) => (isRun ? "run" : "group"))
      .join(" ");
  assert.match(await kinds(), /group run/);
  for (const button of ["Table", "Tidy the table"]) await phone.tap(button);
  assert.doesNotMatch(await kinds(), /group run/);
});

scene("two fingers zoom the felt and not the page, and one then pans it", async (stage) => {
  const phone = await lesson(stage, 5);
  const { x, y } = await phone.feltCentre();
  const before = await phone.tile("B5");
  for (const [type, apart] of [
    ["touchStart", 40],
    ["touchMove", 60],
    ["touchMove", 80],
  ] as const)
    await phone.touch(type, { x: x - apart, y }, { x: x + apart, y });
  await phone.touch("touchEnd");
  const zoomed = await phone.tile("B5");
  assert(zoomed.width > 1.5 * before.width);
  await phone.touch("touchStart", { x, y });
  for (const shift of [30, 90]) await phone.touch("touchMove", { x: x + shift, y });
  await phone.touch("touchEnd");
  assert((await phone.tile("B5")).x > zoomed.x);
  assert.equal(await phone.evaluate(() => visualViewport?.scale), 1);
});

scene("a screen reader's clicks, and the keys alone, each finish a lesson", async (stage) => {
  const phone = await lesson(stage, 1);
  // As in the page's first moment.
  await phone.evaluate(
    () => void Object.defineProperty(Event.prototype, "timeStamp", { value: 1, configurable: true }),
  );
  const rack = phone.page.getByRole("group", { name: "Rack" });
  for (const name of ["red 4", "red 5", "red 6"]) await rack.getByRole("button", { name }).dispatchEvent("click");
  await phone.button("New set").dispatchEvent("click");
  await phone.tap("Done");
  for (const name of ["black 8", "blue 8", "yellow 8"]) await rack.getByRole("button", { name }).press("Space");
  for (const key of ["n", "Control+Enter"]) await phone.page.keyboard.press(key);
  await phone.sees("3 of 10");
});

scene("in a round of four, tiles are as large as promised", async (stage) => {
  const phone = await againstComputers(stage, 3);
  do {
    const { tiles } = await phone.board();
    const [rack, table] = [true, false].map((onRack) => tiles.filter((tile) => tile.onRack === onRack)) as [
      SeenTile[],
      SeenTile[],
    ];
    for (const { width } of table.length <= 70 ? table : [])
      assert(width >= 26, `${width} with ${table.length} on the table`);
    for (const { width } of rack.length <= 24 ? rack : [])
      assert(width >= (rack.length <= 18 ? 33 : 30), `${width} with ${rack.length}`);
  } while (await phone.draw());
});

scene("hints lead to a legal play, drawing then asks, and the log marks it", async (stage) => {
  const phone = await againstComputers(stage, 1, { auto_tidy: "true" });
  for (;;) {
    await phone.tap("Hint");
    await phone.sees(/There is (a|no) play/);
    if (await phone.page.getByText("There is a play").isVisible()) break;
    await phone.draw();
    await phone.until(".play.mine");
  }
  while (!(await phone.page.getByText("Now press Done").isVisible()))
    await phone.tapOn(phone.page.locator(".bar .worded"));
  const laid = await phone.page.locator(".felt .tile:is(.laid, .pointedOut)").count();
  await phone.tap("Draw a tile");
  await phone.tap("Keep my play");
  await phone.tap("Done");
  await phone.tap("Menu");
  await phone.tap("Turns of this round");
  await phone.tap(/You laid/);
  assert.equal(await phone.page.locator(".felt .tile.pointedOut").count(), laid);
});

scene("a plan sends nothing, outlasts a reload, and becomes the draft in one tap", async (stage) => {
  const { rosa, miguel, line } = await stage.pair();
  await miguel.draw();
  await miguel.tap("Plan");
  await miguel.sees("Your private plan");
  const [tile] = (await miguel.rack()) as [SeenTile];
  const sent = line.sent;
  await miguel.drag(tile, await miguel.feltCentre());
  assert(line.sent - sent < 12, "at most a ping is sent");
  await miguel.page.reload();
  await rosa.draw();
  await miguel.tap("Use my plan");
  await rosa.until(".felt .tile");
  assert.equal(facesOf((await rosa.board()).sets.flat()), tile.face);
});

scene("the host helps one seat, and anyone can react, nudge, pause or stand in", async (stage) => {
  const { rosa, miguel } = await stage.pair({ permissions: ["clipboard-read", "clipboard-write"] });
  await rosa.tap(/^Miguel/);
  await rosa.tap("Give this seat hints");
  await miguel.button("Hint").waitFor();
  await rosa.tap("Nudge");
  await miguel.sees("Rosa says that it is your turn");
  await miguel.tap(/^Miguel/);
  for (const button of ["Owl", "Close", "Menu", "Chat", "Ha ha!"]) await miguel.tap(button);
  await rosa.until('[data-seat="1"] .reaction');
  await rosa.tap("Menu");
  await rosa.tap("Pause");
  await miguel.tap("Resume");

  await miguel.page.goto("about:blank");
  await rosa.until(".seat.away");
  await rosa.until('[data-seat="1"] .avatar .drawing');
  await rosa.tap(/^Miguel/);
  await rosa.tap("Send a reminder");
  assert.match(await rosa.evaluate(() => navigator.clipboard.readText()), /^Miguel, it is your turn.*\/r\/\w{6}$/);
  await rosa.tap(/^Miguel/);
  await rosa.tap("Let the computer play for them");
  await rosa.until(".play.mine");
});

scene("in the lobby a guest can read the rules, change a setting and react", async (stage) => {
  const [server, rosa, miguel] = [await stage.server(), await stage.phone(), await stage.phone()];
  await miguel.join(await rosa.host(server.hostLink, "Rosa"), "Miguel");
  for (const button of ["Rule book", "Close", "Settings", "Close", "Chat", "Ha ha!"]) await miguel.tap(button);
  await rosa.tap(/^Chat/);
  await rosa.page.getByRole("log").getByText("Ha ha!").waitFor();
});

scene("a guest is told that the host has ended the match, until the next begins", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  for (const button of ["Menu", /^Abandon the match/, /^Abandon the match/]) await rosa.tap(button);
  await miguel.sees("The host ended it");
  await rosa.tap("Start the match");
  await miguel.page.getByText("The host ended it").waitFor({ state: "hidden" });
});

scene("against the computer, Pause outlasts the menu that has stopped the clock", async (stage) => {
  const phone = await againstComputers(stage, 1, { last_rules: "boxed" });
  await phone.tap("Menu");
  await phone.button("Resume").waitFor();
  await phone.tap("Pause");
  await setTimeout(500);
  await phone.page.reload();
  await phone.button("Resume").waitFor();
});
