#include <gmock/gmock.h>

#include "fake_device.hpp"
#include "play/club/calendar.hpp"
#include "play/club/club_status.hpp"
#include "play/room/club_watch.hpp"

namespace rummi::test {

using testing::HasSubstr;

TEST(Calendar, KeepsAClubsNameAsTextInLinesOfTheProperLengthAndHoldsNoSecret) {
  const play::ClubView club{.id = 7, .token = "SECRET", .next_game = 1'800'000'000};
  std::string accents;
  for (int i = 0; i < 40; ++i) accents += "ñ";
  const std::string file = calendar_file(club, "a;b,c\\\r\nEND:VEVENT " + accents, "https://rummi.test", 0);
  EXPECT_THAT(file, HasSubstr("\r\nDTSTART:20270115T080000Z\r\n"));
  EXPECT_THAT(file, HasSubstr("\r\nSUMMARY:a\\;b\\,c\\\\  END:VEVENT ñ"));
  EXPECT_THAT(file, HasSubstr("ñ\r\n ñ"));
  EXPECT_THAT(file, testing::Not(HasSubstr("SECRET")));
  std::istringstream lines(file);
  for (std::string line; std::getline(lines, line, '\r');) EXPECT_LE(line.size(), 76) << line;
}

TEST(Calendar, OfAWeeklyGameRepeatsInTheClubsZoneWithAnAlarmAndTheClubsAddress) {
  const play::ClubView club{.id = 7,
                            .time_zone = "Europe/Madrid",
                            .next_game = 1'805'652'000,
                            .schedule = {true, 5, 3, {{1'805'652'000, 3600}, {1'806'195'600, 7200}}}};
  const std::string file = calendar_file(club, "Rummi", "https://rummi.test", 0);
  for (const char* lines : {"UID:rummi-7-5https://rummi.test\r\nSEQUENCE:3",
                            "DTSTART;TZID=Europe/Madrid:20270321T190000\r\nRRULE:FREQ=WEEKLY",
                            "BEGIN:DAYLIGHT\r\nDTSTART:20270328T020000\r\nTZOFFSETFROM:+0100\r\nTZOFFSETTO:+0200",
                            "URL:https://rummi.test/?club=7", "TRIGGER:-PT15M"})
    EXPECT_THAT(file, HasSubstr(std::string("\r\n") + lines + "\r\n"));
}

TEST(ClubStatus, LeadsToOnesOwnMatchAndOffersEachOtherTableItsWayIn) {
  const std::vector<play::Player> two{{"Beto"}, {"Carmen"}};
  const play::ClubView club{.role = play::ClubRole::member,
                            .tables = {{.code = "SHUT", .players = two, .round = 1},
                                       {.code = "OPEN", .players = two, .round = 2, .spectators_allowed = true},
                                       {.code = "FREE", .players = two},
                                       {.code = "OWN", .players = two, .seat = game::Seat{}, .round = 3}}};
  const play::ClubStatus status = status_of(club, 0);
  std::map<std::string, play::Way> ways;
  for (const play::ClubTableRow& table : status.tables) ways[table.code] = table.way;
  EXPECT_EQ(status.main_table.code + status.tables.at(0).code, "OWNFREE");
  EXPECT_THAT(ways, testing::ElementsAre(std::pair("FREE", play::Way::sit_beside_namesake),
                                         std::pair("OPEN", play::Way::watch), std::pair("SHUT", play::Way::none)));
}

TEST(ClubStatus, LeadsToWhoeverIsWaitingUnlessOthersWaitAtOnesOwnTable) {
  const play::SeatSet first(game::Seat{});
  play::ClubView club{.role = play::ClubRole::member,
                      .tables = {{.code = "OWN", .players = {{"Carmen"}, {"Ana"}}, .seat = game::seat_at(1)},
                                 {.code = "DAYS", .players = {{"Dora"}}, .connected = first, .over_days = true},
                                 {.code = "WAITS", .players = {{"Beto"}}, .connected = first}}};
  EXPECT_EQ(outline(status_of(club, 0).main_table.label), "club.sit_with(Beto)");
  club.tables[0].connected = first;
  EXPECT_EQ(status_of(club, 0).main_table.code, "OWN");
  club.tables = {club.tables[1]};
  EXPECT_EQ(status_of(club, 0).main_table.way, play::Way::none);
}

TEST(ClubWatch, TellsOfTheMoveInTheLeagueOnceTheMatchIsCounted) {
  play::RoomView room{.rules = {rules("family rounds=1")}, .club = 7};
  play::ClubView club{
      .id = 7, .members = {{.id = 2, .own = true}}, .month = {.rows = {{.member = 2, .rank = 3, .matches = 4}}}};
  play::ClubWatch watch(room);
  watch.take(club);
  room.match_id = "0123456789abcdef";
  room.match.round.number = 1;
  room.match.results.emplace_back();
  watch.follow();
  EXPECT_EQ(outline(watch.league_move()), "");
  club.month.rows[0] = {.member = 2, .rank = 1, .matches = 5};
  watch.take(club);
  EXPECT_EQ(outline(watch.league_move()), "league.moved_up(1, 3)");
}

TEST(ClubPuzzleNews, MarksHintsAndPutsThoseWhoTookThemLast) {
  const play::ClubView club{
      .role = play::ClubRole::member,
      .members = {{.id = 1, .player = {.name = "Ana"}, .role = play::ClubRole::keeper, .puzzles = {{7, 5, 6}}},
                  {.id = 2, .player = {.name = "Beto"}, .role = play::ClubRole::member, .puzzles = {{7, 95}}}}};
  EXPECT_EQ(outline(play::status_of(club, 7).puzzle_news),
            "club.puzzle_solved(Beto (1:35), Ana (0:05, seat.hints(6)))");
}

}  // namespace rummi::test
