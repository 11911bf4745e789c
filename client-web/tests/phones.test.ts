// What real phones do, and desktop browsers do not.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { chromeBackButton, iphoneAudioSession, messengerClipboard, translator, webkitWakeLock } from "./kit/browsers";
import type { SeenTile } from "./kit/hands";
import { scene } from "./kit/stage";

scene("quick Backs at the table never close the tab, and one from the first screen leaves", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel] = [await stage.phone(), await stage.phone()];
  await miguel.page.addInitScript(chromeBackButton);
  await miguel.join(await rosa.host(server.hostLink, "Rosa"), "Miguel");
  await rosa.tap("Start the match");
  await miguel.until(".tile");
  for (const _ of [1, 2]) await miguel.evaluate(() => window.pressBack());
  assert.equal(await miguel.evaluate(() => window.closedByBack), false);

  await rosa.tap("Menu");
  await rosa.tap(/Step out/);
  await rosa.tap("History");
  await rosa.button("Standings").waitFor();
  await rosa.evaluate(() => {
    addEventListener("popstate", () => window.setTimeout(() => history.back(), 100), { once: true });
    history.back();
  });
  await rosa.page.waitForTimeout(1000);
  await rosa.sees("Join a room");
  await rosa.evaluate(() => history.back());
  await rosa.page.waitForURL("about:blank");
});

scene("an iPhone guest's screen stays on, and its sounds can pass the silent switch", async (stage) => {
  const server = await stage.server();
  const [rosa, miguel] = [await stage.phone(), await stage.phone()];
  for (const rule of [webkitWakeLock, iphoneAudioSession]) await miguel.page.addInitScript(rule);
  await miguel.join(await rosa.host(server.hostLink, "Rosa"), "Miguel");
  // Until his tap is too old to count.
  await setTimeout(1100);
  await rosa.tap("Start the match");
  await miguel.until(".tile");
  await miguel.page.waitForFunction(() => window.screenIsHeld);

  await miguel.tap("Menu");
  await miguel.tap("Settings");
  assert.equal(await miguel.evaluate(() => navigator.audioSession?.type), "auto");
  await miguel.tapOn(miguel.page.getByRole("switch", { name: /on silent/ }));
  assert.equal(await miguel.evaluate(() => navigator.audioSession?.type), "playback");
});

scene("a messenger's browser copies an invite, and says how to get a file", async (stage) => {
  const userAgent = "Mozilla/5.0 (Linux; Android 14; K; wv) AppleWebKit/537.36 Version/4.0 Chrome/130.0 Mobile";
  const [server, rosa] = [await stage.server(), await stage.phone({ userAgent })];
  await rosa.page.addInitScript(messengerClipboard);
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  const link = await rosa.startClub("Los García");
  for (const button of ["Invite", "Copy invite"]) await rosa.tap(button);
  await rosa.sees("Copied.");
  assert((await rosa.evaluate(() => window.copied))?.endsWith(link));
  await rosa.tap("Close");

  await rosa.tap(/Set a time|Set the time/);
  await rosa.tapOn(rosa.page.locator("dialog[open] [type=submit]"));
  await rosa.tap(/calendar/);
  await rosa.sees(/cannot save files/);
  await rosa.tap("Use another device");
  await rosa.until("dialog[open] .primary");
});

scene("under the browser's translator, the prompt and the buttons go on changing", async (stage) => {
  const { rosa, miguel } = await stage.pair();
  await miguel.evaluate(translator);
  const reads = (selector: string, words: RegExp) => miguel.page.locator(selector).filter({ hasText: words }).waitFor();
  for (const _ of [1, 2]) {
    await reads(".bar", /DRAW A TILEDONE$/);
    await miguel.tapOn(miguel.page.locator(".bar > .main").first());
    await reads(".prompt b", /^[^a-z]*ROSA[^a-z]*$/);
    await reads(".bar", /DRAW A TILEPLAN$/);
    await rosa.draw();
  }
});

scene("tiles keep their colours where the browser darkens pages, and clear of the screen's edges", async (stage) => {
  const [server, phone] = [await stage.server(), await stage.phone()];
  await phone.page.goto(server.origin);
  await phone.tap("Today’s puzzle");
  await phone.until(".tile");
  const faceOfTile = async () => {
    const { x, y, width } = (await phone.rack())[0] as SeenTile;
    return phone.page.screenshot({ clip: { x: x - width / 4, y: y - width / 2, width: width / 2, height: width } });
  };
  // Samsung Internet takes no notice of the page's own colour scheme.
  await phone.evaluate(() => document.documentElement.style.setProperty("color-scheme", "normal"));
  // The tiles are placed, and their pictures decoded, some frames after they appear.
  let usual = await faceOfTile();
  for (let before: Buffer = Buffer.of(); !usual.equals(before); usual = await faceOfTile()) {
    before = usual;
    await phone.page.waitForTimeout(300);
  }
  await phone.devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert(usual.equals(await faceOfTile()));

  const { miguel } = await stage.pair();
  for (const viewport of [
    { width: 320, height: 568 },
    { width: 844, height: 390 },
    { width: 390, height: 664 },
  ]) {
    await miguel.page.setViewportSize(viewport);
    await miguel.page.waitForFunction(() =>
      [...document.querySelectorAll(".rack .tile")]
        .map((tile) => tile.getBoundingClientRect())
        .every(({ left, right }) => left >= 24 && right <= innerWidth - 24),
    );
  }
});

test("the styles use nothing that Chrome 97 ignores and a control needs", () => {
  const newer = /^\s*(translate|rotate|scale):|:has\(|color-mix\(|\d[dsl]v[hw]\b/m;
  for (const name of readdirSync("src/style"))
    assert.doesNotMatch(readFileSync(`src/style/${name}`, "utf8"), newer, name);
});
