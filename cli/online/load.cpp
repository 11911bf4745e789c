#include "online/load.hpp"

#include <sys/resource.h>

#include <iostream>

#include "offline/percentile.hpp"

namespace rummi::cli {
namespace {

using namespace std::chrono_literals;
using Kind = LoadRoom::Kind;

/// Their connections stay within what a server takes from one address before it has read their requests.
constexpr int kSeatedAtOnce = 20;

void allow_many_sockets() {
  rlimit files{};
  if (getrlimit(RLIMIT_NOFILE, &files) != 0) return;
  files.rlim_cur = files.rlim_max;
  setrlimit(RLIMIT_NOFILE, &files);
}

class Load {
 public:
  explicit Load(const LoadSettings& settings) : settings_(settings) {}

  void seat() {
    for (int made = 0; made < settings_.rooms + settings_.expert_rooms + settings_.idle_rooms; ++made) {
      const int extra = made - settings_.rooms;
      rooms_.push_back(make_room(extra < 0                        ? Kind::paced
                                 : extra < settings_.expert_rooms ? Kind::experts
                                                                  : Kind::idle));
      wait_until_started(made + 1 - kSeatedAtOnce);
    }
    wait_until_started(static_cast<int>(rooms_.size()));
    // For the last snapshots, which are no part of the measure.
    loop_.run_until([] { return false; }, 200ms);
  }

  /// Each room has its slots, a draft or a turn each, and all are evenly spread in time.
  void play() {
    tally_ = {.started = tally_.started, .errors = tally_.errors, .first_error = tally_.first_error};
    const std::int64_t rooms = settings_.rooms;
    const int slots_in_turn = settings_.drafts + 1;
    const std::int64_t slots =
        static_cast<std::int64_t>(settings_.seconds * settings_.rate * settings_.rooms) * slots_in_turn;
    const std::chrono::duration<double> interval(1 / (settings_.rate * settings_.rooms * slots_in_turn));
    const auto began = LoadClock::now();
    for (std::int64_t slot = 0; slot < slots; ++slot) {
      const auto wait = began + (interval * static_cast<double>(slot)) - LoadClock::now();
      if (wait > 0s || slot % 64 == 0) loop_.run_for(std::chrono::duration_cast<std::chrono::microseconds>(wait));
      std::unique_ptr<LoadRoom>& room = rooms_[slot % rooms];
      if (room->gone()) room = make_room(Kind::paced);
      // The rooms' turns are staggered, or all would draft together and then all commit together.
      const bool ends_turn = ((slot / rooms) + (slot % rooms)) % slots_in_turn == 0;
      ends_turn ? room->take_turn() : room->show_draft();
    }
    const auto waiting = [&] { return std::ranges::count_if(rooms_, &LoadRoom::waiting); };
    const auto drafts_arrived = [&] { return tally_.drafts_seen == tally_.drafts_sent * (kLoadSeats - 1); };
    for (int waits = 0; waits < 500 && (waiting() > 0 || !drafts_arrived()); ++waits) loop_.run_for(10ms);
    if (!drafts_arrived()) tally_.fail("a draft never arrived");
    for (auto left = waiting(); left > 0; --left) tally_.fail("a turn never arrived");
  }

  nlohmann::ordered_json report() const {
    if (tally_.errors > 0) std::cerr << "The first error: " << tally_.first_error << ".\n";
    const double received = static_cast<double>(std::max<std::int64_t>(1, tally_.turns) * kLoadSeats);
    nlohmann::ordered_json figures{{"turns", tally_.turns},
                                   {"errors", tally_.errors},
                                   {"p50_ms", rounded(percentile(tally_.delays_ms, 0.5), 2)},
                                   {"p99_ms", rounded(percentile(tally_.delays_ms, 0.99), 2)},
                                   {"bytes_per_turn", rounded(static_cast<double>(tally_.bytes) / received, 1)},
                                   {"matches", tally_.matches}};
    if (settings_.drafts > 0) {
      figures["drafts"] = tally_.drafts_sent;
      figures["drafts_seen"] = tally_.drafts_seen;
    }
    if (settings_.expert_rooms > 0) figures["expert_turns"] = tally_.expert_turns;
    if (settings_.idle_rooms > 0) {
      figures["timeouts"] = tally_.lateness_ms.size();
      figures["latest_timeout_ms"] = rounded(percentile(tally_.lateness_ms, 1), 2);
    }
    return figures;
  }

 private:
  std::unique_ptr<LoadRoom> make_room(Kind kind) {
    return std::make_unique<LoadRoom>(loop_, settings_.server, settings_.rules, kind,
                                      settings_.churn && kind == Kind::paced, tally_);
  }

  void wait_until_started(int rooms) {
    const bool in_time = loop_.run_until([&] { return tally_.started >= rooms || tally_.errors > 0; }, 30s);
    if (tally_.errors > 0) throw std::runtime_error("the players could not be seated: " + tally_.first_error);
    if (!in_time) throw std::runtime_error("the players could not be seated: the server is too slow");
  }

  const LoadSettings& settings_;
  Loop loop_;
  LoadTally tally_;
  std::vector<std::unique_ptr<LoadRoom>> rooms_;
};

}  // namespace

nlohmann::ordered_json load(const LoadSettings& settings) {
  allow_many_sockets();
  Load run(settings);
  run.seat();
  std::cerr << "measuring\n";
  run.play();
  std::cerr << "measured\n";
  return run.report();
}

}  // namespace rummi::cli
