// What real phones do, and desktop browsers do not.
import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import { chromeBackButton, iphoneAudioSession, webkitWakeLock } from "./kit/browsers";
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
