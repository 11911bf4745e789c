#include "records/sheet_csv.hpp"

#include <gmock/gmock.h>

#include "kit/notation.hpp"

namespace rummi::test {

TEST(Csv, NamesEachComputerAndGivesAnAbandonedMatchNoWinner) {
  play::ScoreSheet sheet{
      .players = {{.name = "Ana"},
                  {.computer = true, .level = game::Level::easy},
                  {.computer = true, .level = game::Level::seven}},
      .rounds = {game::RoundResult{
          .racks = {tiles(""), tiles("R1"), tiles("R2")}, .scores = {0, 1, 2}, .winners = {game::seat_at(0)}}}};
  EXPECT_THAT(records::csv_rows(sheet), testing::AllOf(testing::HasSubstr(",\"Ana\",,false,true,server,\r\n"),
                                                       testing::HasSubstr(",\"Chip\",easy,false,false,server,\r\n"),
                                                       testing::HasSubstr(",\"Pixel\",7,false,false,server,\r\n")));
  sheet.abandoned = true;
  EXPECT_THAT(records::csv_rows(sheet), testing::HasSubstr(",\"Ana\",,true,false,server,\r\n"));
}

}  // namespace rummi::test
