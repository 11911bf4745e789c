#include <iostream>

#include "game/words.hpp"
#include "offline/batch.hpp"
#include "subcommands.hpp"

namespace rummi::cli {
namespace {

using Question = std::shared_ptr<Json>;

CLI::Option* add_key(CLI::App& command, const Question& question, const std::string& key, const std::string& help) {
  return command.add_option_function<std::string>(
      "--" + key, [question, key](const std::string& value) { (*question)[key] = value; }, help);
}

void add_position_flags(CLI::App& command, const Question& question) {
  add_key(command, question, "table", "The sets on the table, such as \"R4 R5 R6 | K9 B9 J\"")->type_name("SETS");
  add_key(command, question, "rack", "The player's tiles: K black, R red, B blue, Y yellow, J a joker")
      ->type_name("TILES");
  add_key(command, question, "opened", "Whether the player has opened; true by default")->type_name("true|false");
  command.add_flag_callback(
      "--not-opened", [question] { (*question)["opened"] = false; }, "The same as --opened false");
}

/// "R5 J | | K1" is three seats, of which the second has gone out.
Json racks_of_round(const std::string& round) {
  Json racks = Json::array();
  for (std::size_t at = 0; at <= round.size();) {
    const std::size_t end = std::min(round.find_first_of("|;\n", at), round.size());
    racks.push_back(round.substr(at, end - at));
    at = end + 1;
  }
  return racks;
}

CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& help, Answerer answerer,
                      const Question& question, int& status) {
  CLI::App& command = *app.add_subcommand(name, help);
  const CLI::Option* batch =
      command.add_flag("--batch")->description("Read JSON lines on standard input, and answer each with one");
  const CLI::Option* json =
      command.add_flag("--json")->description("Answer the flags as --batch would, and not in words");
  add_rule_flags(command, question);
  command.callback([=, &status] {
    if (*batch) {
      if (!question->empty()) throw BadQuestion("--batch takes no other flag: each line holds its whole position");
      status = answer_batch(answerer, std::cin, std::cout) ? 0 : 2;
      return;
    }
    const Answer answer = answerer(*question);
    std::cout << (*json ? answer.json.dump() : answer.words) << '\n';
    status = answer.yes ? 0 : 1;
  });
  return command;
}

}  // namespace

void add_rule_flags(CLI::App& command, const Question& question) {
  add_key(command, question, "rules", "family, which is the default, boxed or modern")->type_name("PRESET");
  const auto set_options = [question](const std::vector<std::string>& options) {
    for (const std::string& option : options) {
      const std::size_t equals = option.find('=');
      if (equals == std::string::npos) throw BadQuestion("--option takes NAME=VALUE, not " + game::in_quotes(option));
      (*question)["options"][option.substr(0, equals)] = option.substr(equals + 1);
    }
  };
  command.add_option_function<std::vector<std::string>>("--option", set_options, "Changes one option; may be repeated")
      ->type_name("NAME=VALUE");
}

void add_offline_commands(CLI::App& app, int& status) {
  const auto question = std::make_shared<Json>(Json::object());

  CLI::App& judging = add_command(app, "judge", "Say whether a turn is legal, and if not why", judge, question, status);
  add_position_flags(judging, question);
  add_key(judging, question, "after", "The table as the player wants to leave it")->type_name("SETS");

  const auto set_racks = [question](const std::vector<std::string>& rounds) {
    for (const std::string& round : rounds) (*question)["racks"].push_back(racks_of_round(round));
  };
  add_command(app, "score", "Score rounds from the racks that were left", score, question, status)
      .add_option_function<std::vector<std::string>>(
          "--racks", set_racks,
          "One round's racks by seat, as tiles or totals, such as \"R5 J | | 12\"; repeat it for each round")
      ->type_name("RACKS");

  CLI::App& solving = add_command(app, "solve", "Find the best play", solve, question, status);
  add_position_flags(solving, question);
  add_key(solving, question, "goal", "tiles, which is the default, or points")->type_name("GOAL");
}

}  // namespace rummi::cli
