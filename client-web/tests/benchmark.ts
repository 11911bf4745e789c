// The page's speed on a slow phone: 1.6 Mbit/s, 150 ms, and a CPU slowed four times.

import assert from "node:assert/strict";
import { setTimeout } from "node:timers/promises";
import type { Browser } from "playwright-core";
import type { Point, SeenTile } from "./kit/hands";
import type { Phone } from "./kit/phone";
import { scene } from "./kit/stage";

/** For scripts/lib/judge.sh. */
function report(name: string, value: number): void {
  console.log(`figure page.${name} ${value}`);
}

async function slowDown({ devtools }: Phone, rate = 4): Promise<void> {
  const line = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", line);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate });
}

/** When each first matches, by the page's own clock, which starts at the tap on the link. */
async function watchFor({ page }: Phone, ...selectors: string[]): Promise<(selector: string) => Promise<number>> {
  await page.addInitScript((all) => {
    new MutationObserver(() => {
      for (const each of all)
        if (!performance.getEntriesByName(each).length && document.querySelector(each)) performance.mark(each);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  }, selectors);
  return async (selector) => {
    await page.waitForFunction((name) => performance.getEntriesByName(name).length > 0, selector);
    return page.evaluate((name) => performance.getEntriesByName(name)[0]?.startTime ?? Number.NaN, selector);
  };
}

interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur?: number;
  args?: { data?: { type?: string } };
}

/** For each move of the finger, the milliseconds of the main thread's task that handles it and draws its frame. */
function stepsIn(events: TraceEvent[]): number[] {
  const moves = events.filter(({ name, args }) => name === "EventDispatch" && args?.data?.type === "pointermove");
  const tasks = events.filter(({ name, tid }) => name === "RunTask" && tid === moves[0]?.tid);
  return moves.map(
    ({ ts }) => (tasks.find((task) => task.ts <= ts && ts < task.ts + (task.dur ?? 0))?.dur ?? 0) / 1000,
  );
}

/** The finger is down. It wanders about that point, and is lifted. */
async function timeSteps(phone: Phone, { x, y }: Point): Promise<{ median: number; worst: number }> {
  const browser = phone.page.context().browser() as Browser;
  await browser.startTracing(phone.page, {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  for (let step = 0; step < 1000; step++) {
    await phone.touch("touchMove", { x: x + 160 * Math.sin(step / 17), y: y + 150 * Math.sin(step / 29) });
    await setTimeout(25);
  }
  const steps = stepsIn(JSON.parse(String(await browser.stopTracing())).traceEvents).sort((a, b) => a - b);
  await phone.touch("touchEnd");
  const at = (share: number) => steps[Math.floor(share * steps.length)] ?? Number.NaN;
  return { median: at(0.5), worst: at(0.99) };
}

scene("from an invite to a turn", async (stage) => {
  const server = await stage.server();
  const [host, guest] = [await stage.phone(), await stage.phone()];
  const invite = await host.host(server.hostLink, "Rosa");
  let bytes = 0;
  guest.devtools.on("Network.loadingFinished", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  // The browser has a process ready, as it does when a link is tapped in it.
  await guest.page.goto(`${server.origin}/healthz`);
  await slowDown(guest);
  const timeOf = await watchFor(guest, ".tile");
  // Nobody types faster than this. The host starts as soon as they are seated.
  await guest.page.addInitScript(() => {
    const typing = setInterval(() => {
      const field = document.querySelector<HTMLInputElement>(".front:not(.early) input");
      if (!field || localStorage.player) return;
      clearInterval(typing);
      field.value = "Abuela";
      field.dispatchEvent(new Event("input"));
      window.setTimeout(() => field.form?.requestSubmit());
    }, 20);
  });
  await host.evaluate(() => {
    const starting = new MutationObserver(() =>
      document.querySelector<HTMLElement>(".footer .primary:enabled")?.click(),
    );
    starting.observe(document.body, { subtree: true, attributeFilter: ["disabled"] });
  });
  await guest.page.goto(invite, { waitUntil: "commit" });
  await setTimeout(4000);
  report(
    "name_field_ms",
    await guest.evaluate(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? Number.NaN),
  );
  report("playable_ms", await timeOf(".tile"));
  if ((await host.board()).mine) await host.draw();
  await guest.draw();
  report("first_visit_kb", bytes / 1000);

  bytes = 0;
  await guest.page.goto("about:blank");
  await guest.page.goto(invite, { waitUntil: "commit" });
  await setTimeout(3000);
  console.log(`back in the seat after a reload: ${(await timeOf(".tile")).toFixed(0)} ms`);
  report("second_visit_kb", bytes / 1000);
});

scene("back to a seat, with the line and the CPU at their own speed", async (stage) => {
  const { miguel, line } = await stage.pair();
  const timeOf = await watchFor(miguel, ".play.mine .tile");
  await miguel.page.reload();
  report("reload_ms", await timeOf(".play.mine .tile"));

  await miguel.setHidden(true);
  line.goSilent();
  await setTimeout(8000);
  line.comeBack();
  const woken = performance.now();
  await miguel.setHidden(false);
  await miguel.draw();
  report("waking_ms", performance.now() - woken);
});

scene("against the expert with no network", async (stage) => {
  const [server, phone] = [
    await stage.server(),
    await stage.phone({ serviceWorkers: "allow", settings: { "0/level": "expert" } }),
  ];
  await phone.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { name?: string }) {
      const start = performance.now();
      if (message.name === "think")
        this.addEventListener("message", () => performance.measure("thought", { start }), { once: true });
      post.call(this, message);
    };
  });
  await phone.arrive(server.hostLink, "Rosa");
  await phone.keepsPage();
  await server.kill();
  await phone.tap("Play the computer");
  for (let added = 0; added < 2; added++) await phone.tap("Add a computer player");
  await phone.setOption("Rounds", 12);
  await phone.tap("Start the match");
  const thoughts = () => phone.evaluate(() => performance.getEntriesByName("thought").map(({ duration }) => duration));
  while ((await thoughts()).length < 200) {
    if (await phone.draw()) continue;
    await phone.tap("I’m ready");
    await phone.until(".play");
  }
  // Chromium slows no worker, so the figure is four times what was measured.
  const sorted = (await thoughts()).sort((one, other) => one - other);
  report("expert_p99_ms", 4 * (sorted[Math.floor(0.99 * sorted.length)] ?? Number.NaN));

  while (!(await phone.page.locator(".play.mine").count()))
    await phone
      .button("I’m ready")
      .tap({ timeout: 500 })
      .catch(() => {});
  await slowDown(phone);
  const timeOf = await watchFor(phone, ".play.mine .tile");
  await phone.page.reload();
  report("offline_ms", await timeOf(".play.mine .tile"));
});

scene("a review of four rounds", async (stage) => {
  const phone = await stage.phone();
  await phone.page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: { name?: string }) {
      const start = performance.now();
      if (message.name === "review")
        this.addEventListener("message", () => performance.measure("review", { start }), { once: true });
      post.call(this, message);
    };
  });
  await phone.arrive((await stage.server()).hostLink, "Rosa");
  await phone.tap("History");
  await phone.page.locator("[type=file]").setInputFiles("../tests/fixtures/0.1.0/match.json");
  await phone.tapOn(phone.page.locator(".cards .button"));
  await phone.tap("Review");
  await phone.page.waitForFunction(() => performance.getEntriesByName("review").length > 1);
  const times = await phone.evaluate(() => performance.getEntriesByName("review").map(({ duration }) => duration));
  // As for the expert, it is four times what was measured.
  report("review_ms", 4 * Math.max(...times));
});

