// People who come to a room with no seat in it, and what a host can do for one seat.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

/// Beto is away, and Zoe has asked for his seat.
class SeatClaim : public testing::Test {
 protected:
  SeatClaim() {
    party_.start(rigged_deal({"", "Y11 Y12 Y13", ""}));
    rack_ = party_[1].round().rack;
    party_[1].disconnect();
    zoe_.connect();
    EXPECT_EQ(claim(1), v1::ERROR_NONE);
  }

  v1::ErrorCode claim(int seat) {
    return zoe_.ask(command_of("claim_seat { code: '" + party_.code + "' seat: " + std::to_string(seat) + " }"));
  }
  v1::ErrorCode come_in() { return zoe_.ask(command_of("join_room { code: '" + party_.code + "' returning: true }")); }
  v1::ErrorCode take_back() {
    return party_[1].ask(command_of("join_room { code: '" + party_.code + "' returning: true take_back: true }"));
  }
  v1::ErrorCode give(int by) { return party_[by].ask(command_of("give_seat { seat: 1 name: 'Zoe' }")); }

  Party party_{3, "family"};
  Guest zoe_{party_.world, "Zoe"};
  game::Tiles rack_;
};

TEST_F(SeatClaim, ShowsNothingUntilTheHostGivesTheSeat) {
  EXPECT_EQ(party_[0].room().presence.claims.at(0).name, "Zoe");
  EXPECT_EQ(come_in(), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(give(2), v1::ERROR_NOT_HOST);
  EXPECT_EQ(give(0), v1::ERROR_NONE);
  party_.restart_server();
  EXPECT_FALSE(party_[1].in_room()) << "a seat is never taken back unasked";
  EXPECT_EQ(party_[1].dismissal, v1::ERROR_SEAT_GIVEN);
  zoe_.connect();
  EXPECT_EQ(come_in(), v1::ERROR_NONE);
  EXPECT_EQ(take_back(), v1::ERROR_NONE);
  EXPECT_EQ(party_[1].round().rack, rack_) << "a short absence never costs a seat";
  EXPECT_EQ(zoe_.dismissal, v1::ERROR_SEAT_TAKEN_BACK);
  EXPECT_EQ(come_in(), v1::ERROR_SEAT_TAKEN_BACK);
}

TEST_F(SeatClaim, HandsOverTheRackForGoodOnceTheAbsenceIsLong) {
  party_.world.clock.advance(119s);
  claim(1);
  party_.world.clock.advance(2s);
  claim(1);
  EXPECT_EQ(give(0), v1::ERROR_NONE);
  EXPECT_EQ(come_in(), v1::ERROR_NONE);
  EXPECT_EQ(zoe_.round().rack, rack_);
  EXPECT_EQ(party_[0].room().players[1].name, "Zoe");
  party_[1].connect();
  EXPECT_FALSE(party_[1].in_room());
  EXPECT_EQ(party_[1].welcome.name(), "Beto");
}

TEST(MissedTurns, DoNotPassToTheSeatsNextHolderEvenAfterARestart) {
  Party party(3, "family turn_seconds=60");
  party.start(rigged_deal({"", "", ""}));
  party[0].draw();
  party[1].disconnect();
  for (int lap = 0; lap < 2; ++lap) {
    party.world.clock.advance(60s);
    ASSERT_EQ(party[2].draw(), v1::ERROR_NONE);
    if (lap == 0) party[0].draw();
  }
  ASSERT_TRUE(party[0].room().presence.idle.has(game::seat_at(1)));
  Guest& zoe = party.guests.emplace_back(party.world, "Zoe");
  zoe.ask(command_of("claim_seat { code: '" + party.code + "' seat: 1 }"));
  ASSERT_EQ(party[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }")), v1::ERROR_NONE);
  EXPECT_TRUE(party[0].room().presence.idle.empty());
  party[0].draw();
  EXPECT_EQ(party[0].round().mover, game::seat_at(1)) << "her first turn is waited for";
  party.restart_server();
  EXPECT_TRUE(party[0].room().presence.idle.empty());
}

TEST_F(SeatClaim, CannotBeForSomeoneWhoIsThereOrBeRepeatedAfterANo) {
  EXPECT_EQ(claim(2), v1::ERROR_SEAT_IN_USE);
  EXPECT_EQ(claim(3), v1::ERROR_NO_SUCH_SEAT);
  EXPECT_EQ(party_[0].ask(command_of("refuse_claim { name: 'Zoe' }")), v1::ERROR_NONE);
  EXPECT_THAT(party_[0].room().presence.claims, testing::IsEmpty());
  EXPECT_EQ(claim(1), v1::ERROR_CLAIM_REFUSED);
  zoe_.ask(command_of("claim_seat { withdrawn: true code: '" + party_.code + "' }"));
  EXPECT_EQ(claim(1), v1::ERROR_NONE);
  EXPECT_EQ(zoe_.replies.back().asked().name(), "Ana");
}

TEST(Latecomer, GetsAComputersSeatOnlyBetweenRoundsAndHistorySaysSo) {
  Party party(2, "boxed rounds=2");
  party[0].ask(command::add_computer());
  party.start();
  Guest& zoe = party.guests.emplace_back(party.world, "Zoe");
  zoe.ask(command::join_room(party.code, true));
  const v1::Command gift = command_of("give_seat { seat: 2 name: 'Zoe' }");
  EXPECT_EQ(party[0].ask(gift), v1::ERROR_NOT_NOW);
  party.play_round();
  EXPECT_EQ(party[0].ask(gift), v1::ERROR_NONE);
  EXPECT_EQ(zoe.room().seat, game::seat_at(2));
  party.play_match();
  party[0].ask(command::list_history(0));
  const v1::Player& third = party[0].replies.back().history().matches(0).players(2);
  EXPECT_EQ(third.name(), "Zoe");
  EXPECT_EQ(third.from_round(), 2);
  zoe.ask(command::list_history(0));
  EXPECT_TRUE(zoe.replies.back().history().matches(0).stood_in());
  zoe.ask(command::ask_standings());
  EXPECT_EQ(zoe.replies.back().standings().rows_size(), 0);
}

TEST(Handicap, LengthensOneSeatsTurnAndGivesItAloneHints) {
  Party party(2, "boxed");
  const v1::Command help = command_of("set_handicap { seat: 1 extra_seconds: 30 may_hint: true }");
  EXPECT_EQ(party[1].ask(help), v1::ERROR_NOT_HOST);
  EXPECT_EQ(party[0].ask(help), v1::ERROR_NONE);
  party.start(rigged_deal({"", ""}));
  EXPECT_EQ(party[1].clock, 60s);
  EXPECT_EQ(party[0].ask(command::take_hint(party[0].room().match.turn)), v1::ERROR_NO_HINTS);
  party[0].draw();
  EXPECT_EQ(party[0].clock, 90s);
  party.world.clock.advance(89s);
  EXPECT_EQ(party[1].ask(command::take_hint(party[1].room().match.turn)), v1::ERROR_NONE);
  party.world.clock.advance(1s);
  EXPECT_EQ(party[1].round().rack.size(), 17);
}

TEST(Handicap, ThatIsGivenDuringATurnLengthensThatTurnOnce) {
  Party party(2, "boxed");
  party.start(rigged_deal({"", ""}));
  party[0].draw();
  party.world.clock.advance(50s);
  for (const std::string seconds : {"30", "0", "30"}) {
    party[0].ask(command_of("set_handicap { seat: 1 extra_seconds: " + seconds + " }"));
    EXPECT_EQ(party[1].clock, 40s);
  }
  party.world.clock.advance(39s);
  EXPECT_TRUE(party[1].room().may_move());
  party.world.clock.advance(1s);
  EXPECT_FALSE(party[1].room().may_move());
}

TEST(Nudge, WorksOnceInATurnForEachPlayer) {
  Party party(3, "boxed");
  party.start(rigged_deal({"", "", ""}));
  const v1::Command nudge = command::say(v1::PHRASE_NUDGE);
  EXPECT_EQ(party[2].ask(nudge), v1::ERROR_NONE);
  EXPECT_EQ(party[2].ask(nudge), v1::ERROR_ALREADY_NUDGED);
  EXPECT_EQ(party[1].ask(nudge), v1::ERROR_NONE);
  party[0].draw();
  EXPECT_EQ(party[2].ask(nudge), v1::ERROR_NONE);
}

TEST(Peek, ShowsARoomWithoutTakingASeatAndCountsWrongCodes) {
  Party party(2, "boxed");
  Guest zoe(party.world, "Zoe", "", {"203.0.113.1", false});
  const v1::Command peek = command_of("peek { room: '" + party.code + "' }");
  EXPECT_EQ(zoe.ask(peek), v1::ERROR_NONE);
  EXPECT_EQ(zoe.replies.back().preview().players(1).name(), "Beto");
  EXPECT_EQ(party[0].room().seats(), 2);
  for (int tries = 0; tries < Limits().wrong_codes.at_once; ++tries)
    EXPECT_EQ(zoe.ask(command_of("peek { room: 'AAAAAA' }")), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(zoe.ask(peek), v1::ERROR_TOO_MANY_WRONG_CODES);
}

TEST_F(SeatClaim, ForTheHostsSeatIsNotTheNextPlayersToGiveDuringAShortAbsence) {
  party_[0].disconnect();
  claim(0);
  EXPECT_FALSE(zoe_.replies.back().has_asked());
  EXPECT_EQ(party_[2].ask(command_of("give_seat { seat: 0 name: 'Zoe' }")), v1::ERROR_NOT_HOST);
}

TEST_F(SeatClaim, CanBeTakenBack) {
  zoe_.ask(command_of("claim_seat { withdrawn: true code: '" + party_.code + "' }"));
  EXPECT_THAT(party_[0].room().presence.claims, testing::IsEmpty());
  EXPECT_NE(give(0), v1::ERROR_NONE);
}

TEST_F(SeatClaim, CanBeUndoneOnlyWhileTheAbsenceIsShort) {
  party_.world.clock.advance(100s);
  EXPECT_EQ(give(0), v1::ERROR_NONE);
  party_.world.clock.advance(20s);
  party_[1].connect();
  EXPECT_EQ(take_back(), v1::ERROR_SEAT_GIVEN);
  EXPECT_EQ(party_[1].replies.back().error().argument(), 0);
}

TEST_F(SeatClaim, EndsWhenItsAskerGoesOrRemovesTheirName) {
  for (const bool erased : {false, true}) {
    EXPECT_EQ(claim(1), v1::ERROR_NONE);
    erased ? static_cast<void>(zoe_.ask(command::remove_name())) : zoe_.disconnect();
    EXPECT_THAT(party_[0].room().presence.claims, testing::IsEmpty());
    EXPECT_EQ(give(0), v1::ERROR_NOT_NOW);
    zoe_.connect();
  }
}

TEST_F(SeatClaim, ThatWasRefusedTakesNoPlace) {
  for (int others = 0; others <= Limits().seat_claims; ++others) {
    const std::string name = "Otra " + std::to_string(others);
    EXPECT_EQ(party_.guests.emplace_back(party_.world, name)
                  .ask(command_of("claim_seat { seat: 1 code: '" + party_.code + "' }")),
              v1::ERROR_NONE);
    party_[0].ask(command_of("refuse_claim { name: '" + name + "' }"));
  }
}

}  // namespace rummi::test
