// Keeping score for real tiles, and the big screen.

import assert from "node:assert/strict";
import type { Phone } from "./kit/phone";
import { scene } from "./kit/stage";

async function beginSheet(phone: Phone, names: string[], seconds = 120): Promise<void> {
  await phone.tap("Keep score");
  for (const [seat, name] of names.entries()) {
    if (seat > 1) await phone.tap("Add a player");
    await phone.type(`Player ${seat + 1}`, name);
  }
  await phone.tap("Boxed rules");
  await phone.setOption("Rounds", 2);
  await phone.setOption("Seconds for a turn", seconds);
  await phone.pose("score-setup");
  await phone.tap("Start the match");
}

async function enterTotals(phone: Phone, totals: number[]): Promise<void> {
  for (const [seat, total] of totals.entries()) {
    if (seat > 0) await phone.tap("Next");
    await phone.type("Or the rack’s total", String(total));
  }
  await phone.tap("Score the round");
}

async function totals(phone: Phone): Promise<string[]> {
  return phone.page.locator(".scores .total b").allTextContents();
}

scene("a sheet goes from a phone with no network to the league, and is corrected and deleted there", async (stage) => {
  const [server, rosa, miguel] = [
    await stage.server(),
    await stage.phone({ serviceWorkers: "allow" }),
    await stage.phone(),
  ];
  await rosa.arrive(server.hostLink, "Rosa");
  await rosa.tap("Start a club");
  await miguel.arrive(await rosa.startClub("Los García"), "Miguel");
  await miguel.button("New table").waitFor();
  await rosa.keepsPage();
  await server.kill();
  await rosa.page.goto(server.origin);
  await beginSheet(rosa, ["Rosa", "miguel", "Abuela"]);
  for (const button of ["End of the round", "Score the round"]) await rosa.tap(button);
  await rosa.sees(/only one player can go out/);
  for (const button of ["Red", "red 5", "joker", "red 9", "Take away red 9"]) await rosa.tap(button);
  await rosa.pose("score-racks");
  for (const button of ["Next", "red 1", "Score the round"]) await rosa.tap(button);
  assert.deepEqual(await totals(rosa), ["36", "-1", "-35"]);
  await rosa.page.reload();
  await rosa.tap("End of the round");
  await enterTotals(rosa, [7, 7, 12]);
  await rosa.sees(/Round 2 was blocked/);
  await rosa.tap("Save to a club");
  await rosa.sees(/you can save it later/);

  await server.start();
  await rosa.tap("Add to the club");
  await rosa.button("Add to the club").waitFor({ state: "detached" });
  await rosa.pose("score-save");
  await rosa.tap("Save to Los García");
  await miguel.sees(/Rosa has entered a match with real tiles/);
  await miguel.tap("OK");
  await miguel.tap("League");
  await miguel.sees("Abuela");
  for (const button of ["Back", "History"]) await miguel.tap(button);
  await miguel.sees(/real tiles, entered by Rosa/);
  await miguel.tap("Abuela won the match");
  assert.equal(await miguel.button(/Correct|Review/).count(), 0);
  assert.equal(server.order("export"), "");
  assert.match(server.order("export", "--sheets"), /"racks":\["7","7","12"\]/);
  assert.match(server.order("export", "--format", "csv"), /real_tiles,"Rosa"/);

  for (const button of ["History", "Abuela won the match", "Correct", "Correct round 2"]) await rosa.tap(button);
  await enterTotals(rosa, [0, 50, 50]);
  for (const button of ["Save the correction", "Save to Los García"]) await rosa.tap(button);
  await miguel.sees(/Rosa has corrected/);
  for (const button of ["History", "You won the match!", "Delete the sheet", "Delete the sheet"])
    await rosa.tap(button);
  await rosa.until(".quiet.centred");
  assert.equal(server.order("export", "--sheets"), "");
});

scene("the clock passes with a tap and names the penalty, and a dispute gets a verdict", async (stage) => {
  const phone = await stage.phone();
  await phone.arrive((await stage.staticHost()).address, "Rosa");
  await beginSheet(phone, ["Rosa", "Miguel"], 2);
  const clock = phone.page.locator(".table-clock");
  await phone.tapOn(clock);
  await phone.sees(/Rosa puts it all back and draws 3 tiles/);
  await phone.pose("score-clock");
  await phone.doubleTap(clock, async () => {});
  await phone.sees(/Miguel puts it all back/);

  for (const button of ["Is this allowed?", "black 12", "black 13", "black 1"]) await phone.tap(button);
  await phone.sees(/✗/);
  await phone.sees(/A run is three or more/);
  for (const button of ["Before a turn", "black 4", "black 5", "black 6", "After it", "black 7"])
    await phone.tap(button);
  await phone.sees("✓ That turn is allowed. It lays black 7.");
  await phone.tapOn(phone.page.getByRole("switch"));
  await phone.sees(/✗ An opening|✗ Your opening/);
  await phone.pose("score-dispute");
});

for (const [width, height] of [
  [1280, 720],
  [3840, 2160],
] as const) {
  scene(
    `a big screen of ${width}×${height} takes a code from a remote, and follows a match and its rematch`,
    async (stage) => {
      const [server, rosa] = [await stage.server(), await stage.phone()];
      const tv = await stage.phone({ viewport: { width, height }, hasTouch: false, isMobile: false });
      // Its browser is Rosa's too, as when a laptop is plugged into the television.
      const code = (await rosa.host(server.hostLink, "Rosa")).slice(-6);
      await tv.page.context().addCookies(await rosa.page.context().cookies());
      await tv.page.goto(`${server.origin}/tv`);
      await tv.until(".tv-keys :focus");
      await tv.page.keyboard.type("AAAAAA");
      await tv.sees(/There is no room with that code/);
      await tv.pose(`tv-${height}-entry`);
      for (const letter of code) {
        while ((await tv.page.locator(":focus").textContent()) !== letter) await tv.page.keyboard.press("ArrowRight");
        await tv.page.keyboard.press("Enter");
      }
      await tv.until(".tv-lobby .qr");
      for (let added = 0; added < (height > 720 ? 5 : 2); added++) await rosa.tap("Add a computer player");
      await rosa.setOption("Rounds", 1);
      await tv.sees("Rosa");
      await tv.pose(`tv-${height}-lobby`);
      await rosa.tap("Start the match");
      do {
        await rosa.draw();
        await rosa.until(".play.mine");
      } while ((await rosa.board()).sets.length === 0);
      await tv.page.reload();
      await tv.until(".felt .tile");
      await tv.pose(`tv-${height}-table`);
      const { tiles } = await tv.board();
      assert(tiles.every(({ onRack }) => !onRack));
      assert(((await tv.page.locator(".tile").first().boundingBox())?.height ?? 0) > height / 14);
      while (await rosa.draw());
      await tv.until(".podium");
      await tv.pose(`tv-${height}-podium`);
      assert(
        await tv.evaluate(() =>
          [...document.querySelectorAll("h1, .scores li")].every(
            (each) => each.getBoundingClientRect().top >= 0 && each.getBoundingClientRect().bottom <= innerHeight,
          ),
        ),
      );
      await rosa.tap("Rematch");
      await tv.until(".tv-seat.moving");
    },
  );
}
