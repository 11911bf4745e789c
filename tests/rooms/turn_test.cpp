// Each row of "how the turn ends" in docs/rules.md, on a fake clock.

#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

struct PresetClock {
  const char* preset;
  std::chrono::seconds turn;
  int penalty;

  friend std::ostream& operator<<(std::ostream& out, const PresetClock& clock) { return out << clock.preset; }
};

class TurnEnds : public testing::TestWithParam<PresetClock> {
 protected:
  TurnEnds() { party_.start(rigged_deal({"Y11 Y12 Y13", "", ""}, "J")); }

  void pass(std::chrono::milliseconds time) { party_.world.clock.advance(time); }
  int tiles_held() { return watcher_.round().rack_sizes[0]; }
  bool turn_is_over() { return watcher_.round().mover == game::seat_at(1); }

  Party party_{3, GetParam().preset};
  Guest& mover_ = party_[0];
  Guest& watcher_ = party_[1];
  std::chrono::seconds turn_ = GetParam().turn;
};

INSTANTIATE_TEST_SUITE_P(Presets, TurnEnds,
                         testing::Values(PresetClock{"family", 120s, 1}, PresetClock{"boxed", 60s, 3}));

TEST_P(TurnEnds, DoneWithALegalDraftMakesItTheTable) {
  pass(5s);
  EXPECT_EQ(mover_.done("Y11 Y12 Y13"), v1::ERROR_NONE);
  EXPECT_EQ(watcher_.table(), "Y11 Y12 Y13");
  EXPECT_EQ(tiles_held(), 11);
  EXPECT_TRUE(turn_is_over());
  EXPECT_EQ(watcher_.clock, turn_);
}

TEST_P(TurnEnds, DoneWithAnIllegalDraftIsRefusedAndTheClockGoesOn) {
  pass(turn_ - 1s);
  EXPECT_EQ(mover_.done("Y11 Y12"), v1::ERROR_INVALID_SET);
  EXPECT_FALSE(turn_is_over());
  pass(1s);
  EXPECT_TRUE(turn_is_over());
}

TEST_P(TurnEnds, DrawHoweverLateRestoresTheTableAndCostsOneTile) {
  mover_.draft("Y11 Y12 Y13");
  EXPECT_EQ(watcher_.table(), "Y11 Y12 Y13");
  pass(turn_ - 1ms);
  EXPECT_EQ(mover_.draw(), v1::ERROR_NONE);
  EXPECT_EQ(watcher_.table(), "");
  EXPECT_EQ(tiles_held(), 15);
  EXPECT_EQ(mover_.round().rack.back(), game::Tile::joker());
  EXPECT_EQ(mover_.done("Y11 Y12 Y13 J"), v1::ERROR_NOT_YOUR_TURN);
}

TEST_P(TurnEnds, TimeOutWithALegalDraftLetsItStand) {
  mover_.draft("Y11 Y12 Y13");
  pass(turn_);
  EXPECT_EQ(sets_of(watcher_.round().table), sets("Y11 Y12 Y13"));
  EXPECT_EQ(tiles_held(), 11);
}

TEST_P(TurnEnds, TimeOutWithAnIllegalDraftRestoresTheTableAndCostsThePenalty) {
  mover_.draft("Y11 Y12");
  pass(turn_);
  EXPECT_EQ(watcher_.table(), "");
  EXPECT_EQ(tiles_held(), 14 + GetParam().penalty);
}

TEST_P(TurnEnds, TimeOutWithAnUntouchedDraftCostsThePenalty) {
  pass(turn_ - 1ms);
  EXPECT_FALSE(turn_is_over());
  pass(1ms);
  EXPECT_EQ(tiles_held(), 14 + GetParam().penalty);
}

TEST_P(TurnEnds, TimeOutWhileDisconnectedCostsOneTile) {
  mover_.disconnect();
  pass(turn_);
  EXPECT_EQ(tiles_held(), 15);
}

