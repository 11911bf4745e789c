// The review of a match, and records from a file. None of it needs a server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import type { Phone } from "./kit/phone";
import { type Stage, scene } from "./kit/stage";

const recordOf = (release: string) => readFileSync(`../tests/fixtures/${release}/match.json`, "utf8");

async function withNoServer(stage: Stage): Promise<Phone> {
  const phone = await stage.phone();
  await phone.arrive((await stage.staticHost()).address, "Rosa");
  return phone;
}

async function open(phone: Phone, content: string | Buffer): Promise<void> {
  const [chooser] = await Promise.all([phone.page.waitForEvent("filechooser"), phone.tap("Open a record…")]);
  await chooser.setFiles({ name: "<b>ours</b>.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

scene("a moment of one's own match is tried, answered and practised, and counts in one's progress", async (stage) => {
  const phone = await withNoServer(stage);
  await phone.tap("Play the computer");
  await phone.setOption("Rounds", 3);
  await phone.tap("Start the match");
  for (let round = 1; round <= 3; round++) {
    await phone.until(".play");
    while (await phone.draw());
    await phone.tap(round < 3 ? "I’m ready" : "Review");
  }
  await phone.sees("You took 0% of your chances in your last match.");
  await phone.pose("review-summary");
  await phone.doubleTap(phone.page.locator(".moment .primary"), () => phone.until(".play.mine"));
  await phone.sees(/Your rack · turn \d+ of \d+ · .*round \d/i);
  assert.equal(await phone.button(/^Practise/).count(), 0);
  await phone.pose("review-try");
  for (const button of ["Show the answer", "Next step"]) await phone.tap(button);
  await phone.sees(/New set: lay/);
  await phone.pose("review-answer");
  await phone.tap(/^Practise: /);
  while (!(await phone.page.locator(".prompt", { hasText: "Press Done" }).count()))
    await phone.tap(/^(Hint|Next step)$/);
  for (const button of ["Done", "Leave", "Back"]) await phone.tap(button);
  await phone.until(".moment");
});

scene("a file of records opens as people save it, and its replay follows the keys and the chart", async (stage) => {
  const phone = await withNoServer(stage);
  await phone.tap("History");
  const both = ["0.1.0", "0.2.0"].map((release) => ({
    ...JSON.parse(recordOf(release).replace(/(\d)Z"/g, '$1.5Z"')),
    comment: "{",
  }));
  await open(phone, `\uFEFF${JSON.stringify(both, null, 2).replaceAll("\n", "\r\n")}`);
  await phone.sees("<b>ours</b>.json");
  await phone.page.locator(".cards .button").nth(1).waitFor();
  await phone.tapOn(phone.page.locator(".cards .button").last());
  await phone.tap("Review");
  await phone.sees("What went well");
  await phone.tap("Watch the replay");
  const reads = (words: RegExp) => phone.page.locator(".whereabouts", { hasText: words }).waitFor();
  for (const key of ["PageUp", "PageUp", "PageUp", "PageDown", "ArrowRight", "ArrowRight"])
    await phone.page.keyboard.press(key);
  await reads(/’s rack · turn 2 of \d+ · .*round 2/i);
  await phone.page.keyboard.press("End");
  await reads(/turn (\d+) of \1 /);
  await phone.pose("replay-end");
  const last = await phone.board();

  await phone.tap("Turns of this round");
  await phone.page.locator("dialog .chart").tap({ position: { x: 1, y: 60 } });
  await phone.page.locator("dialog[open]").waitFor({ state: "detached" });
  await reads(/turn 0 of/);
  await phone.page.keyboard.press("End");
  await reads(/turn (\d+) of \1 /);
  const places = ({ tiles }: typeof last) => tiles.map(({ face, x, y }) => `${face} ${x} ${y}`).sort();
  assert.deepEqual(places(await phone.board()), places(last));
});

scene("a file that is no sound record is refused with its cause", async (stage) => {
  const phone = await withNoServer(stage);
  await phone.tap("History");
  const record = recordOf("0.2.0");
  const changed = (change: (parsed: Record<string, never>) => unknown) => {
    const parsed = JSON.parse(record);
    change(parsed);
    return JSON.stringify(parsed);
  };
  const broken = /does not follow the rules/;
  const files: [string | Buffer, RegExp][] = [
    ["", /is empty/],
    ["Dear Rosa", /not a Rummi match record/],
    ['{"rounds": 7}', /not a Rummi match record/],
    [record.slice(0, 900), /Its end is missing/],
    [Buffer.from(`\uFEFF${record}`, "utf16le"), /UTF-16/],
    [changed((parsed) => Object.assign(parsed, { version: 9 })), /newer version/],
    [changed((parsed) => Object.assign(parsed, { players: [] })), broken],
    [record.replace(/"seat":\d,"ending"/, '"seat":9,"ending"'), broken],
    [record.replace(/"name":"[^"]+"/, `"name":"${"n".repeat(25)}"`), broken],
    [record.replace(/"scoring":"\w+"/, '"scoring":"golf"'), broken],
    [record.replace(/"scores":\[-?\d+/, '"scores":[1234'), broken],
  ];
  for (const [content, cause] of files) {
    await open(phone, content);
    await phone.sees(cause);
    await phone.tap("OK");
  }
});
