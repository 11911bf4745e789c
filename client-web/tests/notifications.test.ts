// From the page's button, through the real server and a push service on loopback, to the real worker.

import assert from "node:assert/strict";
import { comeBack, goAway, hostOverDays, startWithGuestAway } from "./kit/days";
import type { Phone } from "./kit/phone";
import { type Pushed, zoneAtNoon } from "./kit/push-service";
import { type Stage, scene } from "./kit/stage";

async function withService(stage: Stage, locale = "en-GB") {
  const service = await stage.pushService();
  const server = await stage.server(["--push-origin", service.origin]);
  const [rosa, miguel] = [
    await stage.phone(),
    await stage.phone({ locale, serviceWorkers: "allow", timezoneId: zoneAtNoon() }),
  ];
  await service.serve(miguel, "miguel");
  await rosa.arrive(server.hostLink, "Rosa");
  return { service, server, rosa, miguel };
}

async function subscribedInLobby(stage: Stage) {
  const cast = await withService(stage);
  const invite = await hostOverDays(cast.rosa);
  await cast.miguel.join(invite, "Miguel");
  await cast.miguel.tap("Notify me");
  await cast.miguel.sees("Notifications are on");
  return { ...cast, invite };
}

async function nudge(phone: Phone): Promise<void> {
  await phone.tapOn(phone.page.locator(".seat.moving button"));
  await phone.tap("Nudge");
}

/** Gives what the worker then has on show. */
async function deliver(phone: Phone, origin: string, message: Pushed): Promise<{ title: string; url: string }[]> {
  const registered = new Promise<string>((resolve) =>
    phone.devtools.on(
      "ServiceWorker.workerRegistrationUpdated",
      ({ registrations: [first] }) => first && resolve(first.registrationId),
    ),
  );
  await phone.devtools.send("ServiceWorker.enable");
  await phone.devtools.send("ServiceWorker.deliverPushMessage", {
    origin,
    registrationId: await registered,
    data: JSON.stringify(message),
  });
  return phone.evaluate(async () => {
    const worker = await navigator.serviceWorker.ready;
    for (let tries = 0; tries < 300; tries++) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      const shown = await worker.getNotifications();
      if (shown.length > 0) return shown.map(({ title, data }) => ({ title, url: data }));
    }
    return [];
  });
}

scene("a match over days tells of its start, a turn, a nudge, short time and its end", async (stage) => {
  const { service, server, rosa, miguel, invite } = await subscribedInLobby(stage);
  await startWithGuestAway(rosa, miguel);
  assert.equal((await service.next("started")).title, "Your match has begun");
  assert.deepEqual(await service.next("turn"), {
    device: "miguel",
    kind: "turn",
    title: "Miguel, it is your turn",
    body: "With Rosa",
    lang: "en",
    url: `${invite}?player=0`,
    badge: 1,
  });
  await nudge(rosa);
  await service.next("nudge");
  await server.restartAfter(21);
  assert.equal((await service.next("time_short")).title, "Miguel, your turn ends in 3 h");
  await rosa.page.reload();
  await rosa.tap("Menu");
  await rosa.tap("Abandon the match");
  await rosa.page.getByRole("alertdialog").waitFor();
  await rosa.tap("Abandon the match");
  await service.next("ended");
  assert(!server.log.includes(service.origin.slice(7)));
});

scene("the worker shows a notice, whose address opens the table as its player on a shared tablet", async (stage) => {
  const { service, server, rosa, miguel } = await subscribedInLobby(stage);
  await startWithGuestAway(rosa, miguel);
  const turn = await service.next("turn");
  await comeBack(miguel, server);
  await miguel.tap("Switch player");
  await miguel.tap("Someone new");
  await miguel.type("Your name", "Lola");
  await miguel.tap("Continue");
  await miguel.sees("Hello, Lola");

  assert.deepEqual(await deliver(miguel, server.origin, turn), [{ title: "Miguel, it is your turn", url: turn.url }]);
  // No program can tap the system's notification, so the worker is given the event of one.
  const [worker] = miguel.page.context().serviceWorkers();
  await worker?.evaluate(`registration.getNotifications().then(([notification]) => {
    const tap = new NotificationEvent("notificationclick", { notification });
    tap.waitUntil = (work) => work.catch(() => {});
    dispatchEvent(tap);
  })`);
  await miguel.until(".play.mine");
});

