// Matches with real tiles, and members who play no others.

#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "kit/circle.hpp"
#include "kit/commands.hpp"
#include "records/record_reader.hpp"

namespace rummi::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct RealTiles : testing::Test, Circle {
  RealTiles() : Circle(3, {.clubs = {.sheets_a_day = 3}}) { order(guests[0], "add_relative: ' Abuela '"); }

  /// One round. A name that no member has is a guest's.
  v1::ErrorCode save(Guest& by, const std::string& which, const std::vector<std::pair<std::string, int>>& racks) {
    std::string text = "save_sheet { rules { rounds: 1 } " + which;
    std::string round;
    for (const auto& [name, worth] : racks) {
      text += name == "Zoe" ? " seats { name: 'Zoe' }" : fmt::format(" seats {{ member: {} }}", member(name));
      round += fmt::format(" racks: '' worths: {}", worth);
    }
    return order(by, text + " rounds {" + round + " scores: 99 } }");
  }

  std::vector<std::string> table() {
    std::vector<std::string> rows;
    const v1::League all = league();
    for (const v1::LeagueRow& row : all.rows())
      rows.push_back(fmt::format("{} {}/{} {}", row.player().name(), row.matches_won(), row.matches(), row.marked()));
    return rows;
  }

  static v1::HistoryPage history(Guest& guest) {
    guest.ask(command_of("list_history {}"));
    return guest.replies.back().history();
  }

  static std::vector<v1::NewsKind> news(Guest& guest) {
    guest.disconnect();
    guest.connect();
    std::vector<v1::NewsKind> kinds;
    for (const v1::ClubNews& item : guest.welcome.news()) kinds.push_back(item.kind());
    return kinds;
  }

  static constexpr const char* kFirst = "id: '00000000000000a1'";
};

TEST_F(RealTiles, CountOnceInTheLeagueAndAreInTheHistoryOfThoseWhomTheyName) {
  for (int repeat = 0; repeat < 2; ++repeat)
    ASSERT_EQ(save(guests[1], kFirst, {{"Abuela", 0}, {"Carmen", 7}, {"Zoe", 30}}), v1::ERROR_NONE);
  EXPECT_THAT(table(), ElementsAre("Abuela 1/1 1", "Carmen 0/1 1"));
  EXPECT_THAT(news(guests[2]), ElementsAre(v1::NEWS_KIND_SHEET_ENTERED));
  EXPECT_EQ(history(guests[1]).matches_size(), 0);
  const v1::MatchSummary seen = history(guests[2]).matches().at(0);
  EXPECT_EQ(seen.sheet().entered_by(), "Beto");
  EXPECT_EQ(seen.sheet().club(), 0);
  EXPECT_THAT(seen.rounds(0).scores(), ElementsAre(0, 7, 30));
  EXPECT_FALSE(seen.players(2).computer());
  EXPECT_EQ(world.disk.database().integer("SELECT count(*) FROM ratings"), 0);

  guests[2].ask(command_of("export_matches { csv: true matches: '" + seen.id() + "' }"));
  EXPECT_THAT(guests[2].replies.back().file(), HasSubstr(",\"Carmen\",7,7,7,2,"));
  EXPECT_THAT(guests[2].replies.back().file(), HasSubstr(",real_tiles,\"Beto\"\r\n"));
  guests[2].ask(command_of("export_matches { matches: '" + seen.id() + "' }"));
  EXPECT_EQ(records::read_record(guests[2].replies.back().file()).summary.rounds, protocol::decode(seen).rounds);

  guests[1].ask(command_of("remove_name {}"));
  order(guests[0], "close {}");
  EXPECT_EQ(history(guests[2]).matches().at(0).sheet().entered_by(), "");
}

