#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "protocol/journal.hpp"
#include "store/device_tables.hpp"
#include "store/player_tables.hpp"
#include "store/room_store.hpp"

namespace rummi::test {
namespace {

namespace command = protocol::command;

v1::Reply reply_to(Guest& guest, const v1::Command& question) {
  guest.ask(question);
  return guest.replies.back();
}

v1::Standing standing_of(Guest& asker, const std::string& name, bool assisted = false) {
  const v1::Reply reply = reply_to(asker, command::ask_standings());
  for (const v1::Standing& row : reply.standings().rows()) {
    if (row.player().name() + row.player().level() == name && row.assisted() == assisted) return row;
  }
  return {};
}

constexpr const char* kWholeRack = "K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 | R1 R2 R3";

/// Seat 0 goes out at once, and seat 1 is left with 104 points.
game::Deal quick_win() {
  return rigged_deal({"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 R1 R2 R3", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 Y9 Y10 Y11 Y12 B13 R13"});
}

}  // namespace

TEST(PastRounds, AreGivenOnlyToThoseWhoPlayedAndOnlyOnceTheyHaveEnded) {
  Party party(2, "family");
  party.start(quick_win());
  const std::string id = party[0].room().match_id;
  Guest spectator(party.world, "Zoe");
  spectator.ask(command::join_room(party.code, true));
  EXPECT_EQ(party[1].ask(command::fetch_round(id, 1)), v1::ERROR_NO_SUCH_ROUND);
  party[0].done(kWholeRack);
  party.world.clock.advance(std::chrono::seconds(30));
  ASSERT_EQ(party[0].round().number, 2);

  const v1::PastRound first = reply_to(party[1], command::fetch_round(id, 1)).round();
  EXPECT_EQ(protocol::decode_tiles(first.deal().order()), quick_win().order);
  EXPECT_EQ(first.turns_size(), 1);
  for (const int round : {0, 2, 3, -1})
    EXPECT_EQ(party[1].ask(command::fetch_round(id, round)), v1::ERROR_NO_SUCH_ROUND);
  EXPECT_EQ(party[1].ask(command::fetch_round("' OR 1 --", 1)), v1::ERROR_NO_SUCH_ROUND);
  EXPECT_EQ(spectator.ask(command::fetch_round(id, 1)), v1::ERROR_NO_SUCH_ROUND);
  EXPECT_EQ(reply_to(spectator, command::list_history(0)).history().ByteSizeLong(), 0U);

  const v1::HistoryPage page = reply_to(party[1], command::list_history(0)).history();
  ASSERT_EQ(page.under_way_size(), 1);
  EXPECT_EQ(page.under_way(0).room(), party.code);
  EXPECT_EQ(page.under_way(0).rounds_size(), 1);
  party[0].ask(command::abandon_match());
  EXPECT_EQ(party[1].ask(command::fetch_round(id, 2)), v1::ERROR_NO_SUCH_ROUND);
}

TEST(Standings, CountWinsRacksHeadToHeadBestTurnAndRating) {
  Party party(2, "family rounds=1");
  party.start(quick_win());
  party[0].done(kWholeRack);
  const v1::Standing ana = standing_of(party[1], "Ana");
  EXPECT_EQ(std::tuple(ana.matches(), ana.matches_won(), ana.rounds_won(), ana.best_turn(), ana.behind(), ana.ahead(),
                       ana.own()),
            std::tuple(1U, 1U, 1U, 14U, 1U, 0U, false));
  EXPECT_EQ(std::vector(ana.ratings().begin(), ana.ratings().end()), (std::vector{1000, 1016}));
  const v1::Standing beto = standing_of(party[1], "Beto");
  EXPECT_EQ(std::tuple(beto.rack_left(), beto.rounds(), beto.ratings(1), beto.own()), std::tuple(104U, 1U, 984, true));

  Guest stranger(party.world, "Zoe");
  EXPECT_EQ(reply_to(stranger, command::ask_standings()).standings().rows_size(), 0);
}

TEST(Standings, AreTheSameUnderEitherScoringAndCountAWriteThatIsRepeatedOnce) {
  std::vector<std::string> answers;
  for (const char* rules_text : {"family rounds=1", "family rounds=1 scoring=zero_sum"}) {
    Party party(2, rules_text);
    party.start(quick_win());
    if (!answers.empty())
      party.world.disk.on_stored = [&](const referee::Write& write) {
        store::apply_write(party.world.disk.database(), write);
      };
    party[0].done(kWholeRack);
    answers.push_back(reply_to(party[0], command::ask_standings()).standings().DebugString());
  }
  EXPECT_EQ(answers[0], answers[1]);
  EXPECT_NE(answers[0], "");
}

TEST(Standings, KeepMatchesWithAHintOrAComputerApart) {
  Party party(2, "family rounds=1");
  party.start(quick_win());
  party[0].ask(command::allow_hints(true));
  party[0].ask(command::take_hint({}));
  party[0].done(kWholeRack);
  EXPECT_EQ(standing_of(party[1], "Ana").matches(), 0U);
  EXPECT_EQ(standing_of(party[1], "Ana", true).matches(), 1U);
  EXPECT_TRUE(protocol::decode(reply_to(party[1], command::list_history(0)).history().matches(0)).assisted());

  party[0].ask(command::abandon_match());
  for (int i = 0; i < 2; ++i) party[0].ask(command::add_computer(game::Level::easy));
  party.start();
  party.play_match();
  EXPECT_EQ(standing_of(party[1], "Ana", true).matches(), 2U);
  EXPECT_EQ(standing_of(party[1], "easy", true).matches(), 1U);
}

TEST(RemovingAName, LeavesItNowhereAndTheOthersHistoryWhole) {
  Party party(3, "family rounds=2");
  party.start();
  party.play_match();
  for (Guest& guest : party.guests) guest.ready();
  party.play_round();
  const std::vector<game::RoundResult> rounds =
      protocol::decode(reply_to(party[0], command::list_history(0)).history().matches(0)).rounds;
  EXPECT_EQ(party[1].ask(command::remove_name()), v1::ERROR_ALREADY_IN_ROOM);

  Guest other_window(party.world, "Beto", party[1].secret);
  EXPECT_EQ(other_window.ask(command::remove_name()), v1::ERROR_NONE);
  EXPECT_EQ(party[1].refusal.code(), v1::ERROR_NAME_REMOVED);
  EXPECT_EQ(other_window.ask(command::list_history(0)), v1::ERROR_HELLO_FIRST);
  EXPECT_TRUE(party[0].room().players[1].nameless);
  party.play_match();

  store::Database& database = party.world.disk.database();
  EXPECT_EQ(database.integer("SELECT count(*) FROM match_seats WHERE name = 'Beto'"), 0);
  EXPECT_EQ(database.integer("SELECT count(*) FROM rooms WHERE instr(state, CAST('Beto' AS BLOB))"), 0);
  const v1::HistoryPage page = reply_to(party[0], command::list_history(0)).history();
  ASSERT_EQ(page.matches_size(), 2);
  EXPECT_EQ(protocol::decode(page.matches(1)).rounds, rounds);
  EXPECT_TRUE(page.matches(1).players(1).nameless());
  EXPECT_EQ(standing_of(party[0], "").matches(), 1U);

  EXPECT_FALSE(store::save_transfer(database, {PlayerId{2}, "OPERATOR", players::TransferKind::operators_replacing}));
  EXPECT_EQ(std::ranges::count(store::list_players(database), PlayerId{2}, &store::PlayerRow::id), 0);

  Guest returning(party.world, "Beto", party[1].secret);
  EXPECT_EQ(reply_to(returning, command::list_history(0)).history().matches_size(), 0);
}

TEST(Operator, ClosesARoomThatIsNotInMemoryAndItsRoundsStay) {
  Party party(2, "boxed");
  party.start();
  party.play_round();
  party.world.restart();
  std::optional<v1::ErrorCode> outcome;
  party.world.gateway().rooms().submit(party.code, referee::CloseRoom{},
                                       [&](const Error& error) { outcome = protocol::encode(error).code(); });
  party[0].connect();
  EXPECT_EQ(outcome, v1::ERROR_NONE);
  EXPECT_EQ(party[0].dismissal, v1::ERROR_NO_SUCH_ROOM);
  party[0].ask(command::list_history(0));
  const play::ScoreSheet sheet = protocol::decode(party[0].replies.back().history().matches().at(0));
  EXPECT_TRUE(sheet.abandoned);
  EXPECT_FALSE(sheet.players[0].left);
}

}  // namespace rummi::test
