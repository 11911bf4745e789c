#include <gmock/gmock.h>

#include "kit/days.hpp"
#include "play/player/agenda.hpp"
#include "play/player/notice_switches.hpp"
#include "seat_screen.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
namespace command = protocol::command;

TEST(ComingBackOverDays, TellsWhatHappenedSinceOnesLastTurnOnAnyDeviceAndPlaysItAgain) {
  DaysParty party(3, "family turn_days=1", {"Y11 Y12 Y13", "B11 B12 B13", "R11 R12 R13"});
  party[0].done("Y11 Y12 Y13");
  party[1].done("Y11 Y12 Y13 | B11 B12 B13");
  party[2].draw();
  SeatScreen ana(party, 0);
  EXPECT_EQ(outline(ana.status().offer.story), "away.since(story.play(Beto, 3) story.draw(Carmen, 1))");
  EXPECT_EQ(ana.pointer.marked(play::Mark::changed), "B11 B12 B13");

  const play::Action show_me = ana.status().offer.actions.at(0);
  ana.pointer.lay("K1");
  EXPECT_TRUE(ana.status().offer.story.empty());
  ana.room.perform(show_me);
  EXPECT_EQ(ana.pointer.table(), "Y11 Y12 Y13");
  EXPECT_FALSE(ana.turn().can_end);
  party.world.clock.advance(2s);
  EXPECT_EQ(ana.prompt(), "story.play(Beto, 3)");
  EXPECT_EQ(ana.pointer.table(), "Y11 Y12 Y13 | B11 B12 B13");
  party.world.clock.advance(10s);
  EXPECT_EQ(ana.pointer.table(), "Y11 Y12 Y13 | B11 B12 B13 | K1");
  EXPECT_TRUE(ana.turn().can_end);
}

TEST(ComingBackOverDays, GivesWayToATurnThatEndsWhileItIsPlayedAgain) {
  DaysParty party(3, "family turn_days=1", {"Y11 Y12 Y13", "B11 B12 B13", "R11 R12 R13"});
  party[0].draw();
  party[1].done("B11 B12 B13");
  SeatScreen ana(party, 0);
  ana.room.perform(ana.status().offer.actions.at(0));
  party[2].done("B11 B12 B13 | R11 R12 R13");
  party.world.clock.advance(10s);
  EXPECT_EQ(ana.pointer.table(), "B11 B12 B13 | R11 R12 R13");
  EXPECT_TRUE(ana.turn().can_end);
}

TEST(ComingBackOverDays, AddsUpManyTurnsAndStillTellsOfOnesOwnTimeOut) {
  DaysParty party(2);
  party.world.clock.advance(kDay);
  party[1].draw();
  party.world.clock.advance(kDay);
  party[1].draw();
  SeatScreen ana(party, 0);
  EXPECT_EQ(outline(ana.status().offer.story),
            "away.meanwhile(story.own_penalty(Ana, 1) story.own_penalty(Ana, 1) away.drew(Beto, 2))");
}

TEST(ComingBackOverDays, ShowsAMissedResultUntilSomeoneHasLookedAtIt) {
  DaysParty party(2, "family turn_days=1 rounds=2", {"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3"});
  {
    SeatScreen hidden(party, 1);
    hidden.room.set_visible(false);
    party[0].done("K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 | R1 R2 R3");
  }
  for (const int shown : {1, 0}) {
    party.restart_server();
    // NOLINTNEXTLINE(misc-const-correctness): the table changes it.
    SeatScreen beto(party, 1);
    party.world.clock.advance(5s);
    EXPECT_EQ(beto.device.count(play::Cue::Kind::result_due), shown);
  }
}

TEST(ComingBackOverDays, FindsThePlanOfTheLastVisit) {
  DaysParty party(2, "family turn_days=1", {"Y11 Y12 Y13", "B11 B12 B13"});
  std::map<std::string, std::string> kept;
  {
    SeatScreen beto(party, 1);
    beto.room.turn().press_plan();
    beto.pointer.lay("B11 B12 B13");
    kept = beto.device.kept;
  }
  party.world.clock.advance(kDay);
  party.restart_server();
  SeatScreen beto(party, 1, kept);
  beto.room.turn().press_plan();
  EXPECT_EQ(beto.pointer.table(), "B11 B12 B13");
}

TEST(AutomaticDraw, DoesNotCallThePlayerToATurnThatTheyNeverGet) {
  DaysParty party(2, "family forced_draws=automatic", {"Y11 Y12 Y13", kHopelessRack});
  // NOLINTNEXTLINE(misc-const-correctness): the table changes it.
  SeatScreen beto(party, 1);
  party[0].draw();
  party.world.clock.advance(1s);
  EXPECT_EQ(beto.device.count(play::Cue::Kind::turn_began), 0);
}

TEST(PaceChoice, ProposesADayOneRoundAndAutomaticDrawsAndOutlastsAChoiceOfPreset) {
  FakeClock clock;
  FakeDevice device(clock);
  game::Rules chosen;
  play::RulesForm form(device, [&](const game::Rules& edited, const std::string& /*title*/) { chosen = edited; });
  form.choose_pace(true);
  EXPECT_EQ(chosen, rules("family turn_days=1 rounds=1 forced_draws=automatic"));
  form.choose(1);
  EXPECT_EQ(chosen, rules("boxed turn_days=1 rounds=1 forced_draws=automatic"));
  form.choose_pace(false);
  EXPECT_EQ(chosen, rules("boxed"));
}

play::ListedRoom match_of(const std::string& code, int mover, Duration left) {
  return {.code = code,
          .players = {{"Ana"}, {"Beto"}},
          .seat = game::Seat{},
          .progress = {.round = 1, .mover = game::seat_at(mover)},
          .rounds = 1,
          .turn_days = 1,
          .clock_ms = left};
}

TEST(Agenda, ListsOnesOwnTurnsMostUrgentFirstAcrossServersAndThenTheRest) {
  FakeClock clock;
  FakeDevice device(clock);
  play::Agenda agenda(device);
  agenda.take("one", {.listed = {{.code = "OPEN", .players = {{"Zoe"}}},
                                 {.code = "ASKS", .players = {{"Zoe"}}, .invited = true},
                                 match_of("WAITS", 1, 1h),
                                 match_of("SOON", 0, 9h)},
                      .requests = {{7, "Club", {"Leo"}}}});
  clock.advance(5h);
  agenda.take("two", {.listed = {match_of("LATER", 0, 5h)}});

  std::vector<std::string> keys;
  for (const play::AgendaRow& row : agenda.rows()) keys.push_back(row.key);
  EXPECT_THAT(keys, ElementsAre("SOON@one", "LATER@two", "WAITS@one", "ASKS@one", "OPEN@one", "7@one"));
  EXPECT_EQ(outline(agenda.rows()[0].detail), "table.round_of(1, 1)\nagenda.left(push.hours(4))");
  EXPECT_EQ(agenda.turns_due(), 2);
  agenda.set_present("one", "SOON");
  EXPECT_EQ(agenda.next().value().code, "LATER");
}

TEST(NoticeSwitches, CoverEveryKindButTheTest) {
  FakeClock clock;
  FakeDevice device(clock);
  EXPECT_EQ(play::muted_notices(device), 0);
  for (const play::SwitchRow& row : play::notice_switches(device)) device.remember(row.key, "false");
  EXPECT_EQ(play::muted_notices(device), (1U << v1::NOTICE_KIND_TEST) - 2);
}

}  // namespace
}  // namespace rummi::test
