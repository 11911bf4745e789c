#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "play/links/room_code.hpp"

namespace rummi::test {

namespace command = protocol::command;

TEST(Identity, NeedsNoSignUpAndIsKnownAgainByItsSecret) {
  Party party(1, "family");
  EXPECT_EQ(party[0].secret.size(), protocol::kSecretBytes);
  const Guest again(party.world, "Ana", party[0].secret);
  EXPECT_EQ(again.welcome.secret(), "");
  EXPECT_EQ(again.welcome.rooms().at(0), party.code);
  EXPECT_EQ(party.world.disk.database().integer("SELECT count(*) FROM devices WHERE secret_hash = ?",
                                                store::Blob{again.secret}),
            0);
}

TEST(Lobby, ShowsEveryoneTheHostsRules) {
  Party party(2, "family");
  EXPECT_EQ(play::read_room_code(party.code), party.code);
  EXPECT_EQ(party[0].ask(command::set_rules(rules("boxed rounds=2"))), v1::ERROR_NONE);
  EXPECT_EQ(party[1].room().rules, rules("boxed rounds=2"));
}

TEST(Lobby, RefusesRulesOutOfRange) {
  Party party(1, "family");
  v1::Command bad = command::set_rules({});
  bad.mutable_set_rules()->set_rounds(13);
  EXPECT_EQ(party[0].ask(bad), v1::ERROR_BAD_RULES);
  EXPECT_EQ(party[0].room().rules, rules("family"));
}

TEST(Lobby, TakesOrdersFromTheHostAlone) {
  Party party(2, "family");
  for (const v1::Command& order :
       {command::set_rules({}), command::move_seat(0, 1), command::add_computer(), command::remove_seat(0),
        command::start_match(), command::allow_spectators(false), command::lend_seat(0), command::abandon_match()}) {
    EXPECT_EQ(party[1].ask(order), v1::ERROR_NOT_HOST);
  }
}

TEST(Lobby, LetsTheHostOrderTheSeats) {
  Party party(2, "family");
  party[0].ask(command::add_computer());
  EXPECT_EQ(party[0].ask(command::move_seat(0, 2)), v1::ERROR_NONE);
  EXPECT_EQ(party[1].room().players, (std::vector<play::Player>{{.name = "Beto", .look = {2, 2}},
                                                                {.computer = true, .level = game::Level::hard},
                                                                {.name = "Ana", .look = {1, 1}}}));
  EXPECT_EQ(party[0].room().seat, game::seat_at(2));
  EXPECT_EQ(party[1].room().presence.host, game::seat_at(2));
  EXPECT_EQ(party[0].ask(command::move_seat(0, 3)), v1::ERROR_NO_SUCH_SEAT);
}

TEST(Lobby, SeatsTwoToSix) {
  Party party(1, "family");
  EXPECT_EQ(party[0].ask(command::start_match()), v1::ERROR_TOO_FEW_PLAYERS);
  for (int i = 0; i < 5; ++i) party[0].ask(command::add_computer());
  Guest late(party.world, "Zoe");
  EXPECT_EQ(late.ask(command::join_room(party.code)), v1::ERROR_ROOM_FULL);
  party[0].ask(command::remove_seat(3));
  party.start();
  EXPECT_EQ(late.ask(command::join_room(party.code)), v1::ERROR_MATCH_BEGUN);
  EXPECT_EQ(party[0].room().seats(), 5);
}

TEST(Lobby, LetsBackAHostWhoseSeatWasFreedWhileTheyWereAway) {
  Party party(2, "family");
  party[0].disconnect();
  EXPECT_EQ(party[1].ask(command::remove_seat(0)), v1::ERROR_NOT_HOST);
  party.world.clock.advance(std::chrono::minutes(2));
  EXPECT_EQ(party[1].ask(command::remove_seat(0)), v1::ERROR_NONE);
  party[0].connect();
  EXPECT_EQ(party[0].ask(command::join_room(party.code)), v1::ERROR_NONE);
}

TEST(Lobby, KeepsOutAGuestWhomTheHostRemoved) {
  Party party(2, "family");
  party[0].ask(command::remove_seat(1));
  EXPECT_EQ(party[1].dismissal, v1::ERROR_REMOVED_BY_HOST);
  EXPECT_EQ(party[1].ask(command::join_room(party.code)), v1::ERROR_REMOVED_BY_HOST);
  EXPECT_EQ(party[1].ask(command::join_room(party.code, true)), v1::ERROR_REMOVED_BY_HOST);
}

TEST(Lobby, TellsPeopleOfOneNameApart) {
  Party party(1, "family");
  for (const char* name : {"ANA", "\u0410na", "Computer", "Mariano de los Milagros!", "Mariano de los Milagros!"}) {
    party.guests.emplace_back(party.world, name).ask(command::join_room(party.code));
  }
  std::vector<std::string> names;
  for (const play::Player& player : party[0].room().players) names.push_back(player.name);
  EXPECT_EQ(names, (std::vector<std::string>{"Ana", "ANA (2)", "\u0410na (3)", "Computer (2)",
                                             "Mariano de los Milagros!", "Mariano de los Milag (2)"}));
}

TEST(Lobby, ClosesWhenTheLastPersonLeaves) {
  Party party(2, "family");
  party[0].ask(command::leave_room());
  EXPECT_EQ(party[1].ask(command::add_computer()), v1::ERROR_NONE);
  party[1].ask(command::leave_room());
  EXPECT_EQ(party[0].ask(command::join_room(party.code)), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(party.world.gateway().rooms().size(), 0);
}

TEST(Lobby, IsClearedAwayAfterAWeekButAMatchIsNot) {
  Party party(2, "family");
  party.start();
  Guest other(party.world, "Zoe");
  other.ask(command::create_room({}));
  party.world.restart();
  party.world.clock.advance(std::chrono::days(8));
  party.guests.emplace_back(party.world, "Yago").ask(command::create_room({}));
  other.connect();
  party[0].connect();
  EXPECT_EQ(other.dismissal, v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(party[0].room().phase(), play::Phase::playing);
}

}  // namespace rummi::test
