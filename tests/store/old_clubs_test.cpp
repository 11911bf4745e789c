// A club as database 8 kept it, after hand-overs.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "kit/process.hpp"
#include "store/league_tables.hpp"
#include "store/member_tables.hpp"
#include "store/player_tables.hpp"
#include "store/result_tables.hpp"
#include "store/schema.hpp"

namespace rummi::test {

/// Beto beat Ana on phone 2, and his membership then went to phone 3. In match 2 he began, and a guest, 4, finished for
/// him. Phone 2 went to Zoe, who played match 3 as a guest. Carmen, 5, sat with him and Ana in match 4. Diego, 6, is a
/// banned keeper.
constexpr const char* kOldClub = R"sql(
  INSERT INTO players (id, secret_hash, created_at, name, banned) VALUES (1, x'01', 0, 'Ana', 0), (2, x'02', 0, 'Zoe', 0),
    (3, x'03', 150, 'Beto', 0), (4, x'04', 0, 'Gil', 0), (5, x'05', 0, 'Carmen', 0), (6, x'06', 0, 'Diego', 1);
  INSERT INTO clubs (id, name, token, rules, time_zone, created_at) VALUES (1, 'Club', 'T', x'', 'UTC', 0);
  INSERT INTO club_members (id, club_id, player_id, role, joined_at) VALUES (1, 1, 1, 2, 1), (2, 1, 3, 2, 2), (3, 1, 5, 2, 3), (4, 1, 6, 3, 0);
  INSERT INTO club_heirs VALUES (3, 1, 2);
  INSERT INTO matches (id, preset, scoring, rules, started_at, ended_at, end_order)
    VALUES (1, 'family', '', x'', 100, 100, 1), (2, 'family', '', x'', 200, 200, 2), (3, 'family', '', x'', 300, 300, 3), (4, 'family', '', x'', 400, 400, 4);
  INSERT INTO club_matches SELECT 1, id, id FROM matches;
  INSERT INTO match_seats (match_id, seat, player_id, name, left_early, total, place, end_order) VALUES
    (1, 0, 2, 'Beto', 0, 0, 1, 1), (1, 1, 1, 'Ana', 0, 0, 2, 1), (2, 0, 4, 'Gil', 0, 0, 1, 2), (2, 1, 1, 'Ana', 0, 0, 2, 2),
    (3, 0, 2, 'Zoe', 0, 0, 2, 3), (3, 1, 4, 'Gil', 0, 0, 1, 3), (4, 0, 3, 'Beto', 0, 0, 1, 4), (4, 1, 5, 'Carmen', 0, 0, 2, 4), (4, 2, 1, 'Ana', 0, 0, 3, 4);
  INSERT INTO round_scores SELECT match_id, 1, seat, '', 0, place = 1 FROM match_seats;
  INSERT INTO club_tallies SELECT 1, p.column1, t.* FROM (VALUES (0), (1970), (197001)) p,
    (VALUES (1, 3, 0, 0, 3, 0, 7, 0, 5, 0, 0), (2, 3, 360, 3, 3, 3, 3, 0, 14, 3, 3), (3, 1, 60, 0, 1, 0, 2, 0, 9, 0, 0)) t;
  INSERT INTO club_duels SELECT 1, p.column1, d.* FROM (VALUES (0), (1970), (197001)) p,
    (VALUES (1, 2, 0, 3), (2, 1, 3, 0), (1, 3, 0, 1), (3, 1, 1, 0), (2, 3, 1, 0), (3, 2, 0, 1)) d;
  INSERT INTO rooms (code, state, phase, updated_at, club_id) VALUES ('ACD347', x'', 'match', 0, 1);
  INSERT INTO room_seats VALUES ('ACD347', 2, 0), ('ACD347', 5, 0);
)sql";

class OldClub : public testing::Test {
 protected:
  store::Database upgraded() {
    store::open_for_writing(file_, store::migrations().first(8)).run_script(kOldClub);
    return store::open_for_writing(file_);
  }

  std::vector<std::string> rows() {
    std::vector<std::string> lines;
    for (const play::LeagueEntry& row : store::whole_league(database_, kClub, 0, 1000).rows) {
      lines.push_back(fmt::format("{} {} {}/{} best {} run {}", row.player.name, row.score, row.matches_won,
                                  row.matches, row.best_play, row.longest_run));
      for (const play::Duel& duel : row.duels)
        lines.back() += fmt::format(" {}:{}-{}", duel.member, duel.ahead, duel.behind);
    }
    return lines;
  }

  static constexpr ClubId kClub{1};
  TemporaryFolder folder_;
  std::string file_ = folder_ / "rummi.db";
  store::Database database_ = upgraded();
};

TEST_F(OldClub, KeepsEveryFigureThroughTheUpgradeAndARecount) {
  const std::vector<std::string> figures{"Beto 615 3/3 best 14 run 3 1:3-0 3:1-0",
                                         "Carmen 500 0/1 best 9 run 0 1:1-0 2:0-1",
                                         "Ana 385 0/3 best 5 run 0 2:0-3 3:0-1"};
  EXPECT_EQ(rows(), figures);
  for (const int member : {1, 2, 3}) store::recount(database_, kClub, MemberId{member});
  EXPECT_EQ(rows(), figures);
  EXPECT_FALSE(database_.query("PRAGMA foreign_key_check").next());
}

TEST_F(OldClub, CountsAnOldMatchOnceWhenTwoOfItsPlayersAreJoined) {
  EXPECT_FALSE(store::act_on_member(database_, kClub, {play::MemberAct::ask_to_merge, PlayerId{5}, MemberId{2}}, {}));
  EXPECT_FALSE(
      store::act_on_member(database_, kClub, {play::MemberAct::merge, PlayerId{1}, MemberId{3}, MemberId{2}}, {}));
  EXPECT_THAT(rows(), testing::ElementsAre("Beto 615 3/3 best 14 run 3 1:3-0", "Ana 385 0/3 best 5 run 0 2:0-3"));
}

TEST_F(OldClub, LetsGoOfAnOldPhoneAndOfABannedKeeper) {
  EXPECT_EQ(store::role_in(database_, kClub, PlayerId{2}), play::ClubRole::none);
  EXPECT_EQ(store::role_in(database_, kClub, PlayerId{6}), play::ClubRole::none);
  EXPECT_EQ(store::role_in(database_, kClub, PlayerId{1}), play::ClubRole::keeper);
  EXPECT_EQ(database_.integer("SELECT sum(member_id) FROM room_seats"), 3) << "Zoe's seat is not Beto's";
  store::erase_player(database_, PlayerId{3});
  EXPECT_EQ(database_.integer("SELECT count(*) FROM match_seats WHERE name = 'Beto'"), 0);
  EXPECT_EQ(database_.integer("SELECT count(*) FROM match_seats WHERE name = 'Zoe'"), 1);
}

TEST_F(OldClub, HasACopyOfItsOldDatabaseForThirtyDays) {
  constexpr std::time_t kSecondsInDay = 86'400;
  store::expire_upgrade_copies(file_, std::time(nullptr) + (29 * kSecondsInDay));
  EXPECT_TRUE(std::filesystem::exists(file_ + ".v8.backup"));
  store::expire_upgrade_copies(file_, std::time(nullptr) + (31 * kSecondsInDay));
  EXPECT_FALSE(std::filesystem::exists(file_ + ".v8.backup"));
}

}  // namespace rummi::test
