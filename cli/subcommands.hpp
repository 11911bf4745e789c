#pragma once

// Each function adds subcommands with their flags. The one that is chosen runs as the arguments are parsed, and leaves
// its exit status in `status`.

#include <CLI/CLI.hpp>

#include "offline/question.hpp"
#include "play/links/invite.hpp"

namespace rummi::cli {

/// `judge`, `score` and `solve`.
void add_offline_commands(CLI::App& app, int& status);
void add_play_command(CLI::App& app, int& status);
void add_arena_command(CLI::App& app);
void add_puzzle_command(CLI::App& app);
void add_load_command(CLI::App& app, int& status);
void add_verify_command(CLI::App& app, int& status);

void add_server_flag(CLI::App& command, play::Invite& server);
/// --rules and --option, which write the keys of the same names.
void add_rule_flags(CLI::App& command, const std::shared_ptr<Json>& question);

}  // namespace rummi::cli
