// What a browser stored with a release, which every later version must open whole.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { storedKey } from "../src/platform/storage-format";
import { scene } from "./kit/stage";

const release = "../tests/fixtures/0.2.0";

scene("a browser of version 0.2.0 is the same player, and its invites still work", async (stage) => {
  const { cookies, localStorage } = JSON.parse(readFileSync(`${release}/browser.json`, "utf8"));
  const server = await stage.server([], undefined, (data) => copyFileSync(`${release}/rummi.db`, `${data}/rummi.db`));
  const beto = await stage.phone({ settings: localStorage });
  await beto.page.context().addCookies(cookies.map((cookie: object) => ({ ...cookie, domain: "127.0.0.1" })));
  const [room = "", club = ""] = readFileSync(`${release}/page-invites.txt`, "utf8")
    .replaceAll("http://203.0.113.7:7866", server.origin)
    .split("\n");
  await beto.page.goto(club);
  await beto.sees("Unfinished, with Abuela Inés");
  await beto.page.goto(room);
  await beto.until(".tile");
  assert.equal((await beto.rack()).length, 15);
});

scene("every key of version 0.2.0 is in the storage format", async () => {
  const { localStorage } = JSON.parse(readFileSync(`${release}/browser.json`, "utf8"));
  for (const key of Object.keys(localStorage))
    assert.match(storedKey(key.replace(/^0\//, ""), 0), new RegExp(`^(0/)?${key}$`));
  assert.throws(() => storedKey("unlisted", 0));
});

scene("a later version's storage is left alone, and a damaged note is passed over", async (stage) => {
  const server = await stage.server();
  const stored: Record<string, string>[] = [{ format: "rummi-browser 99", player: "?" }, { player: '{"slot":' }];
  for (const settings of stored) {
    const ana = await stage.phone({ settings });
    await ana.arrive(server.origin, "Ana");
    await ana.sees("Hello, Ana");
    const [format, player] = await ana.evaluate(() => [localStorage.format, localStorage.player]);
    assert.equal(format, settings.format ?? "rummi-browser 2");
    assert.match(player, settings.format ? /^\?$/ : /"Ana"/);
  }
});
