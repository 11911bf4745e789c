#include <absl/time/civil_time.h>
#include <absl/time/clock.h>
#include <CLI/CLI.hpp>

#include <iostream>

#include "game/notation.hpp"
#include "game/words.hpp"
#include "puzzle/puzzle.hpp"
#include "subcommands.hpp"

namespace rummi::cli {
namespace {

constexpr absl::CivilDay kFirstDay(1970, 1, 1);

absl::CivilDay day_named(const std::string& text) {
  absl::CivilDay day;
  if (!absl::ParseCivilTime(text, &day) || day < kFirstDay || day.year() > 9999)
    throw BadQuestion("--date takes a day from 1970 to 9999 as YYYY-MM-DD, not " + game::in_quotes(text));
  return day;
}

}  // namespace

void add_puzzle_command(CLI::App& app) {
  const auto date = std::make_shared<std::string>();
  CLI::App& command = *app.add_subcommand("puzzle", "Print a day's puzzle, and a solution");
  const CLI::Option* given = command.add_option("--date", *date, "Today by default")->type_name("YYYY-MM-DD");
  command.callback([=] {
    const absl::CivilDay day = *given ? day_named(*date) : absl::ToCivilDay(absl::Now(), absl::LocalTimeZone());
    const auto number = static_cast<puzzle::Day>(day - kFirstDay);
    const puzzle::Puzzle made = puzzle::of_day(number);
    const nlohmann::ordered_json answer{{"date", absl::FormatCivilTime(day)},
                                        {"table", game::to_text(made.position.table)},
                                        {"rack", game::to_text(made.position.rack)},
                                        {"after", game::to_text(made.solution)},
                                        {"sets_changed", puzzle::difficulty_on(number)}};
    std::cout << answer.dump() << '\n';
  });
}

}  // namespace rummi::cli