TEST_P(TurnEnds, AMoveAfterTheEndIsRefusedAndCostsNothingMore) {
  const v1::Command late = command::end_turn(mover_.room().match.turn, {game::Ending::draw});
  pass(turn_);
  EXPECT_EQ(mover_.ask(late), v1::ERROR_STALE_TURN);
  EXPECT_EQ(tiles_held(), 14 + GetParam().penalty);
}

TEST_P(TurnEnds, AMoveThatCameInTimeCountsThoughItWaitedForTheDisk) {
  pass(turn_ - 1s);
  party_.world.disk.delay = [] { return 2s; };
  mover_.send(command::allow_spectators(false));
  mover_.send(command::end_turn(mover_.room().match.turn, {game::Ending::done, {table_of("Y11 Y12 Y13")}}));
  pass(10s);
  EXPECT_EQ(tiles_held(), 11);
}

TEST(NoClock, WaitsForEverUnlessTheMoverIsDisconnected) {
  Party party(3, "boxed turn_seconds=0");
  party.start(rigged_deal({"", "", ""}));
  party.world.clock.advance(10h);
  EXPECT_EQ(party[1].clock, 0s);
  party[0].disconnect();
  party.world.clock.advance(119s);
  EXPECT_EQ(party[1].round().rack_sizes[0], 14);
  party.world.clock.advance(1s);
  EXPECT_EQ(party[1].round().rack_sizes[0], 15);
}

TEST(Refusal, IsCodedAndChangesNothing) {
  Party party(2, "family");
  party.start(rigged_deal({"Y1 Y2 Y3", ""}));
  const play::RoomView before = party[1].room();
  const std::size_t heard = party[1].frames.size();
  v1::Command no_such_tile = command::end_turn({}, {game::Ending::done});
  no_such_tile.mutable_done()->add_sets()->set_tiles(std::string(1, game::kFaces));

  EXPECT_EQ(party[0].ask(no_such_tile), v1::ERROR_MALFORMED);
  EXPECT_EQ(party[0].ask({}), v1::ERROR_UNKNOWN_COMMAND);
  EXPECT_EQ(party[0].ask(command::end_turn(game::TurnNumber{1}, {})), v1::ERROR_STALE_TURN);
  EXPECT_EQ(party[0].done("B11 B12 B13"), v1::ERROR_NOT_YOUR_TILE);
  EXPECT_EQ(party[0].draft("B11"), v1::ERROR_NOT_YOUR_TILE);
  EXPECT_EQ(party[0].done(""), v1::ERROR_NOTHING_PLAYED);
  EXPECT_EQ(party[0].ready(), v1::ERROR_NOT_NOW);
  EXPECT_EQ(party[0].done("Y1 Y2 Y3"), v1::ERROR_OPENING_TOO_LOW);
  EXPECT_EQ(party[0].replies.back().error().argument(), 30U);
  party[0].send_frame("\xFF\xFF");
  EXPECT_EQ(party[0].last_message().reply().error().code(), v1::ERROR_MALFORMED);
  EXPECT_EQ(party[1].frames.size(), heard);

  EXPECT_EQ(party[1].draw(), v1::ERROR_NOT_YOUR_TURN);
  EXPECT_EQ(party[1].draft("K7"), v1::ERROR_NOT_YOUR_TURN);
  EXPECT_EQ(party[1].room(), before);
  EXPECT_EQ(party.world.stored(party.code).match().turn, game::TurnNumber{});
}

TEST(ComputerSeat, PlaysInViewAndWithinTheShortestClock) {
  Party party(1, "boxed turn_seconds=1");
  party[0].ask(command::add_computer());
  party.start(rigged_deal({"", "Y11 Y12 Y13 B9 B10 B11 R1 R3 R5 R7 R9 Y1 Y3 Y5"}));
  party[0].draw();
  party.world.clock.advance(200ms);
  EXPECT_EQ(party[0].room().draft.sets.size(), 1U);
  party.world.clock.advance(300ms);
  EXPECT_EQ(party[0].round().rack_sizes[1], 8);
}

}  // namespace rummi::test
