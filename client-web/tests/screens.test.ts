// Every screen of a match and its history, with six long names.

import type { Phone } from "./kit/phone";
import { longNames, tour } from "./kit/tour";

tour("around a match", async ({ server, host, newPhone, word, look, tap, visit }) => {
  await host.page.goto(server.hostLink);
  await host.until("[type=submit]");
  await look("welcome");
  await host.type(word("home.your_name"), "María Inmaculada Guzmán");
  await tap("home.continue");
  await host.sees(word("home.host"));
  await look("home");
  await visit("rule-book", "rules.title");
  await visit("settings", "action.close", "settings.title");
  await tap("transfer.title", "transfer.get_link");
  await host.page.locator(".qr").waitFor();
  await look("devices");
  await visit("tutorial", "action.close", "home.learn");
  await visit("join", "action.leave", "home.join");
  await tap("action.back", "home.host");

  const invite = server.origin + new URL(await host.inviteLink()).pathname;
  const guests: Phone[] = [];
  for (const name of longNames) {
    const guest = await newPhone();
    if (guests.push(guest) === longNames.length) {
      await guest.page.goto(invite);
      await guest.until(".faces");
      await look("invite", guest);
    }
    await guest.join(invite, name);
  }
  await visit("options", "lobby.all_options");
  await host.page.getByRole("spinbutton", { name: word("option.rounds.title") }).fill("2");
  await visit("lobby", "action.close");
  await look("guest-lobby", guests[0]);
  await host.tapOn(host.page.locator(".chair").nth(2));
  await look("seat");
  await tap("action.close", "club.invite");
  await host.page.locator(".qr").waitFor();
  await look("qr");
  await tap("action.close", "lobby.start");
  for (const phone of [host, ...guests]) await phone.until(".tile");
  // Whoever starts, the turn that is looked at is that of the widest name.
  const widest = guests[1] as Phone;
  while (!(await widest.board()).mine)
    for (const phone of [host, ...guests]) if (phone !== widest && (await phone.board()).mine) await phone.draw();
  await host.page.locator(".prompt b", { hasText: "WWW" }).waitFor();
  await look("start");
  // The computer plays on under their names.
  for (const guest of guests) {
    for (const id of ["menu.title", "menu.leave", "menu.leave"]) await guest.tap(word(id));
    await guest.until(".front");
    await guest.page.close();
  }

  for (let turn = 0; turn < 4; turn++) await host.draw();
  await host.until(".play.mine, .results");
  await look("table");
  await visit("menu", "menu.title");
  await visit("log", "log.title");
  await visit("chat", "action.close", "menu.title", "chat.title");
  await tap("action.close");
  while (await host.draw());
  await look("round");
  await tap("results.ready");
  await host.until(".play");
  while (await host.draw());
  await look("podium");
  await tap("results.replay");
  await host.button(word("review.watch")).waitFor();
  await host.page.getByText(word("review.working")).waitFor({ state: "detached" });
  await look("review");
  // In a rare match the host never had a play.
  if (await host.page.locator(".moment").count()) {
    await host.tapOn(host.page.locator(".moment .button").nth(1));
    await visit("answer", "hint.next_move");
    await tap("action.back");
  }
  await tap("review.watch");
  for (let step = 0; step < 9; step++) await tap("action.next");
  await look("replay");
  await visit("turns", "log.title");
  await tap("action.close", "action.back", "action.back", "action.leave", "history.title");
  await host.until(".cards .button");
  await look("history");
  await host.tapOn(host.page.locator(".cards .button"));
  await host.until(".scores");
  await look("match");
  await visit("standings", "action.back", "standings.title");
});
