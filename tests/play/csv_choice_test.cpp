#include "play/table/csv_choice.hpp"

#include <gtest/gtest.h>

#include "fake_device.hpp"

namespace rummi::test {

TEST(CsvSeparator, IsWhatTheCountrysSpreadsheetsExpectUntilThePlayerChooses) {
  FakeClock clock;
  FakeDevice device(clock);
  const std::vector<std::pair<play::Region, char>> places{
      {{"es-419", "America/Buenos_Aires", false}, ';'}, {{"es-419", "America/Argentina/Salta", false}, ';'},
      {{"es-419", "America/Santiago", false}, ';'},     {{"es-419", "America/Bogota", false}, ';'},
      {{"es-419", "America/Mexico_City", false}, ','},  {{"es", "America/Mexico_City", true}, ','},
      {{"en-US", "America/Bogota", false}, ','},        {{"es", "Europe/Madrid", true}, ';'}};
  for (const auto& [place, separator] : places) {
    device.place = place;
    EXPECT_EQ(play::csv_separator(device), separator) << place.language << " " << place.time_zone;
  }
  const play::ChoiceRow row = play::csv_choice(device);
  EXPECT_EQ(outline(row.names.at(row.chosen)), "csv.semicolons");
  device.remember(row.key, row.values.at(0));
  EXPECT_EQ(play::csv_separator(device), ',');
}

}  // namespace rummi::test