TEST_F(RealTiles, AreCorrectedAndDeletedByAKeeperOrWhoeverEnteredThemAndTheLeagueFollows) {
  play({0, 2});
  save(guests[1], kFirst, {{"Carmen", 0}, {"Ana", 7}});
  const v1::MatchSummary sheet = history(guests[0]).matches().at(0);
  EXPECT_THAT(sheet.sheet().members(), ElementsAre(member("Carmen"), member("Ana")));
  const std::string match = "match: '" + sheet.id() + "'";
  const std::string deletion = "delete_sheet: '" + sheet.id() + "'";
  EXPECT_EQ(save(guests[2], match, {{"Carmen", 0}, {"Ana", 70}}), v1::ERROR_NOT_YOUR_SHEET);
  EXPECT_EQ(order(guests[2], deletion), v1::ERROR_NOT_YOUR_SHEET);

  EXPECT_EQ(save(guests[0], match, {{"Abuela", 3}, {"Ana", 0}}), v1::ERROR_NONE);
  EXPECT_THAT(table(), testing::UnorderedElementsAre("Ana 2/2 1", "Abuela 0/1 1", "Carmen 0/1 0"));
  EXPECT_THAT(news(guests[2]), ElementsAre(v1::NEWS_KIND_SHEET_ENTERED, v1::NEWS_KIND_SHEET_DELETED));
  EXPECT_EQ(history(guests[0]).matches().at(0).sheet().entered_by(), "Beto");
  EXPECT_EQ(order(guests[1], deletion), v1::ERROR_NONE);
  EXPECT_THAT(table(), ElementsAre("Ana 1/1 0", "Carmen 0/1 0"));
  EXPECT_EQ(league().rows(0).duels_size(), 1);
  EXPECT_EQ(save(guests[0], match, {{"Abuela", 3}, {"Ana", 0}}), v1::ERROR_NO_SUCH_SHEET);
  EXPECT_EQ(order(guests[0], "delete_sheet: '" + history(guests[0]).matches().at(0).id() + "'"), v1::ERROR_NONE);
  EXPECT_EQ(history(guests[0]).matches_size(), 1);
}

TEST_F(RealTiles, AreRefusedWhereNoMatchCouldEndSoOrTheClubHasHadItsFill) {
  EXPECT_EQ(save(guests[0], kFirst, {{"Ana", 0}, {"Beto", 0}}), v1::ERROR_BAD_SHEET);
  EXPECT_EQ(save(guests[0], kFirst, {{"Ana", 0}, {"Ana", 5}}), v1::ERROR_BAD_SHEET);
  EXPECT_EQ(save(guests[0], kFirst, {{"Ana", 0}}), v1::ERROR_BAD_SHEET);
  EXPECT_EQ(save(guests[0], kFirst, {{"Ana", 0}, {"Beto", 9999}}), v1::ERROR_BAD_SHEET);
  EXPECT_EQ(save(guests[0], "id: 'x'", {{"Ana", 0}, {"Beto", 5}}), v1::ERROR_BAD_SHEET);
  for (int sheet = 1; sheet <= 4; ++sheet)
    EXPECT_EQ(save(guests[0], fmt::format("id: '{:016x}'", sheet), {{"Ana", 0}, {"Beto", 5}}),
              sheet < 4 ? v1::ERROR_NONE : v1::ERROR_TOO_MANY_SHEETS);
}

TEST_F(RealTiles, BecomeThoseOfARelativeWhoLaterSaysThatIsMe) {
  EXPECT_EQ(order(guests[0], "add_relative: 'abuela'"), v1::ERROR_NAME_TAKEN);
  EXPECT_EQ(deed(guests[0], "MAKE_KEEPER", member("Abuela")), v1::ERROR_NO_SUCH_MEMBER);
  save(guests[0], kFirst, {{"Abuela", 0}, {"Ana", 7}});
  Guest& abuela = add_device("Abuela");
  EXPECT_EQ(history(abuela).matches().at(0).seat(), 0);
  EXPECT_THAT(table(), ElementsAre("Abuela 1/1 1", "Ana 0/1 1"));
}

TEST_F(RealTiles, DoNotKeepAClubOpenOnceEveryoneWithADeviceHasLeft) {
  for (int person = 0; person < 3; ++person) order(guests[person], "leave {}");
  EXPECT_EQ(world.disk.database().integer("SELECT count(*) FROM clubs"), 0);
}

}  // namespace
}  // namespace rummi::test
