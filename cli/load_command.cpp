#include <iostream>

#include "offline/question.hpp"
#include "online/load.hpp"
#include "subcommands.hpp"

namespace rummi::cli {

void add_load_command(CLI::App& app, int& status) {
  const auto settings = std::make_shared<LoadSettings>(LoadSettings{.rooms = 10, .seconds = 10, .rate = 1});
  const auto rules = std::make_shared<Json>(Json::object());
  CLI::App& command = *app.add_subcommand("load", "Measure a server of your own with many rooms of four");
  add_server_flag(command, settings->server);
  command.add_option("--rooms", settings->rooms, "How many; 10 by default")->check(CLI::Range(1, 6'000));
  command.add_option("--seconds", settings->seconds, "For how long; 10 by default")->check(CLI::Range(0.1, 86'400.0));
  command.add_option("--rate", settings->rate, "Turns a second in each room; 1 by default")
      ->check(CLI::Range(0.01, 1000.0));
  command.add_option("--drafts", settings->drafts, "Drafts before each turn; none by default")
      ->check(CLI::Range(0, 100));
  command.add_flag("--churn", settings->churn, "After each match, new players make a new room");
  command.add_option("--expert-rooms", settings->expert_rooms, "More rooms, of one player and three experts")
      ->check(CLI::Range(0, 100));
  command.add_option("--idle-rooms", settings->idle_rooms, "More rooms, that time the server's clock")
      ->check(CLI::Range(0, 100));
  add_rule_flags(command, rules);
  command.callback([=, &status] {
    settings->rules = rules_in(*rules);
    const Json report = load(*settings);
    std::cout << report.dump() << '\n';
    status = report["errors"] == 0 ? 0 : 1;
  });
}

}  // namespace rummi::cli
