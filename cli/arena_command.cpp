#include <iostream>

#include "game/words.hpp"
#include "offline/arena.hpp"
#include "offline/question.hpp"
#include "subcommands.hpp"

namespace rummi::cli {
namespace {

std::vector<ArenaBot> levels_named(const std::vector<std::string>& names) {
  if (names.size() < game::kFewestSeats || names.size() > game::kMostSeats) {
    throw BadQuestion("--bots takes 2 to 6 levels, such as expert,hard");
  }
  std::vector<ArenaBot> levels;
  for (const std::string& text : names) {
    const auto level = game::level_named(text);
    if (!level)
      throw BadQuestion("a level is easy, medium, hard, expert or a strength from 1 to 9, not " +
                        game::in_quotes(text));
    levels.push_back({game::plain_word(text), *level});
  }
  return levels;
}

}  // namespace

void add_arena_command(CLI::App& app) {
  const auto settings = std::make_shared<ArenaSettings>(ArenaSettings{.contests = 100, .seed = 1});
  const auto names = std::make_shared<std::vector<std::string>>();
  const auto rules = std::make_shared<Json>(Json::object());
  CLI::App& command = *app.add_subcommand("arena", "Measure computer players against each other");
  command.add_option("--bots", *names, "One for each seat: easy, medium, hard, expert or a strength from 1 to 9")
      ->required()
      ->delimiter(',')
      ->type_name("A,B");
  CLI::Option* rounds =
      command.add_option("--rounds", settings->contests, "How many; 100 by default")->check(CLI::Range(1, 1'000'000));
  const CLI::Option* matches =
      command.add_option("--matches", settings->contests, "How many whole matches, in place of rounds")
          ->check(CLI::Range(1, 100'000))
          ->excludes(rounds);
  command.add_option("--seed", settings->seed, "The same seed gives the same deals; 1 by default");
  add_rule_flags(command, rules);
  command.callback([=] {
    settings->whole_matches = matches->count() > 0;
    settings->bots = levels_named(*names);
    settings->rules = rules_in(*rules);
    std::cout << arena(*settings).dump() << '\n';
  });
}

}  // namespace rummi::cli
