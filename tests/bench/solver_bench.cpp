// The solver beside an integer program, and on the worst positions that we can find.
//   solver_bench ILP_PROGRAM

#include <fmt/format.h>
#include <sys/resource.h>

#include <chrono>
#include <iostream>
#include <numeric>

#include "bots/computer.hpp"
#include "game/options.hpp"
#include "kit/notation.hpp"
#include "kit/process.hpp"
#include "offline/percentile.hpp"
#include "solver/explain.hpp"
#include "solver/simplest.hpp"
#include "solver/tidy.hpp"

namespace rummi::test {
namespace {

using cli::percentile;
using solver::Goal;
using Times = std::vector<double>;

constexpr double kMostMicros = 100'000;

double mean(const Times& times) { return std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()); }

/// On the thread's own clock, which a busy machine does not stretch.
auto timed(Times& times, const auto& work) {
  const std::clock_t began = std::clock();
  auto result = work();
  times.push_back(static_cast<double>(std::clock() - began) * 1e6 / CLOCKS_PER_SEC);
  return result;
}

void race(const std::string& ilp_program, const std::string& kind) {
  std::string input;
  Times ours;
  std::vector<std::size_t> laid;
  for (const nlohmann::json& line : cases("solve")) {
    if (line["kind"] != kind) continue;
    input += line.dump() + "\n";
    const game::Position position = opened("family", line["table"].get<std::string>(), line["rack"].get<std::string>());
    laid.push_back(timed(ours, [&] { return solver::solve(position, Goal::tiles); }).laid.size());
  }
  Process baseline({ilp_program}, input);
  if (baseline.status() != 0) throw std::runtime_error("the baseline failed: " + baseline.errors());
  Times theirs;
  for (const nlohmann::json& line : json_lines(baseline.output())) {
    if (line["tiles"] != laid.at(theirs.size())) throw std::runtime_error("the two solvers disagree");
    theirs.push_back(line["micros"]);
  }
  fmt::print("{}: mean {:.0f} µs, 99th percentile {:.0f} µs\n", kind, mean(ours), percentile(ours, 0.99));
  fmt::print("figure solver.{}_mean_times_faster {}\n", kind, mean(theirs) / mean(ours));
  fmt::print("figure solver.{}_p99_times_faster {}\n", kind, percentile(theirs, 0.99) / percentile(ours, 0.99));
}

/// Every position of some rounds, with 2 to 6 players of every level.
std::vector<game::Position> from_play(int rounds, const std::function<game::Rules(game::Random&)>& choose_rules) {
  game::SeededRandom random(2026);
  std::vector<game::Position> positions;
  for (int round = 0; round < rounds; ++round) {
    game::Match match{choose_rules(random), game::kFewestSeats + (round % 5)};
    std::vector<game::Level> levels(match.seats);
    for (game::Level& level : levels) level = game::kLevels[random.below(game::kLevels.size())];
    for (fold(match, next_deal(match, random, solver::can_open)); match.in_play();) {
      const game::Seat seat = match.round.mover;
      const game::RoundView seen = view_of(match, seat).round;
      positions.push_back(position_of(match.rules, seen, seat));
      fold(match, *apply(match, seat, match.turn, bots::choose_move(match.rules, seen, levels[index(seat)])));
    }
  }
  return positions;
}

game::Rules any_options(game::Random& random) {
  game::Rules rules;
  for (const game::Option& option : game::options()) {
    option.set(rules, option.lowest + random.below(option.highest - option.lowest + 1));
  }
  return rules;
}

/// Any part of the 160 tiles on the table and any part of the rest on the rack, under any options.
std::vector<game::Position> far_fetched(int count) {
  game::SeededRandom random(2027);
  std::vector<game::Position> positions;
  for (int made = 0; made < count; ++made) {
    game::Tiles box = game::all_tiles(game::kMostSeats);
    random.shuffle(box);
    const game::Tiles some(box.begin(), box.begin() + random.below(box.size()));
    game::Position position{any_options(random), random.below(2) == 0,
                            solver::solve({{}, true, {}, some}, Goal::tiles).after};
    position.rack = game::without(box, game::tiles_of(position.table));
    random.shuffle(position.rack);
    position.rack.erase(position.rack.begin() + 1 + random.below(position.rack.size()), position.rack.end());
    positions.push_back(std::move(position));
  }
  return positions;
}

/// It gives the milliseconds of the slowest.
double survey(const std::string& title, const std::vector<game::Position>& positions, double most_inexact) {
  Times solving;
  Times tidying;
  double inexact = 0;
  for (const game::Position& position : positions) {
    for (const Goal goal : {Goal::tiles, Goal::points}) {
      const solver::Play play = timed(solving, [&] { return solver::solve(position, goal); });
      const solver::Play tidy = timed(tidying, [&] { return solver::tidy(position, goal, play); });
      if (!play.laid.empty() && (judge(position, play.after) || judge(position, tidy.after))) {
        throw std::runtime_error("a play is not legal");
      }
      inexact += play.exact ? 0 : 1;
      if (solving.back() > kMostMicros) {
        fmt::print("too slow: {} with {}\n", game::to_text(position.table), game::to_text(position.rack));
      }
    }
  }
  inexact /= static_cast<double>(solving.size());
  fmt::print(
      "{}, {} positions: mean {:.0f} µs, slowest {:.1f} ms, {:.2f}% not proved best; tidying at most {:.1f} ms\n",
      title, positions.size(), mean(solving), percentile(solving, 1) / 1000, 100 * inexact,
      percentile(tidying, 1) / 1000);
  if (inexact > most_inexact) throw std::runtime_error("more plays than promised are not proved best");
  return percentile(solving, 1) / 1000;
}

/// The simplest of the largest plays, beside the tidy one.
void survey_simplest(const std::vector<game::Position>& positions) {
  constexpr std::size_t kOneIn = 10;
  Times tidying;
  Times simplifying;
  double tidy_moves = 0;
  double moves = 0;
  double proved = 0;
  for (std::size_t i = 0; i < positions.size(); i += kOneIn) {
    const game::Position& position = positions[i];
    if (solver::has_no_play(position)) continue;
    const game::Table table = solver::numbered(position.table);
    const solver::Play tidy = timed(tidying, [&] { return solver::best_tidy_play(position, Goal::tiles); });
    const solver::WorkedPlay play = timed(simplifying, [&] { return solver::largest_play(position, table); });
    if (play.steps.empty() || judge(position, sets_of(play.steps.back().table)))
      throw std::runtime_error("a simplest play is not legal");
    tidy_moves += solver::explain(position, table, tidy.after).moves;
    moves += play.moves;
    proved += play.fewest ? 1 : 0;
  }
  fmt::print("simplest plays: {:.2f} times the moves of tidy ones in {:.1f} times as long; {:.0f}% proved fewest\n",
             moves / tidy_moves, mean(simplifying) / mean(tidying),
             100 * proved / static_cast<double>(simplifying.size()));
}

double peak_megabytes() {
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

void run(const std::string& ilp_program) {
  race(ilp_program, "classic");
  race(ilp_program, "six");
  const auto family = from_play(200, [](game::Random&) { return rules("family"); });
  const auto boxed = from_play(200, [](game::Random&) { return rules("boxed"); });
  const auto house = from_play(200, any_options);
  std::map<std::string, std::vector<game::Position>> by_house_rule;
  for (const char* text :
       {"family one_after_13=true", "family joker_sets=locked", "modern one_after_13=true joker_sets=locked"})
    by_house_rule[text] = from_play(200, [=](game::Random&) { return rules(text); });
  const auto odd = far_fetched(20'000);
  const double before = peak_megabytes();
  Times slowest{survey("family play", family, 0), survey("boxed play", boxed, 0.01)};
  for (const auto& [title, positions] : by_house_rule) slowest.push_back(survey(title, positions, 0.01));
  slowest.push_back(survey("play under random options", house, 0.01));
  slowest.push_back(survey("far-fetched", odd, 1));
  fmt::print("figure solver.slowest_ms {}\n", std::ranges::max(slowest));
  fmt::print("figure solver.memory_growth_mb {}\n", peak_megabytes() - before);
  survey_simplest(family);
}

}  // namespace
}  // namespace rummi::test

int main(int argc, char** argv) {
  try {
    if (argc != 2) throw std::runtime_error("give the path of the baseline's program");
    rummi::test::run(std::filesystem::absolute(argv[1]));
  } catch (const std::exception& error) {
    std::cerr << "solver_bench: " << error.what() << '\n';
    return 2;
  }
}
