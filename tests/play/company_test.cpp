// Who sits where, as the screen shows it.

#include <gmock/gmock.h>

#include "play/room/levels.hpp"
#include "play/room/turn_log.hpp"
#include "seat_screen.hpp"

namespace rummi::test {
namespace {

std::string names_and_pictures(const play::RoomStatus& status) {
  std::string all;
  for (const play::SeatRow& seat : status.seats) all += outline(seat.name) + ":" + seat.picture + " ";
  return all;
}

}  // namespace

TEST(Computers, DifferInNameAndPictureAndKeepBothWhenALatecomerTakesASeat) {
  Party party(1, "boxed rounds=2");
  SeatScreen ana(party, 0);
  for (int added = 0; added < 3; ++added) ana.room.add_computer();
  EXPECT_EQ(names_and_pictures(ana.status()), "Ana:cat Chip:robot1 Pixel:robot2 Turbo:robot3 ");
  party.start();
  party.play_round();
  party.guests.emplace_back(party.world, "Zoe").ask(protocol::command::join_room(party.code, true));
  ana.room.perform({play::Action::Kind::give_seat, 1, "Zoe"});
  EXPECT_EQ(names_and_pictures(ana.status()), "Ana:cat Zoe:owl Pixel:robot2 Turbo:robot3 ");
}

TEST(Spectator, SitsDownWithTheLookThatTheyPickedWhileWatching) {
  Party party(1, "family");
  party.guests.emplace_back(party.world, "Zoe").ask(protocol::command::join_room(party.code, true));
  SeatScreen zoe(party, 1);
  zoe.room.set_look({2, 5});
  zoe.room.perform({play::Action::Kind::take_seat});
  party.world.settle();
  EXPECT_EQ(party[0].room().players.at(1).look, (play::Look{2, 5}));
}

TEST(MatchMeOnScreen, StepsDownAfterALostRoundAndStaysThereForTheRematchAndAnotherDay) {
  Party party(1, "family rounds=1");
  SeatScreen ana(party, 0, {{"level", "match_me"}});
  ana.room.add_computer();
  EXPECT_EQ(outline(ana.status().seats.at(1).status), "seat.match_me(4)");
  party.start();
  while (party[0].room().phase() == play::Phase::playing) {
    if (party[0].room().may_move()) party[0].draw();
    party.world.clock.advance(std::chrono::seconds(1));
  }
  EXPECT_EQ(outline(ana.status().seats.at(1).status), "seat.match_me(3)");
  EXPECT_EQ(play::last_level(ana.device).level, game::of_strength(3));

  party[0].ready();
  EXPECT_EQ(party.world.stored(party.code).level_of(game::seat_at(1)), game::of_strength(3));
  EXPECT_EQ(outline(ana.status().seats.at(1).status), "seat.not_opened, seat.strength(3)");
}

TEST(Leaving, NotesTheFirstRoundThatWasNotFinished) {
  Party party(2, "family rounds=2");
  party.start();
  party.play_round();
  party[1].ask(protocol::command::leave_room());
  EXPECT_EQ(party[0].room().players[1].left_in_round, 2);
  party[0].ready();
  party.play_round();
  EXPECT_EQ(party.world.disk.database().integer("SELECT left_in_round FROM match_seats WHERE seat = 1"), 2);
}

TEST(HintsForOneSeat, LeaveTheRoomsSwitchOff) {
  Party party(2, "family");
  SeatScreen ana(party, 0);
  for (const std::string seat : {"0", "1"})
    party[0].ask(command_of("set_handicap { seat: " + seat + " may_hint: true }"));
  party.start();
  EXPECT_FALSE(ana.status().hints_allowed);
  EXPECT_TRUE(ana.turn().hint_allowed);
  EXPECT_FALSE(party[1].room().hints_allowed);
}

/// Zoe watches Ana play the computer, in the first of two rounds.
class Latecomer : public testing::Test {
 protected:
  Latecomer() {
    party_[0].ask(protocol::command::add_computer());
    party_.start();
    party_.guests.emplace_back(party_.world, "Zoe").ask(protocol::command::join_room(party_.code, true));
    zoe_.emplace(party_, 1);
  }

  void ask() {
    zoe_->room.perform({play::Action::Kind::claim_seat, 1});
    party_.world.settle();
  }
  std::size_t claims() {
    party_.world.settle();
    return party_[0].room().presence.claims.size();
  }

