#include <gtest/gtest.h>

#include "kit/days.hpp"
#include "protocol/codec.hpp"
#include "store/match_tables.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

v1::ErrorCode set_days(Guest& guest, int days) {
  game::Rules wanted = guest.room().rules;
  wanted.turn_days = days;
  return guest.ask(command::set_rules(wanted));
}

/// Seat 1 lets two turns run out, and is to move again.
void let_second_seat_miss_two(DaysParty& party) {
  for (int missed = 0; missed < 2; ++missed) {
    party[0].draw();
    party.world.clock.advance(kDay);
  }
  party[0].draw();
}

TEST(OverDays, BeingAwayMeansNothing) {
  DaysParty party(2);
  party[0].disconnect();
  party.world.clock.advance(20h);
  EXPECT_EQ(party.turns_played(), 0);
  EXPECT_EQ(party[1].room().presence.pause, play::Pause::none);
  EXPECT_EQ(index(party[1].room().presence.host), 0);

  party[0].connect();
  EXPECT_EQ(party[0].clock, 4h);
  party[1].disconnect();
  party.world.clock.advance(10min);
  EXPECT_EQ(party[0].ask(command::lend_seat(1)), v1::ERROR_NOT_NOW);
  Guest stranger(party.world, "Zoe");
  EXPECT_EQ(stranger.ask(command_of("claim_seat { code: '" + party.code + "' seat: 1 }")), v1::ERROR_SEAT_KEPT);
}

TEST(OverDays, ASleepingMatchIsWokenAtItsDeadlineAndTheMoverDrawsOneTile) {
  DaysParty party(2, "boxed turn_days=2");
  party.all_go();
  EXPECT_EQ(party.world.gateway().rooms().size(), 0);
  party.world.clock.advance((2 * kDay) - 3min - 1s);
  EXPECT_EQ(party.turns_played(), 0);
  party.world.clock.advance(1s);
  EXPECT_EQ(party.turns_played(), 1);
  EXPECT_EQ(party.world.gateway().rooms().size(), 0);
  party[0].connect();
  EXPECT_EQ(party[0].round().rack.size(), 15);
  EXPECT_EQ(party[0].clock, 2 * kDay);
}

TEST(OverDays, ADraftNeverStandsByItself) {
  DaysParty party(2);
  party[0].draft("Y11 Y12 Y13");
  party.world.clock.advance(kDay);
  EXPECT_EQ(party[0].table(), "");
  EXPECT_EQ(party[0].round().rack.size(), 15);
}

TEST(OverDays, AfterTwoMissedTurnsTheMatchWaitsUntilThatPlayerMoves) {
  DaysParty party(2);
  let_second_seat_miss_two(party);
  EXPECT_EQ(party[0].clock, 0s);
  party.all_go();
  party.world.clock.advance(40 * kDay);
  EXPECT_EQ(party.turns_played(), 5);

  party[0].connect();
  party[1].connect();
  party[1].draw();
  party[0].draw();
  EXPECT_EQ(party[1].clock, kDay);
}

TEST(OverDays, TheNextPlayerHostsForOneWhoHasMissedTwoAndMayLendTheirSeat) {
  DaysParty party(2);
  party[0].disconnect();
  for (int missed = 0; missed < 2; ++missed) {
    EXPECT_EQ(index(party[1].room().presence.host), 0);
    party.world.clock.advance(kDay);
    party[1].draw();
  }
  EXPECT_EQ(index(party[1].room().presence.host), 1);
  EXPECT_EQ(party[1].ask(command::lend_seat(0)), v1::ERROR_NONE);
  party.world.clock.advance(1min);
  EXPECT_EQ(party.turns_played(), 5);
  EXPECT_EQ(index(party[1].room().presence.host), 1);

  party[0].connect();
  party[0].ask(command::take_seat_back());
  EXPECT_EQ(index(party[1].room().presence.host), 0);
}

