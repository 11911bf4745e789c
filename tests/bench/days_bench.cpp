// A real server with 100,000 matches asleep, beside an empty one.

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <iostream>
#include <thread>

#include "asker.hpp"
#include "bots/computer.hpp"
#include "kit/pushes.hpp"
#include "offline/percentile.hpp"
#include "play/links/room_code.hpp"
#include "referee/room_state.hpp"
#include "referee/seating.hpp"
#include "solver/solve.hpp"
#include "store/player_tables.hpp"
#include "store/room_store.hpp"
#include "store/schema.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
using cli::percentile;

constexpr int kAsleep = 100'000;
constexpr int kDueAtOnce = 1'000;
/// Each pair of players has this many.
constexpr int kMatchesEach = 50;
constexpr int kTurnsPlayed = 20;
constexpr std::int64_t kHour = 3600;

std::int64_t unix_seconds() { return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()); }

/// The first match falls due alone, the next thousand together an hour later, and the rest after that.
std::int64_t due_at(int match, std::int64_t first) {
  return first + (match == 0 ? 0 : kHour + (match <= kDueAtOnce ? 0 : kHour + match));
}

/// All that a room has written of a match of two, in which the mover has a play.
std::vector<referee::Write> writes_of_match(game::Random& random) {
  referee::RoomRecord record =
      referee::new_room({game::at_pace({}, true)}, {.player = PlayerId{1}, .name = "Abuela Inmaculada"});
  record.rules.turn_days = 3;
  record.members.push_back(referee::chair_for({.player = PlayerId{2}, .name = "Grandchild"}));
  referee::RoomState state = referee::RoomState::replayed({record}).value();
  record.match = MatchId{1};
  std::vector<referee::Write> writes;
  const auto store = [&](const referee::Change& change) {
    writes.push_back(state.write_for(change));
    state.fold(change);
  };
  store({record, next_deal({record.rules, 2}, random, solver::can_open)});
  for (const game::Match& match = state.match(); match.in_play() && std::ssize(writes) <= kTurnsPlayed;)
    store({.event = *apply(match, match.round.mover, match.turn,
                           bots::choose_move({}, view_of(match, match.round.mover).round, game::Level::easy))});
  store({.checked = true});
  return writes;
}

void store_match(store::Database& database, std::vector<referee::Write> writes, int match, std::int64_t due,
                 game::Random& random) {
  const MatchId id = new_match_id(due, random.bits());
  referee::Write& first = writes.front();
  referee::RoomRecord& record = first.record.value();
  referee::MatchSheet& sheet = first.sheet.value();
  record.match = sheet.id = id;
  for (int seat = 0; seat < 2; ++seat)
    record.members[seat].holder = sheet.members[seat].id =
        PlayerId{(2 * (match % (kAsleep / kMatchesEach))) + seat + 1};
  record.host = record.members[0].holder;
  writes.back().progress.value().clock.due_at = due;
  writes.back().wake_at = due;

  std::string code;
  do code = play::new_code(random);
  while (database.integer("SELECT 1 FROM rooms WHERE code = ?", code));
  for (referee::Write& write : writes) {
    write.code = code;
    write.notices.clear();
    if (write.line) write.line->match = id;
    if (write.line) write.progress.reset();
    store::apply_write(database, write);
  }
}

void store_matches(const std::filesystem::path& file, std::int64_t first_due) {
  game::SeededRandom random(7);
  std::vector<std::vector<referee::Write>> played(40);
  std::ranges::generate(played, [&] { return writes_of_match(random); });
  store::Database database = store::open_for_writing(file);
  database.run_script("PRAGMA synchronous = OFF; PRAGMA cache_size = -400000");
  database.transaction([&] {
    for (int player = 1; player <= 2 * kAsleep / kMatchesEach; ++player) {
      if (!store::register_player(database, {.new_secret = secret_of(player)})) throw std::runtime_error("no player");
    }
    for (int match = 0; match < kAsleep; ++match)
      store_match(database, played[match % played.size()], match, due_at(match, first_due), random);
  });
}

/// It takes posts and never answers, like a dead one.
class SilentService {
 public:
  SilentService() {
    sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    socklen_t size = sizeof address;
    auto* any = reinterpret_cast<sockaddr*>(&address);
    const timeval patience{.tv_sec = 30};
    if (bind(socket_, any, size) != 0 || listen(socket_, 64) != 0 || getsockname(socket_, any, &size) != 0 ||
        setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience) != 0)
      throw std::runtime_error("there is no port");
    origin = fmt::format("http://127.0.0.1:{}", ntohs(address.sin_port));
  }
  SilentService(const SilentService&) = delete;
  SilentService& operator=(const SilentService&) = delete;
  ~SilentService() { close(socket_); }

  Stopwatch::time_point await_post() const {
    const int connection = accept(socket_, nullptr, nullptr);
    char first = 0;
    if (connection < 0 || read(connection, &first, 1) != 1) throw std::runtime_error("no notice came");
    close(connection);
    return Stopwatch::now();
  }

  std::string origin;

 private:
  int socket_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
};