scene("at a table of 70 tiles", async (stage) => {
  const phone = await stage.phone();
  await phone.arrive((await stage.server()).hostLink, "Rosa");
  await phone.tap("Play the computer");
  for (let added = 0; added < 4; added++) await phone.tap("Add a computer player");
  await phone.setOption("Seconds for a turn", 0);
  await phone.setOption("Rounds", 12);
  await phone.tap("Start the match");
  for (;;) {
    await phone.until(".play.mine, .results");
    if ((await phone.page.locator(".mine .felt .tile").count()) >= 70) break;
    if (await phone.draw()) continue;
    await phone.tap("I’m ready");
    await phone.until(".play");
  }
  await slowDown(phone);
  await phone.devtools.send("Performance.enable");
  const metric = async (name: string) =>
    (await phone.devtools.send("Performance.getMetrics")).metrics.find((each) => each.name === name)?.value ??
    Number.NaN;
  await setTimeout(5000);
  const styled = await metric("RecalcStyleCount");
  await setTimeout(3000);
  assert.equal(await metric("RecalcStyleCount"), styled, "nothing is drawn while nothing moves");

  const centre = await phone.feltCentre();
  await phone.carry((await phone.rack())[0] as SeenTile, centre);
  const steps = await timeSteps(phone, centre);

  // From the position's leaving for the worker until its play is back. The server's note of the hint comes before.
  await phone.evaluate(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      const start = performance.now();
      this.addEventListener("message", () => performance.measure("hint", { start }), { once: true });
      post.call(this, message);
    };
  });
  await phone.tap("Hint");
  await phone.sees(/There is (a|no) play/);
  report("hint_ms", await phone.evaluate(() => performance.getEntriesByName("hint")[0]?.duration ?? Number.NaN));

  // What the machine itself allows: a page that holds nothing but one moving square.
  await phone.page.goto("about:blank");
  await phone.page.setContent(`<meta name="viewport" content="width=device-width">
    <body style="height: 100vh; touch-action: none" onpointermove="square.style.transform = 'translate(' + event.x + 'px,' + event.y + 'px)'">
    <div id="square" style="width: 40px; height: 50px; background: red; will-change: transform"></div>`);
  await slowDown(phone);
  await phone.touch("touchStart", centre);
  const least = await timeSteps(phone, centre);
  console.log(
    `a drag step, median: ${steps.median.toFixed(1)} ms, beside ${least.median.toFixed(1)} for an empty page`,
  );
  console.log(`its 99th percentile: ${steps.worst.toFixed(1)} ms, beside ${least.worst.toFixed(1)}`);
  report("drag_over_empty_page", steps.median / least.median);
  report("drag_p99_over_empty_page", steps.worst / least.worst);
});
