import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import type { Phone } from "./kit/phone";
import { program } from "./kit/server";
import { scene } from "./kit/stage";

async function saved(phone: Phone, button: string): Promise<string> {
  const [download] = await Promise.all([phone.page.waitForEvent("download"), phone.tap(button)]);
  return download.path();
}

async function findsHistoryAsLeft(phone: Phone): Promise<void> {
  const [list, search] = [phone.page.locator(".scrolls"), phone.page.getByRole("searchbox")];
  await phone.page.setViewportSize({ width: 390, height: 320 });
  await phone.tap("Search");
  await search.fill("mig ");
  await phone.button(/won the match|A tie/).scrollIntoViewIfNeeded();
  const place = await list.evaluate(({ scrollTop }) => scrollTop);
  assert(place > 0);
  for (const away of [/won the match|A tie/, "Standings"]) {
    await phone.tap(away);
    await search.waitFor({ state: "detached" });
    await phone.tap("Back");
    assert.equal(await search.inputValue(), "mig ");
    assert.equal(await list.evaluate(({ scrollTop }) => scrollTop), place);
  }
}

function ownAddress(): string {
  const all = Object.values(networkInterfaces()).flat();
  const found = all.find((each) => each?.family === "IPv4" && !each.internal);
  assert(found, "This test needs a network interface other than loopback.");
  return found.address;
}

scene("two phones play a match over plain HTTP, and find it in their history", async (stage) => {
  const server = await stage.server(["--allow-plain"], ownAddress());
  const [rosa, miguel] = [await stage.phone(), await stage.phone({ locale: "es-ES" })];
  await miguel.join(await rosa.host(server.hostLink, "Rosa"), "Miguel");
  assert.equal(await rosa.evaluate(() => isSecureContext), false);
  for (const button of ["Invite", "Copy invite"]) await rosa.tap(button);
  await rosa.sees("Copied");
  await rosa.tap("Close");
  await rosa.setOption("Rounds", 2);
  await miguel.sees("2 rondas");
  await rosa.tap("Start the match");
  await Promise.all([rosa.playRound(), miguel.playRound()]);
  await rosa.sees("Deal checked");
  await rosa.tap("I’m ready");
  await miguel.sees("Rosa ya quiere seguir.");
  await miguel.until(".flag.tick");
  await miguel.tap("¡Vamos!");
  await Promise.all([rosa.playRound(), miguel.playRound()]);

  const [record] = server.exported();
  assert(record);
  for (const phone of [rosa, miguel]) {
    const totals = await phone.page.locator(".step").allTextContents();
    assert.deepEqual(
      totals.map((step) => Number(/(\d+) p/.exec(step)?.[1])),
      [...record.totals].sort((a, b) => a - b),
    );
  }
  await miguel.sees(/ha ganado|Has ganado|Empate/);
  assert.equal(readFileSync(await saved(rosa, "Share")).toString("latin1", 1, 4), "PNG");

  for (const button of ["Review", "Watch the replay", "Next", "Back", "Back"]) await rosa.tap(button);
  await rosa.tap("Rematch");
  await miguel.tap("Revancha");
  await rosa.until(".tile");

  await rosa.tap("Menu");
  await rosa.tap("Step out");
  await rosa.tap("History");
  await rosa.tap(/won the match|A tie/);
  const verdict = execFileSync(program("rummi-cli"), ["verify", await saved(rosa, "Record (JSON)")]);
  assert.deepEqual(JSON.parse(String(verdict)), { matches: 1, bad: 0 });
  assert.match(readFileSync(await saved(rosa, "This sheet (CSV)"), "utf8"), /,"Miguel",/);
  await rosa.tap("With semicolons");
  assert.match(readFileSync(await saved(rosa, "This sheet (CSV)"), "utf8"), /;"Miguel";/);
  await rosa.tap("Back");
  await findsHistoryAsLeft(rosa);
  await rosa.tap("Standings");
  await rosa.page.reload();
  await rosa.sees("Miguel");
  await rosa.tap("Back");
  await rosa.sees(/won the match|A tie/);
});