struct AtRest {
  double start_ms = 0;
  double mib = 0;
};

AtRest measure_rest(Server& server) {
  std::vector<double> starts;
  for (int i = 0; i < 9; ++i) {
    server.process().signal(SIGTERM);
    server.process().status();
    const auto began = Stopwatch::now();
    server.restart();
    starts.push_back(ms_since(began));
  }
  std::this_thread::sleep_for(2s);
  const std::string status = read_file(fmt::format("/proc/{}/status", server.process().id()));
  return {percentile(starts, 0.5), std::stod(status.substr(status.find("VmRSS:") + 6)) / 1024};
}

double list_ms(const Server& server) {
  std::vector<double> times;
  for (int player = 3; player < 103; ++player) {
    const auto began = Stopwatch::now();
    if (Asker(server, player).welcome.listed_size() != kMatchesEach) throw std::runtime_error("a list is not whole");
    times.push_back(ms_since(began));
  }
  return percentile(times, 0.5);
}

/// Restarts the server with its date a few seconds before that time, and gives when the time comes.
Stopwatch::time_point travel_to(Server& server, std::int64_t time) {
  const std::int64_t soon = unix_seconds() + 4;
  server.add_flags({"--clock-ahead", std::to_string(time - soon)});
  server.restart();
  return Stopwatch::now() + (std::chrono::system_clock::from_time_t(soon) - std::chrono::system_clock::now());
}

/// Until no match has a deadline up to that time.
Stopwatch::time_point await_deadlines(const Server& server, std::int64_t time) {
  store::Database database = store::open_for_reading(server.data() / "rummi.db");
  if (!eventually(
          [&] { return !database.integer("SELECT 1 FROM rooms WHERE wake_at IS NOT NULL AND wake_at <= ?", time); }))
    throw std::runtime_error("a deadline was not acted on");
  return Stopwatch::now();
}

double live_p99_ms(const Server& server) {
  Process load({"rummi-cli", "load", "--server", server.url(), "--rooms", "20", "--seconds", "8", "--rate", "5"});
  if (load.status() != 0) throw std::runtime_error("the load failed: " + load.errors());
  return nlohmann::json::parse(load.output())["p99_ms"];
}

double ms_between(Stopwatch::time_point from, Stopwatch::time_point to) {
  return std::chrono::duration<double, std::milli>(to - from).count();
}

void run() {
  const SilentService service;
  const std::vector<std::string> flags{"--computer-pace-ms", "0", "--push-origin", service.origin};
  Server empty(flags);
  const AtRest none = measure_rest(empty);

  Server server(flags);
  server.process().signal(SIGTERM);
  server.process().status();
  const std::int64_t first_due = unix_seconds() + kHour;
  store_matches(server.data() / "rummi.db", first_due);
  sync();
  server.restart();
  const AtRest full = measure_rest(server);
  const double list = list_ms(server);
  const double quiet_p99 = live_p99_ms(server);

  // It is noon for them when the first deadline comes. They want no warnings, so the first post is for the next turn.
  const std::string noon =
      fmt::format("utc_offset_minutes: {} muted: {}", 720 - (first_due / 60 % 1440), 1U << v1::NOTICE_KIND_TIME_SHORT);
  for (int player = 1; player <= 2 * kDueAtOnce; ++player) {
    const v1::Command wish = subscription(std::to_string(player), noon, service.origin + "/");
    Asker(server, player).ask(wish);
  }
  const auto deadline = travel_to(server, first_due);
  auto posted = std::async(std::launch::async, [&] { return service.await_post(); });
  const auto acted = await_deadlines(server, first_due);
  const double notice_ms = ms_between(acted, posted.get());

  const auto rush = travel_to(server, first_due + kHour);
  auto busy_p99 = std::async(std::launch::async, [&] { return live_p99_ms(server); });
  const double rush_ms = ms_between(rush, await_deadlines(server, first_due + kHour));

  fmt::print(
      "empty: {:.1f} MiB, {:.0f} ms to start; with the matches: {:.1f} MiB, {:.0f} ms; live turns with none due: "
      "{:.1f} ms\n",
      none.mib, none.start_ms, full.mib, full.start_ms, quiet_p99);
  const std::map<std::string, double> judged{{"mib_over_empty", full.mib - none.mib},
                                             {"memory_over_empty", full.mib / none.mib},
                                             {"start_ms_over_empty", full.start_ms - none.start_ms},
                                             {"list_ms", list},
                                             {"deadline_ms", ms_between(deadline, acted)},
                                             {"notice_ms", notice_ms},
                                             {"thousand_deadlines_ms", rush_ms},
                                             {"live_p99_ms", busy_p99.get()}};
  for (const auto& [name, value] : judged) fmt::print("figure days.{} {}\n", name, value);
}

}  // namespace
}  // namespace rummi::test

int main() {
  try {
    rummi::test::run();
  } catch (const std::exception& error) {
    std::cerr << "days_bench: " << error.what() << '\n';
    return 2;
  }
}
