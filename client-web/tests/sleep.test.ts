// Whatever takes a phone away for a moment.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { SeenTile } from "./kit/hands";
import type { Phone } from "./kit/phone";
import { scene } from "./kit/stage";

/** Lays one tile, and leaves the next in the air. It gives the tiles as they lay before that. */
async function beginDrag(phone: Phone): Promise<string> {
  const [first, second] = (await phone.rack()) as [SeenTile, SeenTile];
  await phone.drag(first, await phone.feltCentre());
  const before = await phone.tiles();
  await phone.carry(second, await phone.feltCentre());
  return before;
}

async function endTurn(miguel: Phone, rosa: Phone): Promise<void> {
  await miguel.tap("Draw a tile");
  await rosa.until(".play.mine");
  assert.equal((await miguel.rack()).length, 15);
}

scene("a phone that sleeps with no word from its socket wakes in its seat with its draft", async (stage) => {
  const { rosa, miguel, line } = await stage.pair();
  assert.equal(await miguel.page.title(), "Your turn – Rummi");
  const before = await beginDrag(miguel);
  await miguel.devtools.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  await rosa.until(".felt .tile");
  await miguel.setHidden(true);
  line.goSilent();
  await rosa.until(".seat.away");
  assert.equal((await rosa.rack()).length >= 14, true, "the other's own tiles stay in view");
  assert.equal(await rosa.page.getByText("Waiting for").count(), 0);
  line.comeBack();
  await miguel.setHidden(false);
  await rosa.page.locator(".seat.away").waitFor({ state: "detached" });
  assert.equal(await miguel.tiles(), before);
  await endTurn(miguel, rosa);
});

scene("a reload in mid-drag keeps the draft and the rack, even once Safari has cleared its storage", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  await miguel.tap("Sort");
  const before = await beginDrag(miguel);
  await rosa.until(".felt .tile");
  await miguel.page.reload();
  await miguel.touch("touchEnd");
  await miguel.until(".play.mine .tile");
  assert.equal(await miguel.tiles(), before);
  await miguel.evaluate(() => localStorage.clear());
  await miguel.page.reload();
  await miguel.until(".play.mine .felt .tile");
  await endTurn(miguel, rosa);
});

scene("turning the phone in mid-drag loses nothing", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  const before = await beginDrag(miguel);
  await miguel.page.setViewportSize({ width: 844, height: 390 });
  await miguel.page.locator(".carried i").waitFor({ state: "detached" });
  await miguel.touch("touchEnd");
  assert.equal(await miguel.tiles(), before);
  await miguel.page.setViewportSize({ width: 390, height: 664 });
  await miguel.page.waitForFunction(
    () => (document.querySelector(".rack .tile:last-of-type")?.getBoundingClientRect().right ?? 391) <= 390,
  );
  assert.equal(await miguel.tiles(), before);
  await endTurn(miguel, rosa);
});

scene("turning the phone and back leaves a rack as it was arranged by hand", async (stage) => {
  const { miguel } = await stage.pair();
  const places = async () => (await miguel.rack()).map(({ face, x, y }) => `${face} ${Math.round(x)} ${Math.round(y)}`);
  const rack = await miguel.rack();
  const [first, last] = [rack[0], rack.at(-1)] as [SeenTile, SeenTile];
  await miguel.drag(first, { x: 360, y: last.y });
  const arranged = await places();
  for (const viewport of [
    { width: 844, height: 390 },
    { width: 390, height: 664 },
  ]) {
    await miguel.page.setViewportSize(viewport);
    await setTimeout(400);
  }
  assert.deepEqual(await places(), arranged);
});

scene("a server that is killed in mid-drag comes back to the same draft", async (stage) => {
  const { server, rosa, miguel } = await stage.pair();
  await beginDrag(miguel);
  await server.kill();
  await miguel.sees("The connection has dropped");
  await server.start();
  await miguel.page.locator(".outage").waitFor({ state: "detached" });
  await miguel.touch("touchEnd");
  await rosa.until(".felt .tile");
  const { tiles } = await miguel.board();
  assert.equal(tiles.length, 14);
  assert(tiles.some((tile) => !tile.onRack));
  await endTurn(miguel, rosa);
});

scene("a page from before an upgrade reloads itself, but not in its own turn or with no server", async (stage) => {
  const timeToReload = 700;
  const { server, rosa, miguel, line } = await stage.pair();
  await miguel.evaluate(() => document.documentElement.setAttribute("data-version", "older"));
  for (const _ of ["the upgrade", "an outage after it"]) {
    // Rosa returns first. While the match waited for her, Miguel's page would be free to reload.
    line.blocksSockets = true;
    await server.kill();
    await miguel.until(".outage");
    await setTimeout(timeToReload);
    await server.start();
    await rosa.sees("Waiting for Miguel");
    line.blocksSockets = false;
    await miguel.until(".play.mine");
    await setTimeout(timeToReload);
    await miguel.until("[data-version=older]");
  }
  await Promise.all([miguel.page.waitForEvent("load"), miguel.tap("Draw a tile")]);
  await miguel.until(".tile");
  assert.equal((await miguel.rack()).length, 15);
});

scene("Back closes a panel, and asks before it leaves a match", async (stage) => {
  const { miguel } = await stage.pair();
  await miguel.tap("Menu");
  await miguel.evaluate(() => history.back());
  await miguel.page.getByRole("dialog").waitFor({ state: "detached" });
  await miguel.evaluate(() => history.back());
  await miguel.tap("Step out");
  await miguel.tap(/Rosa/);
  await miguel.until(".play.mine");
});

scene("an outage costs no failed sockets, and a slow handshake is waited for", async (stage) => {
  const { rosa, miguel, line } = await stage.pair();
  let sockets = 0;
  let requests = 0;
  miguel.page.on("websocket", () => sockets++).on("requestfailed", () => requests++);
  line.refuses = true;
  line.goSilent();
  await miguel.sees("your time is running");
  const [first] = (await miguel.rack()) as [SeenTile];
  await miguel.drag(first, await miguel.feltCentre());
  await miguel.page.waitForEvent("requestfailed", () => requests > 8);
  line.handshakeDelay = 3500;
  line.refuses = false;
  line.comeBack();
  await miguel.page.waitForEvent("websocket");
  await miguel.setHidden(false);
  await rosa.until(".felt .tile");
  assert.equal(sockets, 1);
});

scene("someone who comes back is told what happened meanwhile", async (stage) => {
  const { rosa, miguel, line } = await stage.pair();
  await endTurn(miguel, rosa);
  line.refuses = true;
  line.goSilent();
  await miguel.until(".outage");
  await rosa.tap("Draw a tile");
  line.refuses = false;
  line.comeBack();
  await miguel.sees(/While you were away: .*Rosa/);
});