scene("a visible page gets none, and a hidden one that is still connected does", async (stage) => {
  const { service, rosa, miguel } = await subscribedInLobby(stage);
  await rosa.tap("Start the match");
  await Promise.all([rosa.until(".tile"), miguel.until(".tile")]);
  if ((await rosa.board()).mine) await rosa.draw();
  await miguel.draw();
  await miguel.setHidden(true);
  await rosa.draw();
  await service.next("turn");
  assert.deepEqual(service.posts, []);
});

scene(
  "a busy or silent service is tried again, no redirect is followed, and 410 ends the subscription",
  async (stage) => {
    const { service, rosa, miguel } = await subscribedInLobby(stage);
    await miguel.tap("Notifications are on");
    await miguel.tapOn(miguel.page.getByRole("switch", { name: "A match begins or ends" }));
    service.answers = [429, "silence", 307];
    await miguel.tap("Send a test");
    for (let tries = 0; tries < 3; tries++) assert.equal((await service.next("test")).device, "miguel");

    service.answers = [410];
    await startWithGuestAway(rosa, miguel);
    await service.next("turn");
    await nudge(rosa);
    await rosa.page.waitForTimeout(1500);
    assert.deepEqual(service.posts, []);
  },
);

scene("a club tells in Spanish of a table, an invitation, the next game and someone to let in", async (stage) => {
  const { service, server, rosa, miguel } = await withService(stage, "es-AR");
  await miguel.arrive(server.hostLink, "Miguel");
  await miguel.tap("Fundar un club");
  const link = await miguel.startClub("Los García");
  await rosa.arrive(link, "Rosa");
  await miguel.tap("Avisame");
  await miguel.sees(/Este dispositivo te avisará/);
  await goAway(miguel);

  await rosa.tap("Set the time");
  const soon = await rosa.evaluate(() =>
    new Date(Date.now() + (14 - new Date().getTimezoneOffset()) * 60_000).toISOString().slice(0, 16),
  );
  await rosa.page.locator("dialog[open] input").fill(soon);
  await rosa.tapOn(rosa.page.locator("dialog[open] [type=submit]"));
  const game = await service.next("next_game");
  assert.match(game.title, /^La partida empieza en 1[34] min$/);

  await rosa.tap("Match over days");
  await rosa.tapOn(rosa.page.getByRole("switch", { name: "Miguel" }));
  await rosa.tap("Invite them");
  assert.equal((await service.next("invited")).body, "Con Rosa · Por días · Los García");
  await rosa.tap("Back");
  await rosa.tap("New table");
  const table = await service.next("table");
  assert.equal(table.title, "Hay una mesa abierta");

  const otherPhone = await stage.phone();
  await otherPhone.arrive(link, "Rosa");
  await otherPhone.tap("That is me");
  assert.equal((await service.next("let_in")).body, "Rosa · Los García");

  await miguel.page.goto(game.url);
  await miguel.sees("Próxima partida");
  await miguel.page.goto(table.url);
  await miguel.tapOn(miguel.page.locator("[type=submit]"));
  await miguel.until(".page.wide");
  await rosa.tap("Start the match");
  await miguel.until(".tile");
  await goAway(miguel);
  await server.restartAfter(0);
  assert.equal((await service.next("waiting")).title, "Miguel, te esperan en la mesa");
});

scene("where they cannot work, the page says why", async (stage) => {
  const server = await stage.server();
  const rosa = await stage.phone();
  await rosa.arrive(server.hostLink, "Rosa");
  const invite = await hostOverDays(rosa);
  const explained = async (userAgent: string, name: string, words: RegExp) => {
    const phone = await stage.phone({ userAgent });
    await phone.page.addInitScript(() => Reflect.deleteProperty(window, "PushManager"));
    await phone.join(invite, name);
    await phone.tap("Notify me");
    await phone.sees(words);
    return phone;
  };
  await explained("Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) Safari/604.1", "Lola", /Add to Home Screen/);
  const messenger = await explained(
    "Mozilla/5.0 (Linux; Android 14; wv) Mobile Safari/537.36",
    "Miguel",
    /inside a messenger/,
  );
  await messenger.tapOn(messenger.page.locator("dialog[open] .primary"));
  const real = await stage.phone();
  await real.page.goto(await messenger.page.locator("dialog[open] input").inputValue());
  await real.tapOn(real.page.locator("dialog[open] .primary"));
  await real.button("Notify me").waitFor();
});