TEST(OverDays, TheHostMayGiveAwayASeatThatHasMissedTwo) {
  DaysParty party(2);
  let_second_seat_miss_two(party);
  party[1].disconnect();
  Guest zoe(party.world, "Zoe");
  EXPECT_EQ(zoe.ask(command_of("claim_seat { code: '" + party.code + "' seat: 1 }")), v1::ERROR_NONE);
  EXPECT_EQ(party[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }")), v1::ERROR_NONE);
  EXPECT_EQ(party[0].clock, kDay);
}

TEST(OverDays, AMissedDeadlineGivesTwelveHoursFromTheStartAndOnlyOnce) {
  DaysParty party(2);
  party.all_go();
  party.world.clock.jump(3 * kDay);
  party.world.restart();
  party.world.clock.advance(11h);
  party.world.restart();
  party.world.clock.advance(1h - 1s);
  EXPECT_EQ(party.turns_played(), 0);
  party.world.clock.advance(1s);
  EXPECT_EQ(party.turns_played(), 1);
}

TEST(OverDays, AnOutageThatEndsBeforeTheDeadlineAddsNoTime) {
  DaysParty party(2);
  party.world.clock.jump(23h);
  party.restart_server();
  EXPECT_EQ(party[0].clock, 1h);
}

TEST(OverDays, ADateThatJumpsPastTheDeadlineIsAnOutage) {
  DaysParty party(2);
  party.world.clock.jump(5 * kDay);
  party.world.clock.advance(1min);
  EXPECT_EQ(party.turns_played(), 0);
  EXPECT_EQ(party[0].clock, 12h);
}

TEST(OverDays, ATurnThatBeginsAfterTheDateHasJumpedBackStillEnds) {
  DaysParty party(2);
  party.world.clock.advance(kDay);
  party.world.clock.jump(-10 * kDay);
  party[1].draw();
  party.all_go();
  party.world.clock.advance(kDay);
  EXPECT_EQ(party.turns_played(), 3);
}

TEST(OverDays, APauseHoldsTheClockAndNeverRefillsIt) {
  DaysParty party(2);
  party.world.clock.advance(kDay - 5s);
  party[1].ask(command::set_pause(true));
  party.world.clock.advance(9 * kDay);
  party.restart_server();
  party[0].ask(command::set_pause(false));
  EXPECT_EQ(party[0].clock, 5s);
  party.world.clock.advance(5s);
  EXPECT_EQ(party.turns_played(), 1);
}

TEST(OverDays, ComputersMoveAtOnceWithNobodyThereAndThroughACrash) {
  Party party(1, "family turn_days=1");
  party[0].ask(command::add_computer());
  party[0].ask(command::add_computer());
  party.start(rigged_deal({"", kHopelessRack, "B1 B1 B4 B4 B7 B7 B10 B10 B13 B13 Y2 Y2 Y5 Y5"}));
  party[0].draw();
  party.world.restart();
  party.world.settle();
  EXPECT_EQ(count(party.world.stored(party.code).match().turn), 3);
}

TEST(OverDays, ComputersDoNotPlayOnOnceEveryoneHasLeft) {
  DaysParty party(2);
  party[1].ask(command::leave_room());
  party[0].ask(command::leave_room());
  party.world.clock.advance(1h);
  EXPECT_EQ(party.world.gateway().rooms().size(), 0);
  EXPECT_EQ(party.world.disk.database().integer("SELECT count(*) FROM matches"), 0);
}

TEST(OverDays, TheNextRoundIsDealtAtOnceAndEachPlayerSaysWhenTheyHaveSeenTheLast) {
  DaysParty party(2, "family turn_days=1 rounds=2", {"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3"});
  party[0].done("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 | R1 R2 R3");
  EXPECT_EQ(party[1].round().number, 2);
  party[0].ask(command_of("mark_seen { rounds: 7 }"));
  party.restart_server();
  EXPECT_EQ(party[0].room().rounds_seen, 1);
  EXPECT_EQ(party[1].room().rounds_seen, 0);
}

TEST(OverDays, ARematchWaitsForEveryoneAndThenStartsWithNobodyThere) {
  DaysParty party(2, "family turn_days=1 rounds=1", {"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3"});
  party[1].disconnect();
  party[0].done("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 | R1 R2 R3");
  party[0].ready();
  party.all_go();
  party[1].connect();
  EXPECT_EQ(party[1].room().phase(), play::Phase::finished);
  EXPECT_TRUE(party[1].room().presence.ready.has(game::Seat{}));
  party[1].ready();
  EXPECT_EQ(party[1].room().phase(), play::Phase::playing);
}

TEST(Pace, ALiveMatchThatWaitsCanBeFinishedOverDaysAndHistorySaysSo) {
  DaysParty party(2, "family rounds=1");
  party[0].draw();
  party[1].disconnect();
  party.world.clock.advance(5min);
  ASSERT_EQ(party[0].room().presence.pause, play::Pause::waiting);
  EXPECT_EQ(set_days(party[0], 3), v1::ERROR_NONE);
  EXPECT_EQ(party[0].room().presence.pause, play::Pause::none);
  EXPECT_EQ(party[0].clock, 3 * kDay);
  EXPECT_EQ(
      store::read_sheet(party.world.disk.database(), party.world.stored(party.code).record().match).rules.turn_days, 3);
}

TEST(Pace, TurnsThatWereMissedInLivePlayDoNotCountOverDays) {
  DaysParty party(2, "family rounds=1");
  for (int missed = 0; missed < 2; ++missed) {
    party[0].draw();
    party.world.clock.advance(2min);
  }
  party[0].draw();
  set_days(party[0], 1);
  EXPECT_EQ(party[1].clock, kDay);
}

TEST(Pace, OnlyTheHostChangesItAndNoOtherOptionWithIt) {
  DaysParty party(2);
  EXPECT_EQ(set_days(party[1], 2), v1::ERROR_NOT_HOST);
  EXPECT_EQ(party[0].ask(command::set_rules(rules("family turn_days=2 rounds=1 forced_draws=automatic"))),
            v1::ERROR_MATCH_BEGUN);
}

TEST(Pace, ToLowerItNeedsEveryoneAndNeverAddsTime) {
  DaysParty party(2, "family turn_days=5");
  party[1].disconnect();
  EXPECT_EQ(set_days(party[0], 2), v1::ERROR_NOT_ALL_HERE);
  party[1].connect();
  set_days(party[0], 3);
  EXPECT_EQ(party[0].clock, 3 * kDay);
  party.world.clock.advance((3 * kDay) - 40s);
  set_days(party[0], 2);
  EXPECT_EQ(party[0].clock, 40s);
  set_days(party[0], 0);
  EXPECT_EQ(party[0].clock, 40s);
  party[0].draw();
  EXPECT_EQ(party[0].clock, 120s);
}

TEST(ForcedDraws, AMoverWithNoPlayDrawsAtOnceAndEveryoneSeesWhy) {
  for (const char* pace : {"family forced_draws=automatic", "family forced_draws=automatic turn_days=1"}) {
    DaysParty party(2, pace, {"Y11 Y12 Y13", kHopelessRack});
    EXPECT_EQ(party.turns_played(), 0);
    party[0].draw();
    ASSERT_EQ(party[0].room().log.size(), 2);
    EXPECT_FALSE(party[0].room().log[0].turn.automatic);
    EXPECT_EQ(party[0].room().log[1].turn, (game::Turn{game::seat_at(1), game::Ending::draw, {}, 1, true}));
    party.restart_server();
    EXPECT_TRUE(party[1].room().log.at(1).turn.automatic);
  }
}

TEST(ForcedDraws, DoNotEndARunOfTimeOuts) {
  referee::SavedRoom saved{
      {.rules = {rules("family turn_days=1 forced_draws=automatic")}, .members = {{}, {}}, .match = MatchId{1}},
      {{rigged_deal({"", ""})}}};
  for (const bool automatic : {false, true, false}) {
    saved.journal.push_back(
        {game::Turn{game::seat_at(0), automatic ? game::Ending::draw : game::Ending::time_out, {}, 1, automatic}});
    saved.journal.push_back({game::Turn{game::seat_at(1), game::Ending::draw, {}, 1}});
    EXPECT_EQ(referee::RoomState::replayed(saved)->has_missed_two(game::Seat{}), saved.journal.size() == 7);
  }
}

}  // namespace
}  // namespace rummi::test
