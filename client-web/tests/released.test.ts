// What a browser stored with a release, which every later version must open whole.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { storedKey } from "../src/platform/storage-format";
import { Phone } from "./kit/phone";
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

scene("a browser of version 0.3.0 keeps its player, its draft, its own match and its sheet", async (stage) => {
  const folder = "../tests/fixtures/0.3.0";
  const server = await stage.server([], undefined, (data) => copyFileSync(`${folder}/rummi.db`, `${data}/rummi.db`));
  const moved = (file: string) =>
    readFileSync(`${folder}/${file}`, "utf8")
      .replaceAll("http://203.0.113.7:7866", server.origin)
      .replaceAll("203.0.113.7", "127.0.0.1");
  const storageState = JSON.parse(moved("browser.json"));
  // A browser that is in use has its cookie renewed.
  storageState.cookies[0].expires = -1;
  const beto = await stage.phone({ storageState });
  await beto.page.goto(server.origin);
  await beto.button(/Run the server/).waitFor();
  await beto.tap("Go on against the computer");
  await beto.until(".tile");
  assert.equal(await beto.tiles(), " / K1 K3 K6 K10 K11 K13 R1 R3 R4 R10 R12 Y3 Y5 Y13 J");

  const days = await Phone.beside(beto);
  await days.page.goto(moved("page-invites.txt").split("\n")[0] ?? "");
  await days.until(".felt .tile");
  assert.match(await days.tiles(), /^K5 \/ K8 R2 R3 R9 R12 /);

  const sheet = await Phone.beside(beto);
  await sheet.page.goto(server.origin);
  for (const button of ["Keep score", /Beto and Carmen/]) await sheet.tap(button);
  await sheet.sees("Beto won round 1.");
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
