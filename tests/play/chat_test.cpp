#include <gtest/gtest.h>

#include "kit/days.hpp"
#include "seat_screen.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace command = protocol::command;

/// As a device that comes back gets it: "Ana: hola", with a star for the player's own, and after any heading.
std::vector<std::string> lines_on(SeatScreen& screen) {
  std::vector<std::string> lines;
  for (const play::ChatRow& row : screen.room.chat().status(screen.room.view()).lines)
    lines.push_back((row.heading.empty() ? "" : "[" + outline(row.heading) + "] ") + outline(row.name) +
                    (row.own ? "*: " : ": ") + outline(row.words));
  return lines;
}

int unread_on(SeatScreen& screen) { return screen.room.chat().status(screen.room.view()).unread; }

TEST(StoredChat, WhatIsSaidDuringADropIsThereAfterItAndIsMarkedAsUnread) {
  DaysParty party(2, "family");
  SeatScreen beto(party, 1);
  party[1].ask(command::say("hola"));
  beto.lose_link();
  party[0].ask(command::say("¿estás?"));
  party.restart_server();
  EXPECT_EQ(unread_on(beto), 1);
  beto.room.chat().set_open(true);
  EXPECT_EQ(lines_on(beto), (std::vector<std::string>{"Beto*: hola", "[chat.new] Ana: ¿estás?"}));
  EXPECT_EQ(unread_on(beto), 0);
}

TEST(StoredChat, WhatIsReadOnOneDeviceIsReadOnTheNext) {
  DaysParty party(2);
  party[0].ask(command::say("one"));
  {
    SeatScreen phone(party, 1);
    party.restart_server();
    phone.room.chat().set_open(true);
    party.world.settle();
  }
  party[0].ask(command::say("two"));
  SeatScreen tablet(party, 1);
  party.restart_server();
  EXPECT_EQ(unread_on(tablet), 1);
}

TEST(StoredChat, KeepsTheLastHundredLinesAndGoesWithItsRoom) {
  DaysParty party(2);
  for (int line = 1; line <= 105; ++line) party[0].ask(command::say(std::to_string(line)));
  SeatScreen beto(party, 1);
  party.restart_server();
  EXPECT_EQ(lines_on(beto).size(), 100);
  EXPECT_EQ(lines_on(beto).front(), "Ana: 6");
  const auto stored = [&] { return party.world.disk.database().integer("SELECT count(*) FROM chat_lines"); };
  EXPECT_EQ(stored(), 100);
  for (Guest& guest : party.guests) guest.ask(command::leave_room());
  EXPECT_EQ(stored(), 0);
}

TEST(StoredChat, GoesWithARemovedNameThoughItsRoomIsAsleep) {
  DaysParty party(2);
  Guest zoe(party.world, "Zoe");
  zoe.ask(command::join_room(party.code, true));
  zoe.ask(command::say("I am Zoe"));
  party[0].ask(command::say("welcome"));
  zoe.ask(command::leave_room());
  party.all_go();
  EXPECT_EQ(zoe.ask(command::remove_name()), v1::ERROR_NONE);
  SeatScreen beto(party, 1);
  party.restart_server();
  EXPECT_EQ(lines_on(beto), std::vector<std::string>{"Ana: welcome"});
}

TEST(StoredChat, ANudgeCountsOnceInATurnHoweverLongThatLasts) {
  DaysParty party(2);
  EXPECT_EQ(party[1].ask(command::say(v1::PHRASE_NUDGE)), v1::ERROR_NONE);
  party.world.clock.advance(5h);
  party.restart_server();
  EXPECT_EQ(party[1].ask(command::say(v1::PHRASE_NUDGE)), v1::ERROR_ALREADY_NUDGED);
}

}  // namespace
}  // namespace rummi::test
