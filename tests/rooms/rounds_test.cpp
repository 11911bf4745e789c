#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
namespace command = wire::command;

TEST(Break, ShowsEveryRackAndEndsWhenAllAreReady) {
  Party party(2, "family");
  party.start();
  party.play_round();
  EXPECT_EQ(party[0].room().match.results.at(0).racks, party.world.stored(party.code).match().round.racks);
  party[0].ready();
  EXPECT_EQ(party[1].room().phase(), wire::Phase::between_rounds);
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
  const wire::RoomView finished = party[0].room();
  EXPECT_EQ(finished.match.results.size(), 4U);
  party[0].ready();
  party.world.clock.advance(1h);
  EXPECT_EQ(party[0].room().phase(), wire::Phase::finished);
  party[1].ready();
  EXPECT_EQ(party[0].room().phase(), wire::Phase::playing);
  EXPECT_EQ(party[0].room().players, finished.players);
  EXPECT_NE(party[0].room().match_id, finished.match_id);
}

TEST(Rematch, GoesToTheLobbyWhereSomeoneHasLeft) {
  Party party(2, "boxed rounds=1");
  party.start();
  party.play_match();
  party[1].ask(command::leave_room());
  party[0].ready();
  EXPECT_EQ(party[0].room().phase(), wire::Phase::lobby);
  EXPECT_EQ(party[0].room().seats(), 1);
}

TEST(History, HasTheScoresInPlainTablesAndOnlyForThoseWhoPlayed) {
  Party party(2, "boxed");
  party.start();
  party.play_match();
  party[1].ask(command::list_history(0));
  const wire::ScoreSheet sheet = wire::decode(party[1].replies.back().history().matches().at(0));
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

}  // namespace rummi::test