  Party party_{1, "boxed rounds=2"};
  std::optional<SeatScreen> zoe_;
};

TEST_F(Latecomer, IsToldOfARefusal) {
  ask();
  party_[0].ask(command_of("refuse_claim { name: 'Zoe' }"));
  EXPECT_EQ(claims(), 0);
  EXPECT_EQ(zoe_->device.last(play::Cue::Kind::refused), "error.claim_refused(0)");
}

TEST_F(Latecomer, AsksOnlyWhileInTheRoom) {
  Guest yan(party_.world, "Yan");
  yan.ask(command_of("claim_seat { code: '" + party_.code + "' seat: 1 }"));
  ask();
  EXPECT_EQ(claims(), 2);
  zoe_->lose_link();
  EXPECT_EQ(claims(), 1);
  party_[1].connect();
  EXPECT_EQ(claims(), 2);
}

TEST_F(Latecomer, CannotAskForAComputersSeatInTheLastRound) {
  party_.play_round();
  party_[0].ready();
  EXPECT_THAT(zoe_->status().seats.at(1).actions,
              testing::Not(testing::Contains(testing::Field(&play::Action::kind, play::Action::Kind::claim_seat))));
  ask();
  EXPECT_EQ(claims(), 0);
}

TEST_F(Latecomer, GivesTheBreakOfSomeoneWhoWasAloneAnEnd) {
  party_.play_round();
  party_.world.clock.advance(std::chrono::minutes(2));
  party_[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }"));
  ASSERT_EQ(party_[0].room().phase(), play::Phase::between_rounds);
  party_.world.clock.advance(std::chrono::seconds(30));
  EXPECT_EQ(party_[0].room().phase(), play::Phase::playing);
}

TEST_F(Latecomer, IsNotCreditedWithTheComputersBestPlay) {
  party_.play_round();
  party_[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }"));
  EXPECT_EQ(party_[0].room().best_play.round, 1);
  party_.play_match();
  play::RoomView room = party_[0].room();
  for (const auto& [round, name] : {std::pair(1, "player.computer"), std::pair(2, "Zoe")}) {
    room.best_play = {game::seat_at(1), 9, {}, round};
    EXPECT_THAT(outline(play::status_of(room, {}).best_play), testing::HasSubstr(name));
  }
}

TEST_F(Latecomer, IsNotCreditedWithTheComputersRoundOrItsTurns) {
  party_.play_round();
  party_[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }"));
  const play::RoomView& room = party_[0].room();
  ASSERT_EQ(room.players[1].name, "Zoe");
  std::string log;
  for (const play::LogRow& row : play::log_rows(room)) log += outline(row.words);
  EXPECT_THAT(log, testing::AllOf(testing::HasSubstr("player.computer"), testing::Not(testing::HasSubstr("Zoe"))));

  const game::RoundResult won = game::score_round({tiles("R1"), {}}, {});
  play::ScoreTable scores;
  scores.show({.players = room.players, .rounds = {won, won}}, game::seat_at(1));
  EXPECT_THAT(outline(scores.status().round_outcome), testing::StartsWith("sheet.you_won_round"));
  scores.choose_round(0);
  EXPECT_THAT(outline(scores.status().round_outcome),
              testing::AllOf(testing::StartsWith("sheet.won_round"), testing::HasSubstr("player.computer")));
}

TEST(Mute, ReachesSomeoneWhoOnlyReactsAndOutlastsAReopening) {
  Party party(2, "family");
  party.start();
  std::optional<SeatScreen> ana(std::in_place, party, 0);
  const play::ChatLine laugh{game::seat_at(1), "Beto", {.phrase = v1::PHRASE_LAUGH}};
  ana->room.hear(laugh);
  ana->room.chat().mute(ana->room.chat().status(ana->room.view()).speakers.at(0).name, true);
  const auto kept = ana->device.kept;
  ana.emplace(party, 0, kept);
  EXPECT_TRUE(ana->room.chat().status(ana->room.view()).speakers.at(0).muted);
  ana->room.hear(laugh);
  EXPECT_EQ(ana->device.count(play::Cue::Kind::seat_said), 0);
  ana->room.chat().mute("Beto", false);
  ana->room.hear(laugh);
  EXPECT_EQ(ana->device.count(play::Cue::Kind::seat_said), 1);
}

}  // namespace rummi::test
