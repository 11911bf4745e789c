#include <gmock/gmock.h>

#include "crypto/digest.hpp"
#include "fake_device.hpp"
#include "kit/own_screen.hpp"
#include "play/room/room_status.hpp"
#include "play/state/deal_check.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace request = play::request;

struct OwnTableTest : testing::Test {
  FakeClock clock;
  FakeDevice device{clock};
};

TEST_F(OwnTableTest, PlaysAWholeMatchThatOutlivesBeingClosedAtAnyTurn) {
  OwnScreen first(device, clock);
  first.begin({"Ana"}, "family rounds=2", game::Level::hard);
  play::OwnMatch stored = first.stored.value();
  for (int visit = 0; !stored.match.summary.room.empty(); ++visit) {
    ASSERT_LT(visit, 300);
    OwnScreen screen(device, clock, visit);
    screen.on_told = [&] {
      EXPECT_LE(screen.room().log.size(), screen.stored.value().match.rounds.back().turns.size());
    };
    screen.resume(stored);
    screen.take_turn();
    stored = screen.stored.value();
  }
  EXPECT_EQ(records::read_record(records::record_json(stored.match)).summary.rounds, stored.match.summary.rounds);
  EXPECT_EQ(stored.match.summary.rounds.size(), 2);
}

TEST_F(OwnTableTest, ShowsNoTurnThatItCannotStoreAndGoesOnWhenItCan) {
  OwnScreen screen(device, clock);
  screen.begin({"Ana"}, "family", game::Level::easy);
  screen.await_turn();
  const game::TurnNumber turn = screen.room().match.turn;
  screen.storage_works = false;
  screen.send(request::Draw{turn});
  clock.advance(10min);
  EXPECT_EQ(screen.room().match.turn, turn);
  EXPECT_EQ(outline(status_of(screen.room(), {}).pause_story), "own.storage");
  screen.storage_works = true;
  clock.advance(2s);
  EXPECT_EQ(screen.room().log.at(count(turn)).turn.ending, game::Ending::draw);
}

TEST_F(OwnTableTest, CoversEachRackUntilItsOwnerHasTheScreen) {
  OwnScreen screen(device, clock);
  std::optional<std::pair<game::Seat, int>> uncovered;
  int handovers = 0;
  play::DealCheck deal(crypto::sha256);
  screen.on_told = [&] {
    const play::RoomView& room = screen.room();
    deal.follow(room, {});
    EXPECT_NE(deal.verdict(), play::DealCheck::Verdict::broken);
    if (room.phase() != play::Phase::playing) return;
    const std::pair shown(room.seat.value(), room.match.round.number);
    if (std::exchange(uncovered, shown) == shown) return;
    ++handovers;
    EXPECT_TRUE(status_of(room, {}).tiles_hidden);
    EXPECT_EQ(room.presence.paused_by, room.seat);
  };
  screen.begin({"Ana", "Beto", "Carmen"}, "family rounds=2", game::Level::easy);
  clock.advance(1h);
  EXPECT_TRUE(screen.room().log.empty());
  while (screen.room().phase() != play::Phase::finished) screen.take_turn();
  EXPECT_GT(handovers, 20);
  for (const play::PastRound& round : screen.stored.value().match.rounds)
    EXPECT_EQ(std::ranges::count(round.turns, game::Ending::time_out, &game::Turn::ending), 0);

  const std::string ended = screen.room().match_id;
  screen.send(request::Ready{screen.room().match.turn});
  EXPECT_NE(screen.room().match_id, ended);
  OwnScreen reloaded(device, clock);
  reloaded.resume(screen.stored.value());
  EXPECT_TRUE(status_of(reloaded.room(), {}).tiles_hidden);
  EXPECT_EQ(reloaded.room().match, screen.room().match);
}

TEST_F(OwnTableTest, AResumeFromTheLastHolderDoesNotUncoverTheNextRack) {
  OwnScreen screen(device, clock);
  screen.begin({"Ana", "Beto", "Carmen"}, "family", game::Level::easy);
  screen.await_turn();
  const auto holder = screen.room().seat;
  screen.send(request::Draw{screen.room().match.turn});
  screen.send(request::SetPause{false});
  clock.advance(1min);
  EXPECT_NE(screen.room().seat, holder);
  EXPECT_TRUE(status_of(screen.room(), {}).tiles_hidden);
}

TEST_F(OwnTableTest, KeepsOnlyTheEndedRoundsOfAMatchThatIsLeft) {
  OwnScreen screen(device, clock);
  screen.begin({"Ana"}, "family", game::Level::easy);
  while (screen.room().match.round.number < 2) screen.take_turn();
  screen.send(request::LeaveRoom{});
  EXPECT_TRUE(screen.stored.value().match.summary.abandoned);
  EXPECT_EQ(screen.stored.value().match.rounds.size(), 1);
}

}  // namespace
}  // namespace rummi::test
