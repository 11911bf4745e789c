#include <iostream>

#include "game/words.hpp"
#include "online/play.hpp"
#include "play/links/invite.hpp"
#include "play/links/room_code.hpp"
#include "subcommands.hpp"

namespace rummi::cli {
namespace {

struct PlayFlags : PlaySettings {
  std::string join;
};

PlaySettings checked_settings(const PlayFlags& flags, const Json& rules) {
  PlaySettings settings = static_cast<const PlaySettings&>(flags);
  settings.rules = rules_in(rules);
  settings.code = flags.join.empty() ? flags.server.code : play::read_room_code(flags.join).value_or("");
  if (settings.code.empty() && !flags.join.empty())
    throw BadQuestion(game::in_quotes(flags.join) + " is not a room's code");
  if (settings.code.empty() && flags.players < game::kFewestSeats) throw BadQuestion("--players must be 2 to 6");
  if (flags.idle_seat >= flags.players) throw BadQuestion("--idle must be a seat, and seats count from 0");
  if (flags.idle_seat && settings.rules.turn_seconds == 0)
    throw BadQuestion("--idle needs a clock, and turn_seconds is 0");
  return settings;
}

}  // namespace

void add_server_flag(CLI::App& command, play::Invite& server) {
  const auto read = [&server](const std::string& url) {
    const auto found = play::read_server(url);
    if (!found && play::mentions_invite(url))
      throw BadQuestion("the link after --server is damaged or incomplete: copy it again, or ask for a new one");
    if (!found)
      throw BadQuestion("--server must be an invite link, or like wss://host:port, not " + game::in_quotes(url));
    server = *found;
  };
  command.add_option_function<std::string>("--server", read, "Such as ws://localhost:7866, or an invite link")
      ->required()
      ->type_name("URL");
}

void add_play_command(CLI::App& app, int& status) {
  const auto flags = std::make_shared<PlayFlags>();
  const auto rules = std::make_shared<Json>(Json::object());
  flags->players = 4;
  CLI::App& command = *app.add_subcommand("play", "Have computer players play one match on a server");
  add_server_flag(command, flags->server);
  command.add_option("--players", flags->players, "How many; 4 by default")->check(CLI::Range(1, game::kMostSeats));
  add_rule_flags(command, rules);
  command.add_option("--think-ms", flags->think_ms, "The pause before each turn")->check(CLI::Range(0, 600'000));
  command.add_option("--idle", flags->idle_seat, "This seat lets every turn time out")
      ->check(CLI::Range(0, game::kMostSeats - 1));
  command.add_option("--join", flags->join, "Join this room, and wait for its host to start")->type_name("CODE");
  command.add_option("--name", flags->names, "The next player's name; may be repeated")->type_name("NAME");
  command.add_option("--identity", flags->identity, "The first player's identity, saved here if it is new")
      ->type_name("FILE");
  command.callback([flags, rules, &status] {
    const Json report = play(checked_settings(*flags, *rules));
    std::cout << report.dump() << '\n';
    status = report["lost_turns"] == 0 ? 0 : 1;
  });
}

}  // namespace rummi::cli
