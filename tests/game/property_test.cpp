// What must hold in every match, tried on random rules and random play. The seed is fixed, so a failure repeats.

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <numeric>

#include "bots/computer.hpp"
#include "game/options.hpp"
#include "protocol/journal.hpp"
#include "solver/tidy.hpp"

namespace rummi::test {
namespace {

using Check = std::function<void(const game::Match& before, const game::Event&, const game::Match& after)>;

game::Move random_move(const game::Match& match, game::Random& random) {
  const int choice = random.below(8);
  if (choice == 0) return {game::Ending::draw};
  if (choice == 1) return {game::Ending::time_out, {}, random.below(2) == 0};
  return bots::plan_turn(match.rules, view_of(match, match.round.mover).round).move;
}

/// Plays one match, and calls `check` for each of its events.
void play_random_match(const Check& check) {
  game::Rules rules;
  for (const game::Option& option : game::options())
    option.set(rules, *rc::gen::resize(100, rc::gen::inRange(option.lowest, option.highest + 1)));
  rules.rounds = 2;
  game::Match match{rules, *rc::gen::element(2, 3, 4, 5, 6)};
  game::SeededRandom random(*rc::gen::noShrink(rc::gen::resize(100, rc::gen::arbitrary<std::uint64_t>())));
  while (!match.over()) {
    const game::Event event =
        match.in_play() ? game::Event(*apply(match, match.round.mover, match.turn, random_move(match, random)))
                        : game::Event(next_deal(match, random, solver::can_open));
    const game::Match before = match;
    fold(match, event);
    check(before, event, match);
  }
}

bool holds_in_every_match(const Check& check) {
  setenv("RC_PARAMS", "seed=7866 max_success=60", 0);
  return rc::check([&] { play_random_match(check); });
}

}  // namespace

TEST(Property, NoTileIsEverMadeOrLost) {
  EXPECT_TRUE(holds_in_every_match([](const auto&, const auto&, const game::Match& match) {
    const game::TileCounts all = game::tiles_of(sets_of(match.round.table)) + game::tiles_of(match.round.racks) +
                                 game::TileCounts(match.round.pool);
    RC_ASSERT((all == game::TileCounts(game::all_tiles(match.seats))));
  }));
}

TEST(Property, ZeroSumRoundsAddUpToZero) {
  EXPECT_TRUE(holds_in_every_match([](const auto&, const auto&, const game::Match& match) {
    // Any moment's racks will do as those of a blocked round.
    game::Rules rules = match.rules;
    rules.scoring = game::Scoring::zero_sum;
    const std::vector<int> scores = score_round(match.round.racks, rules).scores;
    RC_ASSERT(std::reduce(scores.begin(), scores.end()) == 0);
  }));
}

TEST(Property, FoldingTheJournalGivesTheLiveState) {
  game::Match replayed;
  EXPECT_TRUE(holds_in_every_match([&](const game::Match& before, const game::Event& event, const game::Match& live) {
    if (before.round.number == 0) replayed = {live.rules, live.seats};
    v1::JournalEntry stored;
    RC_ASSERT(stored.ParseFromString(protocol::encode_entry(event).SerializeAsString()));
    protocol::replay(replayed, protocol::decode_entry(stored).event);
    RC_ASSERT((replayed == live));
  }));
}

TEST(Property, TheSolversPlayIsLegal) {
  EXPECT_TRUE(holds_in_every_match([](const auto&, const auto&, const game::Match& match) {
    const game::Seat mover = match.round.mover;
    const game::Position position = position_of(match.rules, view_of(match, mover).round, mover);
    for (const solver::Goal goal : {solver::Goal::tiles, solver::Goal::points}) {
      const solver::Play play = solver::solve(position, goal);
      if (play.laid.empty()) continue;
      const solver::Play tidied = solver::tidy(position, goal, play);
      RC_ASSERT(!judge(position, play.after) && !judge(position, tidied.after));
      const solver::Weights weights = weights_for(goal, match.rules);
      RC_ASSERT(weights.of(game::TileCounts(tidied.laid)) >= weights.of(game::TileCounts(play.laid)));
    }
  }));
}

}  // namespace rummi::test
