#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "protocol/codec.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

/// Three people in a boxed match, with seat 0 to move.
class Absence : public testing::Test {
 protected:
  Absence() { party_.start(rigged_deal({"Y11 Y12 Y13", "", "B11 B12 B13"})); }

  void let_last_seat_time_out() {
    party_[0].draw();
    party_[1].draw();
    party_.world.clock.advance(60s);
  }

  play::Pause pause() { return party_[0].room().presence.pause; }

  Party party_{3, "boxed"};
};

TEST_F(Absence, APlayerWhoReconnectsGetsSeatRackDraftAndClockBack) {
  party_[0].draft("Y11 Y12");
  const game::Tiles rack = party_[0].round().rack;
  party_[0].disconnect();
  EXPECT_FALSE(party_[1].room().presence.connected.has(game::Seat{}));
  party_.world.clock.advance(10s);
  party_[0].connect();
  EXPECT_EQ(party_[0].round().rack, rack);
  EXPECT_EQ(party_[0].table(), "Y11 Y12");
  EXPECT_EQ(party_[0].clock, 50s);
  EXPECT_EQ(party_[0].done("Y11 Y12 Y13"), v1::ERROR_NONE);
}

TEST_F(Absence, ASecondWindowTakesTheSeatAndTheFirstIsTold) {
  Guest second(party_.world, "Ana", party_[0].secret);
  second.ask(command::join_room(party_.code));
  EXPECT_EQ(party_[0].dismissal, v1::ERROR_SEAT_TAKEN);
  EXPECT_EQ(party_[0].ask(command::end_turn({}, {})), v1::ERROR_NOT_IN_ROOM);
  EXPECT_EQ(second.draw(), v1::ERROR_NONE);
}

TEST_F(Absence, AnEmptyChairDrawsAtOnceAfterTwoTimeOutsUntilItsPlayerIsBack) {
  party_[2].disconnect();
  let_last_seat_time_out();
  let_last_seat_time_out();
  party_[0].draw();
  party_[1].draw();
  EXPECT_EQ(party_[0].round().rack_sizes[2], 17);
  party_[2].connect();
  party_[0].draw();
  party_[1].draw();
  EXPECT_TRUE(party_[2].room().may_move());
}

TEST_F(Absence, TheHostMayLendASeatThatHasTimedOutTwiceUntilItIsTakenBack) {
  let_last_seat_time_out();
  EXPECT_EQ(party_[0].ask(command::lend_seat(2)), v1::ERROR_NOT_NOW);
  let_last_seat_time_out();
  EXPECT_EQ(party_[0].ask(command::lend_seat(2)), v1::ERROR_NONE);
  party_[0].draw();
  party_[1].draw();
  EXPECT_EQ(party_[2].draw(), v1::ERROR_NOT_YOUR_TURN);
  party_.world.clock.advance(30s);
  EXPECT_TRUE(party_[0].round().opened[2]);
  EXPECT_EQ(party_[2].ask(command::take_seat_back()), v1::ERROR_NONE);
  EXPECT_FALSE(party_[0].room().players[2].lent);
}

TEST_F(Absence, TheComputerPlaysOnForOneWhoLeavesAndHistoryShowsIt) {
  party_[2].ask(command::leave_room());
  EXPECT_EQ(party_[2].ask(command::join_room(party_.code)), v1::ERROR_MATCH_BEGUN);
  party_.play_match();
  party_[2].ask(command::list_history(0));
  const play::ScoreSheet sheet = protocol::decode(party_[2].replies.back().history().matches().at(0));
  EXPECT_EQ(sheet.players[2], (play::Player{.name = "Carmen", .left = true, .look = {3, 3}, .left_in_round = 1}));
  EXPECT_FALSE(sheet.abandoned);
}

