// History on a real server with 10,000 stored matches and with 100,000.

#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <iostream>

#include "asker.hpp"
#include "bots/computer.hpp"
#include "kit/commands.hpp"
#include "kit/notation.hpp"
#include "kit/process.hpp"
#include "offline/percentile.hpp"
#include "protocol/journal.hpp"
#include "protocol/protocol.hpp"
#include "referee/room_state.hpp"
#include "referee/seating.hpp"
#include "review/match_review.hpp"
#include "store/club_tables.hpp"
#include "store/player_tables.hpp"
#include "store/room_store.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using cli::percentile;
namespace command = protocol::command;

constexpr int kFamilies = 500;
constexpr int kDifferentMatches = 40;
/// The last players make a club of the largest size, whose matches are spread over nine years.
constexpr int kClubMembers = ClubLimits().members;
constexpr int kFirstMember = (4 * kFamilies) - kClubMembers + 1;
constexpr ClubId kClub{1};
constexpr std::int64_t kFirstMatchTime = 1'480'000'000;
constexpr std::int64_t kSecondsBetweenMatches = 3000;

/// All that a room writes in a four-round match of four players of middling skill, whose matches are long.
std::vector<referee::Write> writes_of_match(game::Random& random) {
  referee::RoomRecord record = referee::new_room({}, {.player = PlayerId{1}, .name = "Abuela Inmaculada"});
  for (int seat = 1; seat < 4; ++seat)
    record.members.push_back(
        referee::chair_for({.player = PlayerId{seat + 1}, .name = fmt::format("Grandchild {}", seat)}));
  referee::RoomState state = referee::RoomState::replayed({record}).value();
  record.match = MatchId{1};
  std::vector<referee::Write> writes;
  for (referee::Change change{record, next_deal({{}, 4}, random, solver::can_open)};;) {
    change.command = CommandKey{random.bits()};
    writes.push_back(state.write_for(change));
    state.fold(change);
    const game::Match& match = state.match();
    if (match.over()) return writes;
    const game::Seat seat = match.round.mover;
    change = {};
    if (match.in_play()) {
      change.event =
          *apply(match, seat, match.turn, bots::choose_move({}, view_of(match, seat).round, game::Level::medium));
    } else {
      change.event = next_deal(match, random, solver::can_open);
    }
  }
}

void store_copy(store::Database& database, std::vector<referee::Write>& writes, ClubId club,
                std::span<const int> players, std::int64_t time, game::Random& random) {
  const MatchId id = new_match_id(time, random.bits());
  for (referee::Write& write : writes) {
    write.time = time;
    write.record.reset();
    if (write.line) write.line->match = id;
    if (write.sheet) write.sheet->id = id;
    if (write.sheet) write.sheet->club = club;
    for (int seat = 0; write.sheet && seat < 4; ++seat) write.sheet->members[seat].id = PlayerId{players[seat]};
    store::apply_write(database, write);
  }
}

void store_club(store::Database& database) {
  for (int player = kFirstMember; player < kFirstMember + kClubMembers; ++player) {
    clubs::Order order{.player = PlayerId{player}, .new_token = "TOKEN"};
    if (player == kFirstMember) {
      order.command.mutable_start()->set_time_zone("Europe/Madrid");
    } else {
      order.command.mutable_join()->set_token("TOKEN");
      order.command.mutable_join()->set_same_person(false);
    }
    if (store::dispatch(database, order).has_error()) throw std::runtime_error("a member was refused");
  }
}

/// One family in five hundred plays a tenth of the matches and the club another, so both grow with the database.
void store_matches(const std::filesystem::path& file, std::vector<std::vector<referee::Write>>& played, int from,
                   int to) {
  store::Database database = store::open_for_writing(file);
  database.run_script("PRAGMA synchronous = OFF; PRAGMA cache_size = -200000");
  game::SeededRandom random(from);
  for (int player = 1; from == 0 && player <= 4 * kFamilies; ++player) {
    if (!store::register_player(database, {.new_secret = secret_of(player)}))
      throw std::runtime_error("a player was refused");
  }
  if (from == 0) store_club(database);
  std::vector<int> members(kClubMembers);
  std::iota(members.begin(), members.end(), kFirstMember);
  for (int match = from; match < to;) {
    database.transaction([&] {
      for (const int last = match + 500; match < last; ++match) {
        const int first = 1 + (match % 10 == 0 ? 0 : 4 * random.below(kFamilies));
        const bool in_club = match % 10 == 5;
        if (in_club) random.shuffle(members);
        store_copy(database, played[match % kDifferentMatches], in_club ? kClub : ClubId::none,
                   in_club ? members : std::vector{first, first + 1, first + 2, first + 3},
                   kFirstMatchTime + (match * kSecondsBetweenMatches), random);
      }
    });
  }
}

struct Figures {
  double page_ms = 0;
  double standings_ms = 0;
  double ready_ms = 0;
};

Figures measure(Server& server) {
  const auto started = Stopwatch::now();
  server.restart();
  const double ready_ms = ms_since(started);
  // Player 1 is of the busiest family.
  Asker asker(server, 1);
  std::vector<double> pages;
  std::vector<double> standings;
  std::uint64_t from = 0;
  for (int i = 0; i < 400; ++i) {
    auto began = Stopwatch::now();
    const v1::HistoryPage& page = asker.ask(command::list_history(from)).history();
    pages.push_back(ms_since(began));
    if (page.matches().empty()) throw std::runtime_error("a page is empty");
    from = page.next();
    began = Stopwatch::now();
    if (asker.ask(command::ask_standings()).standings().rows_size() != 4)
      throw std::runtime_error("the standings are not whole");
    standings.push_back(ms_since(began));
  }
  return {percentile(pages, 0.5), percentile(standings, 0.5), ready_ms};
}

