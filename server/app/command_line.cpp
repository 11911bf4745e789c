#include "app/command_line.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <CLI/CLI.hpp>
#include <iostream>

#include "app/config_file.hpp"
#include "app/maintenance.hpp"
#include "app/serve.hpp"
#include "net/listener.hpp"
#include "wire/protocol.hpp"

namespace rummi::app {
namespace {

/// The flags that a RUMMI_* variable or the config file can also set.
std::vector<CLI::Option*> add_settings(CLI::App& app, Settings& settings) {
  settings.port = wire::kDefaultPort;
  settings.computer_pace_ms = static_cast<int>(rooms::kComputerPace.count());
  std::vector flags{
      app.add_option("--listen", settings.listen, "The address to listen on; by default every interface")
          ->type_name("ADDRESS"),
      app.add_option("--port", settings.port, "The port; 0 takes any that is free")
          ->check(CLI::Range(0, UINT16_MAX).description(""))
          ->type_name("N"),
      app.add_option("--data-dir", settings.data_dir, "The folder of the database, rummi.db")->type_name("DIR"),
      app.add_option("--computer-pace-ms", settings.computer_pace_ms,
                     "A computer player's time for each step of a turn")
          ->check(CLI::Range(0, 10'000).description(""))
          ->type_name("N")};
  for (CLI::Option* flag : flags) {
    std::string variable = "RUMMI_" + config_key(*flag);
    for (char& letter : variable) letter = static_cast<char>(std::toupper(letter));
    flag->capture_default_str()->envname(variable);
  }
  return flags;
}

int report_health(std::uint16_t port) {
  const bool healthy = net::is_healthy(port);
  (healthy ? std::cout : std::cerr) << (healthy ? "A" : "No") << " server is ready on port " << port << ".\n";
  return healthy ? 0 : 1;
}

}  // namespace

int run_command_line(int argc, const char* const* argv, const std::string& version) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("rummi"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %v", spdlog::pattern_time_type::utc);

  CLI::App app("Rummi's server. With no subcommand, it serves.", "rummi-server");
  app.set_version_flag("--version", "rummi-server " + version);
  app.fallthrough()->require_subcommand(0, 1);
  Settings settings;
  const std::vector<CLI::Option*> flags = add_settings(app, settings);
  std::string config;
  app.add_option("--config", config, "A TOML file whose keys are the names of the flags above, with _ for -")
      ->type_name("FILE")
      ->envname("RUMMI_CONFIG");
  app.add_flag("--on-demand", settings.on_demand, "Run as the client's own server, and end with its last window");

  std::string format = "json";
  CLI::App* exporting = app.add_subcommand("export", "Print every match of --data-dir that has ended");
  exporting->add_option("--format", format, "json is one match record a line")
      ->transform(CLI::IsMember({"json", "csv"}, CLI::ignore_case));
  std::filesystem::path copy;
  CLI::App* backing_up = app.add_subcommand("backup", "Copy the database of --data-dir, even beside a running server");
  backing_up->add_option("FILE", copy, "Where the copy goes")->required();
  const CLI::App* health = app.add_subcommand("health", "Exit 0 where the server on --port of this machine is ready");

  try {
    app.parse(argc, argv);
    if (!config.empty()) read_config_file(config, flags);
    if (*exporting) return export_matches(settings.data_dir, format == "csv" ? Format::csv : Format::json, std::cout);
    if (*backing_up) return back_up(settings.data_dir, copy);
    return *health ? report_health(settings.port) : serve(settings);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const BadInput& error) {
    std::cerr << "rummi-server: " << error.what() << '\n';
    return 2;
  } catch (const std::exception& error) {
    std::cerr << "rummi-server: " << error.what() << '\n';
    return 1;
  }
}

}  // namespace rummi::app
