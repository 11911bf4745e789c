#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "protocol/codec.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = protocol::command;

TEST(Break, ShowsEveryRackAndEndsWhenAllAreReady) {
  Party party(2, "family");
  party.start();
  party.play_round();
  EXPECT_EQ(party[0].room().match.results.at(0).racks, party.world.stored(party.code).match().round.racks);
  party[0].ready();
  EXPECT_EQ(party[1].room().phase(), play::Phase::between_rounds);
  EXPECT_TRUE(party[1].room().presence.ready.has(game::Seat{}));
  party[1].ready();
  EXPECT_EQ(party[0].round().number, 2);
}

TEST(Break, EndsByItselfAfterThirtySeconds) {
  Party party(2, "family turn_seconds=0");
  party.start();
  party.play_round();
  party.world.clock.advance(30s - 1ms);
  EXPECT_EQ(party[0].round().number, 1);
  party.world.clock.advance(1ms);
  EXPECT_EQ(party[0].round().number, 2);
}

TEST(Rematch, BeginsWhenTheSamePeopleAllWantIt) {
  Party party(2, "boxed");
  party[0].ask(command::add_computer());
  party.start();
  party.play_match();
  const play::RoomView finished = party[0].room();
  EXPECT_EQ(finished.match.results.size(), 4U);
  party[0].ready();
  party.world.clock.advance(1h);
  EXPECT_EQ(party[0].room().phase(), play::Phase::finished);
  party[1].ready();
  EXPECT_EQ(party[0].room().phase(), play::Phase::playing);
  EXPECT_EQ(party[0].room().players, finished.players);
  EXPECT_NE(party[0].room().match_id, finished.match_id);
}

TEST(Rematch, GoesToTheLobbyWhereSomeoneHasLeft) {
  Party party(2, "boxed rounds=1");
  party.start();
  party.play_match();
  party[1].ask(command::leave_room());
  party[0].ready();
  EXPECT_EQ(party[0].room().phase(), play::Phase::lobby);
  EXPECT_EQ(party[0].room().seats(), 1);
}

TEST(History, HasTheScoresInPlainTablesAndOnlyForThoseWhoPlayed) {
  Party party(2, "boxed");
  party.start();
  party.play_match();
  party[1].ask(command::list_history(0));
  const play::ScoreSheet sheet = protocol::decode(party[1].replies.back().history().matches().at(0));
  EXPECT_EQ(sheet.rounds, party[1].room().match.results);
  EXPECT_EQ(sheet.seat, game::seat_at(1));

  store::Database& database = party.world.disk.database();
  EXPECT_EQ(database.integer("SELECT sum(score) FROM round_scores WHERE seat = 1"), sheet.standings().totals[1]);
  EXPECT_EQ(database.integer("SELECT place FROM match_seats WHERE name = 'Beto'"), sheet.standings().places[1]);

  Guest stranger(party.world, "Beto");
  stranger.ask(command::list_history(0));
  EXPECT_EQ(stranger.replies.back().history().matches_size(), 0);
}

TEST(History, ComesAPageAtATimeNewestFirst) {
  Party party(2, "boxed rounds=1");
  party.start();
  std::vector<std::string> played;
  for (int i = 0; i < 27; ++i) {
    party.play_match();
    played.insert(played.begin(), party[0].room().match_id);
    party[0].ready();
    party[1].ready();
  }
  std::vector<std::string> listed;
  std::uint64_t from = 0;
  for (const int size : {25, 2}) {
    party[0].ask(command::list_history(from));
    const v1::HistoryPage& page = party[0].replies.back().history();
    EXPECT_EQ(page.matches_size(), size);
    for (const v1::MatchSummary& match : page.matches()) listed.push_back(match.id());
    from = page.next();
  }
  EXPECT_EQ(listed, played);
  EXPECT_EQ(from, 0U);
}

TEST(Rematch, TakesNoMoveThatWasMeantForTheMatchBefore) {
  Party party(2, "boxed");
  party.start();
  const v1::Command late = command::end_turn(party[0].room().match.turn, {game::Ending::draw});
  party[0].ask(command::abandon_match());
  party.restart_server();
  party.start();
  party.restart_server();
  EXPECT_EQ(party.mover().ask(late), v1::ERROR_STALE_TURN);
  EXPECT_EQ(party[0].room().first_turn, party[0].room().match.turn);
  EXPECT_EQ(party.mover().draw(), v1::ERROR_NONE);
}

TEST(Reply, ComesAfterAllThatItsCommandCaused) {
  Party party(2, "family");
  party.start();
  party.play_round();
  for (Guest& guest : party.guests) {
    guest.ready();
    EXPECT_TRUE(guest.last_message().has_reply());
  }
  EXPECT_EQ(party[1].round().number, 2);
  party.world.restart();
  party[0].connect();
  EXPECT_TRUE(party[0].last_message().has_reply());
  party[0].ask(command::stop_waiting());
  EXPECT_TRUE(party[0].last_message().has_reply());
  EXPECT_EQ(party[0].room().presence.pause, play::Pause::none);
}

TEST(NextRound, WaitsForSomeoneWhoIsAloneWithTheComputer) {
  Party party(1, "family");
  party[0].ask(protocol::command::add_computer());
  party.start();
  party.play_round();
  party.world.clock.advance(std::chrono::minutes(10));
  EXPECT_EQ(party[0].room().phase(), play::Phase::between_rounds);
  party[0].ready();
  EXPECT_EQ(party[0].round().number, 2);
}

TEST(OfferOfARematch, GoesWithWhoeverMadeIt) {
  Party party(3, "family rounds=1");
  party.start();
  party.play_match();
  party[1].ready();
  party[2].ready();
  ASSERT_EQ(party[0].room().presence.ready.size(), 2);
  party[1].ask(protocol::command::leave_room());
  party[2].disconnect();
  EXPECT_TRUE(party[0].room().presence.ready.empty());
}

}  // namespace rummi::test