/// The slowest of the medians for the club's page, its league and a page of its history.
double measure_club(const Server& server) {
  Asker asker(server, kFirstMember);
  const std::map<std::string, std::function<bool()>> questions{
      {"page", [&] { return asker.open_club_page().members_size() == kClubMembers; }},
      {"league of all time", [&] { return asker.ask_club("league: 0").league().rows_size() == kClubMembers; }},
      {"league of a year", [&] { return asker.ask_club("league: 2025").league().rows_size() == kClubMembers; }},
      {"history", [&] { return !asker.ask_club("history {}").history().matches().empty(); }}};
  double slowest = 0;
  for (const auto& [title, answered] : questions) {
    std::vector<double> times;
    for (int i = 0; i < 200; ++i) {
      const auto began = Stopwatch::now();
      if (!answered()) throw std::runtime_error("the club's " + title + " is not whole");
      times.push_back(ms_since(began));
    }
    fmt::print("the club's {}: {:.2f} ms\n", title, percentile(times, 0.5));
    slowest = std::max(slowest, percentile(times, 0.5));
  }
  return slowest;
}

/// The median time for a turn to reach an opponent, with or without someone who asks for history and the club all the
/// while.
double live_turn_ms(const Server& server, bool busy) {
  Process load({"rummi-cli", "load", "--server", server.url(), "--rooms", "10", "--seconds", "5", "--rate", "5"});
  for (Asker asker(server, kFirstMember); busy && load.running();) {
    asker.ask(command::list_history(0));
    asker.ask(command::ask_standings());
    asker.open_club_page();
    asker.ask_club("league: 0");
  }
  if (load.status() != 0) throw std::runtime_error("the load failed: " + load.errors());
  return nlohmann::json::parse(load.output())["p50_ms"];
}

double slowest_review_ms(const std::vector<std::vector<referee::Write>>& played) {
  double slowest = 0;
  for (const std::vector<referee::Write>& writes : played) {
    std::vector<referee::JournalEntry> journal;
    journal.reserve(writes.size());
    for (const referee::Write& write : writes) journal.push_back(write.line.value().entry);
    const auto began = Stopwatch::now();
    const play::PastMatch match =
        protocol::verified({{.players = std::vector<play::Player>(4), .rounds = writes.back().sheet.value().rounds},
                            protocol::rounds_in(journal)});
    std::vector<review::PlayedRound> rounds;
    rounds.reserve(match.rounds.size());
    for (const play::PastRound& round : match.rounds)
      rounds.push_back({static_cast<int>(rounds.size()), round.deal, round.turns});
    if (review::review_match({}, 4, game::seat_at(0), rounds).turns.empty())
      throw std::runtime_error("a review is empty");
    slowest = std::max(slowest, ms_since(began));
  }
  return slowest;
}

void run() {
  game::SeededRandom random(7);
  std::vector<std::vector<referee::Write>> played(kDifferentMatches);
  std::ranges::generate(played, [&] { return writes_of_match(random); });
  Server server;
  const std::filesystem::path file = server.data() / "rummi.db";
  std::vector<Figures> figures;
  // The first is nearly the largest database that is checked whole at the start,  and starts slowest for that.
  for (const auto& [from, to] : {std::pair(0, 4'500), std::pair(4'500, 10'000), std::pair(10'000, 100'000)}) {
    server.process().signal(SIGTERM);
    server.process().status();
    store_matches(file, played, from, to);
    const Figures& now = figures.emplace_back(measure(server));
    fmt::print("{} matches: a page {:.2f} ms, the standings {:.2f} ms; the server is ready in {:.0f} ms\n", to,
               now.page_ms, now.standings_ms, now.ready_ms);
  }
  const double kilobytes = static_cast<double>(std::filesystem::file_size(file)) / 100'000 / 1000;
  const double growth =
      std::max(figures[2].page_ms / figures[1].page_ms, figures[2].standings_ms / figures[1].standings_ms);
  const double club = measure_club(server);
  const double quiet = live_turn_ms(server, false);
  const double busy = live_turn_ms(server, true);
  const double review = slowest_review_ms(played);
  fmt::print("a live turn takes {:.2f} ms, and {:.2f} ms while history and the club are asked for without a pause\n",
             quiet, busy);
  const std::map<std::string, double> judged{
      {"tenfold_growth", growth},
      {"club_over_page", club / figures[2].page_ms},
      {"busy_turn_over_quiet", busy / quiet},
      {"kb_per_match", kilobytes},
      {"slowest_answer_ms", std::max({figures[2].page_ms, figures[2].standings_ms, club})},
      {"start_ms", figures[2].ready_ms},
      {"review_ms", review}};
  for (const auto& [name, value] : judged) fmt::print("figure history.{} {}\n", name, value);
}

}  // namespace
}  // namespace rummi::test

int main() {
  try {
    rummi::test::run();
  } catch (const std::exception& error) {
    std::cerr << "history_bench: " << error.what() << '\n';
    return 2;
  }
}
