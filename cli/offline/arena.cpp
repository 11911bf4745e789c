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
  const game::RoundView seen = game::view_of(match, seat).round;
  const auto began = std::chrono::steady_clock::now();
  const game::Move move = bots::choose_move(match.rules, seen, level);
  tally.think_ms.push_back(std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - began).count());
  tally.hold = move.ending == game::Ending::draw && bots::holds_back(match.rules, seen, level) ? tally.hold + 1 : 0;
  tally.longest_hold = std::max(tally.longest_hold, tally.hold);
  auto turn = game::apply(match, seat, match.turn, move);
  if (!turn) {
    ++tally.illegal;
    turn = game::apply(match, seat, match.turn, {game::Ending::draw});
  }
  game::fold(match, *turn);
}

void play_round(const ArenaSettings& settings, int round, std::vector<BotTally>& tallies) {
  const int seats = static_cast<int>(settings.bots.size());
  const auto bot_in = [&](game::Seat seat) { return (index(seat) + round) % seats; };
  game::SeededRandom random(game::SeededRandom(settings.seed).bits() + (round / seats));
  game::Match match{settings.rules, seats};
  game::fold(match, game::next_deal(match, random, solver::can_open));
  for (BotTally& tally : tallies) tally.hold = 0;
  while (match.in_play()) {
    const int bot = bot_in(match.round.mover);
    play_turn(match, settings.bots[bot].level, tallies[bot]);
  }
  const game::RoundResult& result = match.results.front();
  for (int seat = 0; seat < seats; ++seat) tallies[bot_in(game::seat_at(seat))].score += result.scores[seat];
  for (const game::Seat winner : result.winners)
    tallies[bot_in(winner)].win_parts += kPartsOfWin / std::ssize(result.winners);
}

/// Half of Wilson's 95% interval, which unlike the usual one is not 0 for a bot that wins every round.
double margin_of(double rate, double rounds) {
  constexpr double kZ = 1.96;
  return kZ * std::sqrt((rate * (1 - rate) * rounds) + (kZ * kZ / 4)) / (rounds + (kZ * kZ));
}

}  // namespace

nlohmann::ordered_json arena(const ArenaSettings& settings) {
  std::atomic<int> next_round = 0;
  const auto play_some = [&] {
    std::vector<BotTally> tallies(settings.bots.size());
    for (int round = next_round++; round < settings.rounds; round = next_round++) play_round(settings, round, tallies);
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

  nlohmann::ordered_json report{{"rounds", settings.rounds}};
  const double rounds = settings.rounds;
  for (std::size_t bot = 0; bot < tallies.size(); ++bot) {
    const double rate = static_cast<double>(tallies[bot].win_parts) / kPartsOfWin / rounds;
    report["bots"].push_back({{"name", settings.bots[bot].name},
                              {"win_rate", rate},
                              {"margin", rounded(margin_of(rate, rounds), 4)},
                              {"mean_score", static_cast<double>(tallies[bot].score) / rounds},
                              {"illegal", tallies[bot].illegal},
                              {"longest_hold", tallies[bot].longest_hold},
                              {"p99_think_ms", rounded(percentile(tallies[bot].think_ms, 0.99), 3)}});
  }
  return report;
}

}  // namespace rummi::cli
