#include "kit/circle.hpp"

#include <gtest/gtest.h>

#include "kit/notation.hpp"
#include "protocol/journal.hpp"
#include "store/journal_tables.hpp"

namespace rummi::test {

v1::ClubPage last_page(const Guest& guest) {
  v1::ClubPage page;
  for (const std::string& frame : guest.frames) {
    if (v1::ServerMessage message; message.ParseFromString(frame) && message.has_club()) page = message.club();
  }
  return page;
}

Circle::Circle(int people, const Limits& limits) : Party(people, "family", limits) {
  for (Guest& guest : guests) guest.ask(protocol::command::leave_room());
  EXPECT_EQ(order(guests[0], "start { name: 'Los García' time_zone: 'America/Mexico_City' rules { rounds: 1 } }"),
            v1::ERROR_NONE);
  id = guests[0].replies.back().club().id();
  token = page(guests[0]).token();
  for (Guest& guest : guests) EXPECT_EQ(join(guest), v1::ERROR_NONE);
}

v1::ErrorCode Circle::order(Guest& guest, const std::string& text) const {
  return guest.ask(command_of("club { club: " + std::to_string(id) + " " + text + " }"));
}

v1::ErrorCode Circle::join(Guest& guest, const std::string& more) const {
  return order(guest, "join { token: '" + token + "' " + more + " }");
}

v1::ErrorCode Circle::deed(Guest& doer, const std::string& kind, std::uint32_t member, std::uint32_t claimed) const {
  return order(doer, "deed { deed: DEED_" + kind + " member: " + std::to_string(member) +
                         " claimed: " + std::to_string(claimed) + " }");
}

v1::ErrorCode Circle::drop(Guest& doer, std::uint32_t member, int device) {
  const v1::ClubPage keepers = page(guests[0]);
  const auto row = std::ranges::find(keepers.members(), member, &v1::ClubMember::id);
  return order(doer, "deed { deed: DEED_DROP_DEVICE member: " + std::to_string(member) +
                         " device: " + std::to_string(row->devices().at(device).id()) + " }");
}

Guest& Circle::add_device(const std::string& name) {
  Guest& phone =
      guests.emplace_back(world, play::Identity{.name = name, .device = play::DeviceKind::ipad, .follows = true});
  EXPECT_EQ(join(phone, "same_person: true"), v1::ERROR_NONE);
  const v1::ClubPage keepers = page(guests[0]);
  const v1::ClubMember& asker = *keepers.members().rbegin();
  EXPECT_EQ(deed(guests[0], "HAND_OVER", asker.id(), asker.claims()), v1::ERROR_NONE);
  return phone;
}

v1::ClubPage Circle::page(Guest& guest) const {
  return order(guest, "follow: true") == v1::ERROR_NONE ? last_page(guest) : v1::ClubPage();
}

std::uint32_t Circle::member(const std::string& name) {
  std::uint32_t found = 0;
  const v1::ClubPage keepers = page(guests[0]);
  for (const v1::ClubMember& each : keepers.members()) {
    if (each.player().name() == name) found = each.id();
  }
  return found;
}

v1::League Circle::league(int period) {
  EXPECT_EQ(order(guests[0], "league: " + std::to_string(period)), v1::ERROR_NONE);
  return guests[0].replies.back().league();
}

void Circle::open_table(const std::vector<int>& people) {
  Guest& host = guests.at(people.at(0));
  ASSERT_EQ(host.ask(command_of("create_room { club: " + std::to_string(id) + " }")), v1::ERROR_NONE);
  code = host.room().code;
  for (const int person : std::span(people).subspan(1))
    ASSERT_EQ(guests.at(person).ask(protocol::command::join_room(code, false, true)), v1::ERROR_NONE);
}

void Circle::start_rigged(const std::vector<int>& people) {
  std::vector<std::string> racks{"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3",
                                 "B1 B1 B2 B2 B3 B3 B4 B4 Y1 Y1 Y2 Y2 Y3 Y3",
                                 "Y13 Y13 Y12 Y12 B13 B13 B12 B12 R13 R13 R12 R12 Y11 Y11"};
  racks.resize(guests.at(people.at(0)).room().seats());
  ASSERT_EQ(guests.at(people.at(0)).ask(protocol::command::start_match()), v1::ERROR_NONE);
  store::append_line(world.disk.database(), {world.stored(code).record().match, 0, {rigged_deal(racks)}});
  restart_server();
}

std::string Circle::play(const std::vector<int>& by_place) {
  if (!guests.at(by_place.at(0)).in_room()) open_table(by_place);
  start_rigged(by_place);
  std::string match = guests.at(by_place[0]).room().match_id;
  EXPECT_EQ(guests.at(by_place[0]).done(kWholeRack), v1::ERROR_NONE);
  for (const int person : by_place) guests.at(person).ask(protocol::command::leave_room());
  return match;
}

}  // namespace rummi::test
