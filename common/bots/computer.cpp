#include "bots/computer.hpp"

#include "bots/casual.hpp"
#include "bots/holding.hpp"
#include "solver/steps.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

game::SeededRandom random_for(const game::RoundView& round) {
  std::uint64_t seed = round.pool_size;
  for (const game::Tile tile : round.rack) seed = game::SeededRandom(seed + tile.face()).bits();
  return game::SeededRandom(seed + round.table.size());
}

game::Sets table_wanted(const game::Position& position, const game::MatchView& match, game::Level level) {
  game::SeededRandom random = random_for(match.round);
  switch (level) {
    case game::Level::easy: return beginners_table(position);
    case game::Level::two: return regulars_table(position, random, Borrowing::one_plain_tile);
    case game::Level::three: return regulars_table(position, random, Borrowing::one_tile);
    case game::Level::medium: return regulars_table(position, random);
    case game::Level::five: return table_within(1, position, random);
    case game::Level::six: return table_within(2, position, random);
    case game::Level::seven: return table_within(4, position, random);
    case game::Level::nine: return planners_table(position, match, random);
    case game::Level::expert: return experts_table(position, match, random);
    case game::Level::hard: break;
  }
  return solver::best_tidy_play(position, solver::Goal::tiles).after;
}

}  // namespace

game::Move choose_move(const game::Rules& rules, const game::MatchView& match, game::Level level) {
  const game::RoundView& round = match.round;
  const game::Position position = game::position_of(rules, round, round.mover);
  const game::Sets after = table_wanted(position, match, level);
  if (after == position.table) return {};
  return {game::Ending::done, game::change_to(round.table, after)};
}

game::Move choose_move(const game::Rules& rules, const game::RoundView& round, game::Level level) {
  return choose_move(rules, game::MatchView{.round = round}, level);
}

bool holds_back(const game::Rules& rules, const game::RoundView& round, game::Level level) {
  // The others lay whatever they see. A play that takes too many moves is one that they do not see.
  if (level != game::Level::nine && level != game::Level::expert) return false;
  return !solver::solve(game::position_of(rules, round, round.mover), solver::Goal::tiles).laid.empty();
}

Plan plan_turn(const game::Rules& rules, const game::MatchView& match, game::Level level) {
  const game::RoundView& round = match.round;
  Plan plan{choose_move(rules, match, level)};
  if (plan.move.ending == game::Ending::draw) return plan;
  const game::Sets after = game::sets_of(game::changed(round.table, plan.move.draft));
  for (const solver::Step& step : solver::steps_to(round.table, after)) {
    plan.drafts.push_back(game::change_between(round.table, step.table));
  }
  plan.move.draft = plan.drafts.back();
  return plan;
}

Plan plan_turn(const game::Rules& rules, const game::RoundView& round, game::Level level) {
  return plan_turn(rules, game::MatchView{.round = round}, level);
}

}  // namespace rummi::bots
