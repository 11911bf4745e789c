#include "offline/arena.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <future>

#include "bots/computer.hpp"
#include "offline/percentile.hpp"
#include "solver/solve.hpp"

namespace rummi::cli {
namespace {

/// Shares of a win are counted in whole parts, so that their sum does not depend on its order.
constexpr int kPartsOfWin = 60;

struct BotTally {
  std::int64_t win_parts = 0;
  std::int64_t score = 0;
  int illegal = 0;
  /// The turns in a row in which it has drawn although it had found a play: lately in this round, and at most.
  int hold = 0;
  int longest_hold = 0;
  std::vector<double> think_ms;

  void add(const BotTally& other) {
    win_parts += other.win_parts;
    score += other.score;
    illegal += other.illegal;
    longest_hold = std::max(longest_hold, other.longest_hold);
    think_ms.insert(think_ms.end(), other.think_ms.begin(), other.think_ms.end());
  }
};

void play_turn(game::Match& match, game::Level level, BotTally& tally) {
  const game::Seat seat = match.round.mover;
  const game::MatchView seen = game::view_of(match, seat);
  const auto began = std::chrono::steady_clock::now();
  const game::Move move = bots::choose_move(match.rules, seen, level);
  tally.think_ms.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  tally.hold =
      move.ending == game::Ending::draw && bots::holds_back(match.rules, seen.round, level) ? tally.hold + 1 : 0;
  tally.longest_hold = std::max(tally.longest_hold, tally.hold);
  auto turn = game::apply(match, seat, match.turn, move);
  if (!turn) {
    ++tally.illegal;
    turn = game::apply(match, seat, match.turn, {game::Ending::draw});
  }
  game::fold(match, *turn);
}

std::vector<game::Seat> match_winners(const game::Match& match) {
  const std::vector<int> places = game::standings(match.results, match.seats, match.rules).places;
  std::vector<game::Seat> winners;
  for (const game::Seat seat : game::all_seats(match.seats)) {
    if (places[index(seat)] == 1) winners.push_back(seat);
  }
  return winners;
}

int rounds_in_contest(const ArenaSettings& settings) { return settings.whole_matches ? settings.rules.rounds : 1; }

void play_contest(const ArenaSettings& settings, int contest, std::vector<BotTally>& tallies) {
  const int seats = static_cast<int>(settings.bots.size());
  const auto bot_in = [&](game::Seat seat) { return (index(seat) + contest) % seats; };
  game::SeededRandom random(game::SeededRandom(settings.seed).bits() + (contest / seats));
  game::Match match{settings.rules, seats};
  for (int round = 0; round < rounds_in_contest(settings); ++round) {
    game::fold(match, game::next_deal(match, random, solver::can_open));
    for (BotTally& tally : tallies) tally.hold = 0;
    while (match.in_play()) {
      const int bot = bot_in(match.round.mover);
      play_turn(match, settings.bots[bot].level, tallies[bot]);
    }
    for (const game::Seat seat : game::all_seats(seats))
      tallies[bot_in(seat)].score += match.results.back().scores[index(seat)];
  }
  const std::vector<game::Seat> winners = settings.whole_matches ? match_winners(match) : match.results.back().winners;
  for (const game::Seat winner : winners) tallies[bot_in(winner)].win_parts += kPartsOfWin / std::ssize(winners);
}

/// Half of Wilson's 95% interval, which unlike the usual one is not 0 for a bot that always wins.
double margin_of(double rate, double contests) {
  constexpr double kZ = 1.96;
  return kZ * std::sqrt((rate * (1 - rate) * contests) + (kZ * kZ / 4)) / (contests + (kZ * kZ));
}

}  // namespace

nlohmann::ordered_json arena(const ArenaSettings& settings) {
  std::atomic<int> next_contest = 0;
  const auto play_some = [&] {
    std::vector<BotTally> tallies(settings.bots.size());
    for (int contest = next_contest++; contest < settings.contests; contest = next_contest++)
      play_contest(settings, contest, tallies);
    return tallies;
  };
  std::vector<std::future<std::vector<BotTally>>> helpers;
  for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
    helpers.push_back(std::async(std::launch::async, play_some));
  }
  std::vector<BotTally> tallies = play_some();
  for (auto& helper : helpers) {
    const std::vector<BotTally> more = helper.get();
    for (std::size_t bot = 0; bot < more.size(); ++bot) tallies[bot].add(more[bot]);
  }

  nlohmann::ordered_json report{{settings.whole_matches ? "matches" : "rounds", settings.contests}};
  const double contests = settings.contests;
  const double rounds = contests * rounds_in_contest(settings);
  for (std::size_t bot = 0; bot < tallies.size(); ++bot) {
    const double rate = static_cast<double>(tallies[bot].win_parts) / kPartsOfWin / contests;
    report["bots"].push_back({{"name", settings.bots[bot].name},
                              {"win_rate", rate},
                              {"margin", rounded(margin_of(rate, contests), 4)},
                              {"mean_score", static_cast<double>(tallies[bot].score) / rounds},
                              {"illegal", tallies[bot].illegal},
                              {"longest_hold", tallies[bot].longest_hold},
                              {"p99_think_ms", rounded(percentile(tallies[bot].think_ms, 0.99), 3)}});
  }
  return report;
}

}  // namespace rummi::cli
