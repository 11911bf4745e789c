#include <iostream>

#include "subcommands.hpp"
#include "unicode/user_text.hpp"

namespace {

int run(int argc, char** argv) {
  CLI::App app("Rummi on the command line: a referee, a scorer, a solver and computer players.", "rummi-cli");
  app.set_version_flag("--version", "rummi-cli " RUMMI_VERSION);
  app.require_subcommand(1);
  int status = 0;
  rummi::cli::add_offline_commands(app, status);
  rummi::cli::add_play_command(app, status);
  rummi::cli::add_arena_command(app);
  rummi::cli::add_puzzle_command(app);
  rummi::cli::add_load_command(app, status);
  rummi::cli::add_verify_command(app, status);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }
  if (!std::cout.flush()) throw std::runtime_error("the answer could not be written");
  return status;
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "rummi-cli: " << rummi::unicode::printable(error.what()) << '\n';
    return dynamic_cast<const rummi::cli::BadQuestion*>(&error) != nullptr ? 2 : 1;
  }
}
