// The screens of a club and of the puzzles.

import { longNames, tour } from "./kit/tour";

tour("in a club", async ({ server, host, newPhone, word, look, tap, visit }) => {
  await host.arrive(server.hostLink, "María Inmaculada Guzmán");
  await visit("new-club", "club.start");
  const { hash } = new URL(await host.startClub("La peña de los domingos en casa de Lola!"));
  const link = `${server.origin}/c${hash}`;
  const [first, second, namesake] = [await newPhone(), await newPhone(), await newPhone()];
  await first.page.goto(link);
  await first.sees("La peña");
  await look("club-invite", first);
  await first.arrive(link, longNames[1] ?? "");
  await second.arrive(link, longNames[2] ?? "");
  await second.until(".here");
  await namesake.arrive(link, longNames[2] ?? "");
  await namesake.sees(word("club.same_person"));
  await look("club-namesake", namesake);
  await namesake.tap(word("club.same_person"));
  await namesake.sees(word("club.waiting"));

  await visit("club-settings", "club.settings");
  await tap("club.rules");
  await host.page.getByRole("spinbutton", { name: word("option.rounds.title") }).fill("1");
  await visit("club-time", "action.close", "action.close", "club.set_time");
  await tap("club.set_time", "club.new_table");
  await first.tap(/María/);
  await tap("lobby.add_computer");
  await host.tapOn(host.page.locator(".chair").nth(2));
  await look("levels");
  await tap("action.close", "lobby.start");
  await Promise.all(
    [host, first].map(async (phone) => {
      while (await phone.draw());
    }),
  );
  await second.tap(word("club.new_table"));
  await host.until(".podium");
  await look("club-podium");
  await tap("action.leave");
  await host.button(/Abuelo/).waitFor();
  await look("club");
  await visit("club-link", "club.invite");
  await tap("action.close");
  await visit("members", "club.members");
  await tap("action.close", "league.title");
  await host.tapOn(host.page.locator("summary").first());
  await look("league");
  await visit("club-history", "action.back", "history.title");
  await tap("action.back");
  await host.tap(new RegExp(word("puzzle.title")));
  await host.until(".tile");
  await look("puzzle");
  await visit("puzzles", "puzzle.more");
});