TEST_F(Absence, TheNextPlayerHostsWhileTheHostIsAwayOrOnceTheyHaveLeft) {
  party_[0].disconnect();
  party_.world.clock.advance(2min);
  EXPECT_EQ(party_[2].room().presence.host, game::seat_at(1));
  party_[0].connect();
  EXPECT_EQ(party_[2].room().presence.host, game::seat_at(0));
  party_[0].ask(command::leave_room());
  EXPECT_EQ(party_[1].ask(command::abandon_match()), v1::ERROR_NONE);
}

TEST_F(Absence, TheFirstGuestBackAfterAnOutageCannotAbandonTheMatchButTheHostCan) {
  party_.world.restart();
  party_[1].connect();
  EXPECT_EQ(party_[1].ask(command::abandon_match()), v1::ERROR_NOT_HOST);
  party_.world.clock.advance(2min);
  EXPECT_EQ(party_[1].ask(command::abandon_match()), v1::ERROR_PAUSED);
  party_[0].connect();
  EXPECT_EQ(party_[0].ask(command::abandon_match()), v1::ERROR_NONE);
}

TEST_F(Absence, AMatchWaitsWhenOnlyOneIsLeftUntilEveryoneIsBack) {
  party_[0].draw();
  party_[1].disconnect();
  EXPECT_EQ(pause(), play::Pause::none);
  party_[2].disconnect();
  party_.world.clock.advance(5h);
  party_[1].connect();
  EXPECT_EQ(pause(), play::Pause::waiting);
  party_[2].connect();
  EXPECT_EQ(pause(), play::Pause::none);
  EXPECT_EQ(party_[0].room().match.turn, game::TurnNumber{1});
}

TEST_F(Absence, AMatchGoesOnWhenAllWhoArePresentChooseNotToWait) {
  party_.world.restart();
  party_[0].connect();
  party_[1].connect();
  party_[0].ask(command::stop_waiting());
  EXPECT_EQ(pause(), play::Pause::waiting);
  party_[1].ask(command::stop_waiting());
  EXPECT_EQ(pause(), play::Pause::none);
}

TEST_F(Absence, NobodyNeedsTheConsentOfASeatThatTheComputerPlays) {
  let_last_seat_time_out();
  let_last_seat_time_out();
  party_[0].ask(command::lend_seat(2));
  party_.world.restart();
  party_[0].connect();
  party_[2].connect();
  party_[0].ask(command::stop_waiting());
  EXPECT_EQ(pause(), play::Pause::none);
}

TEST_F(Absence, AnOutageLeavesTheMoverTimeToPlay) {
  party_.world.clock.advance(59s);
  party_[0].disconnect();
  party_[1].disconnect();
  party_[1].connect();
  party_[0].connect();
  EXPECT_EQ(party_[0].clock, 15s);
}

TEST_F(Absence, AMatchWithNobodyInItLeavesMemoryAndResumesWeeksLater) {
  party_[0].done("Y11 Y12 Y13");
  for (Guest& guest : party_.guests) guest.disconnect();
  EXPECT_EQ(party_.world.gateway().rooms().occupied(), 0);
  party_.world.clock.advance(2min);
  EXPECT_EQ(party_.world.gateway().rooms().size(), 0);
  party_.world.clock.advance(std::chrono::weeks(6));
  for (Guest& guest : party_.guests) guest.connect();
  EXPECT_EQ(party_[1].table(), "Y11 Y12 Y13");
  EXPECT_EQ(party_[1].draw(), v1::ERROR_NONE);
}

TEST_F(Absence, AnAbandonedMatchKeepsItsFinishedRoundsInHistory) {
  party_.play_round();
  party_.world.clock.advance(30s);
  party_[0].ask(command::abandon_match());
  EXPECT_EQ(party_[1].room().phase(), play::Phase::lobby);
  party_[1].ask(command::list_history(0));
  const play::ScoreSheet sheet = protocol::decode(party_[1].replies.back().history().matches().at(0));
  EXPECT_TRUE(sheet.abandoned);
  EXPECT_EQ(sheet.rounds.size(), 1U);
}

}  // namespace rummi::test
