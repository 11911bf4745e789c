// Matches against the computer that a device has played, and the rooms for them that earlier versions made.

#include <gmock/gmock.h>

#include "../play/fake_device.hpp"
#include "kit/commands.hpp"
#include "kit/guest.hpp"
#include "kit/own_screen.hpp"
#include "records/record_reader.hpp"

namespace rummi::test {
namespace {

v1::KeptMatch match_on_device(std::uint64_t seed, const std::vector<std::string>& names = {"Anybody"}) {
  FakeClock clock;
  FakeDevice device(clock);
  OwnScreen screen(device, clock, seed);
  screen.begin(names, "family rounds=3", game::Level::easy);
  while (screen.room().phase() != play::Phase::finished) screen.take_turn();
  return protocol::encode(screen.stored.value().match);
}

v1::ErrorCode send_match(Guest& guest, const std::string& bytes) {
  constexpr std::uint32_t kPart = 1000;
  for (std::uint32_t at = 0;; at += kPart) {
    v1::Command wish;
    wish.mutable_send_match()->set_offset(at);
    wish.mutable_send_match()->set_part(bytes.substr(at, kPart));
    wish.mutable_send_match()->set_last(at + kPart >= bytes.size());
    if (const v1::ErrorCode answer = guest.ask(wish); answer != v1::ERROR_NONE || wish.send_match().last())
      return answer;
  }
}

v1::ErrorCode send_match(Guest& guest, const v1::KeptMatch& match) {
  return send_match(guest, match.SerializeAsString());
}

TEST(DeviceMatch, JoinsItsSendersHistoryOnceUnderAnIdOfTheServersAndMovesNoRating) {
  World world;
  Guest ana(world, "Ana");
  const v1::KeptMatch played = match_on_device(1);
  ASSERT_EQ(send_match(ana, played), v1::ERROR_NONE);
  const std::string id = ana.replies.back().match_id();
  EXPECT_NE(id, played.summary().id());
  send_match(ana, played);
  EXPECT_EQ(ana.replies.back().match_id(), id);

  ana.ask(command_of("list_history {}"));
  ASSERT_EQ(ana.replies.back().history().matches_size(), 1);
  ana.ask(command_of("export_matches { matches: '" + id + "' }"));
  const play::ScoreSheet kept = records::read_record(ana.replies.back().file()).summary;
  EXPECT_EQ(kept.origin, play::Origin::device);
  EXPECT_EQ(kept.players[0].name, "Ana");
  EXPECT_EQ(kept.rounds, protocol::decode(played).summary.rounds);
  ana.ask(command_of("ask_standings {}"));
  ASSERT_EQ(ana.replies.back().standings().rows_size(), 2);
  EXPECT_EQ(ana.replies.back().standings().rows(0).matches(), 1);
  EXPECT_EQ(world.disk.database().integer("SELECT count(*) FROM ratings"), 0);
}

TEST(DeviceMatch, IsRefusedUnlessTheRulesLeadToIt) {
  World world;
  Guest ana(world, "Ana");
  const std::vector<std::function<void(v1::KeptMatch&)>> forgeries{
      [](v1::KeptMatch& match) { match.mutable_summary()->mutable_rounds(0)->set_scores(0, 999); },
      [](v1::KeptMatch& match) { match.mutable_rounds(0)->mutable_turns()->RemoveLast(); },
      [](v1::KeptMatch& match) { match.mutable_rounds(0)->mutable_turns(0)->set_seat(5); },
      [](v1::KeptMatch& match) { match.mutable_rounds()->RemoveLast(); },
      [](v1::KeptMatch& match) { match.mutable_summary()->mutable_rules()->set_rounds(4); },
      [](v1::KeptMatch& match) { match.mutable_summary()->mutable_players(0)->set_computer(true); },
      [](v1::KeptMatch& match) { match = match_on_device(2, {"Ana", "Beto"}); }};
  const v1::KeptMatch played = match_on_device(1);
  for (const auto& forge : forgeries) {
    v1::KeptMatch match = played;
    forge(match);
    EXPECT_EQ(send_match(ana, match), v1::ERROR_BAD_MATCH) << &forge - forgeries.data();
  }
  EXPECT_EQ(send_match(ana, "nonsense"), v1::ERROR_BAD_MATCH);
  EXPECT_EQ(send_match(ana, std::string(200'000, 'x')), v1::ERROR_MESSAGE_TOO_LARGE);
  EXPECT_EQ(ana.ask(command_of("send_match { offset: 7 }")), v1::ERROR_NOT_NOW);
  EXPECT_EQ(world.disk.database().integer("SELECT count(*) FROM matches"), 0);
}

TEST(DeviceMatch, IsTakenOnlyFromThoseWhoHaveSatInARoomAndWithinTheQuota) {
  World world(1, {.device_matches = {.per_player_and_day = 1, .per_player = 2}});
  gateway::ServerInfo info{.may_make_rooms = [](std::string_view /*password*/, bool local) { return local; }};
  world.gateway().set_info(info);
  Guest ana(world, "Ana");
  Guest zoe(world, play::Identity{.name = "Zoe", .follows = true}, {"203.0.113.1", false});
  EXPECT_EQ(send_match(zoe, match_on_device(1)), v1::ERROR_NO_SOLO);
  ana.ask(protocol::command::create_room({}));
  zoe.ask(protocol::command::join_room(ana.room().code));
  zoe.disconnect();
  zoe.connect();
  EXPECT_EQ(send_match(zoe, match_on_device(1)), v1::ERROR_NONE);
  EXPECT_EQ(send_match(zoe, match_on_device(2)), v1::ERROR_TOO_MANY_MATCHES);
  for (const auto& [seed, answer] : {std::pair(2, v1::ERROR_NONE), std::pair(3, v1::ERROR_TOO_MANY_MATCHES)}) {
    world.clock.advance(std::chrono::hours(25));
    EXPECT_EQ(send_match(zoe, match_on_device(seed)), answer);
  }
  info.solo_play = false;
  world.gateway().set_info(info);
  Guest host(world, "Host");
  EXPECT_EQ(send_match(host, match_on_device(1)), v1::ERROR_NO_SOLO);
}

TEST(SoloRoom, IsNoLongerMadeAndOneThatIsStoredStaysClosedAndEndsWithItsMatch) {
  Party party(1, "family rounds=1");
  Guest zoe(party.world, "Zoe");
  EXPECT_EQ(zoe.ask(command_of("create_room { solo: true }")), v1::ERROR_NO_SOLO);
  party[0].ask(protocol::command::add_computer());
  party.start();
  referee::RoomRecord record = party.world.stored(party.code).record();
  record.solo = true;
  party.world.disk.database().run("UPDATE rooms SET state = ?",
                                  store::Blob{protocol::encode(record).SerializeAsString()});
  party.restart_server();
  zoe.connect();
  EXPECT_EQ(zoe.ask(protocol::command::join_room(party.code, true)), v1::ERROR_NO_SUCH_ROOM);
  EXPECT_EQ(zoe.ask(command_of("peek { room: '" + party.code + "' }")), v1::ERROR_NO_SUCH_ROOM);
  party.play_match();
  EXPECT_EQ(party[0].ready(), v1::ERROR_NOT_NOW);
  party[0].ask(command_of("abandon_match {}"));
  EXPECT_EQ(party[0].ask(protocol::command::start_match()), v1::ERROR_NO_SOLO);
}

}  // namespace
}  // namespace rummi::test
