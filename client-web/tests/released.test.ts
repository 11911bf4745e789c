// What a browser stored with a release, which every later version must open whole.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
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
