#include "app/command_line.hpp"

#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <iostream>

#include "app/admin_commands.hpp"
#include "app/checks.hpp"
#include "app/config_file.hpp"
#include "app/link_commands.hpp"
#include "app/maintenance.hpp"
#include "app/serve.hpp"
#include "app/setting_flags.hpp"
#include "app/small_file.hpp"
#include "store/data_folder.hpp"
#include "unicode/user_text.hpp"

namespace rummi::app {
namespace {

/// 2 where the option was given as a flag, 1 as a variable, and otherwise 0. It must be asked before the file is read.
int precedence(const CLI::App& app, const char* name) {
  const CLI::Option* option = app.get_option(name);
  return std::ranges::count(app.parse_order(), option) > 0 ? 2 : option->count() > 0 ? 1 : 0;
}

void find_home_folders(Settings& settings) {
  // Version 0.1.0 made a folder named "~", and the matches in it must not seem to vanish.
  if (settings.data_dir.native().starts_with('~') && std::filesystem::exists(store::database_in(settings.data_dir))) {
    settings.data_dir = std::filesystem::absolute(settings.data_dir);
    spdlog::warn("using the database in {}; to keep it in the home folder, move it there", settings.data_dir.string());
  }
  for (std::filesystem::path* path : {&settings.data_dir, &settings.certificate, &settings.certificate_key})
    *path = with_home(*path);
}

/// A full disk, or a closed pipe, must not pass for success.
int once_printed(int status) {
  if (!std::cout.flush()) throw std::runtime_error("The answer could not be written in full.");
  return status;
}

int check_running(const std::filesystem::path& folder, const std::string& via) {
  Expected expected = Expected::from_line(ask_fact(folder, "expected"));
  if (!via.empty() && !expected.url.starts_with("http:")) expected.via = via;
  const admin::Verdict verdict = check_site(expected);
  std::cout << verdict.text << ask_fact(folder, "backups");
  return verdict.passes() ? 0 : 1;
}

void check_together(const Settings& settings) {
  if (settings.no_password && !settings.password.empty())
    throw BadInput("Both password and no_password are set: keep one.");
  if (settings.certificate.empty() && !settings.certificate_key.empty())
    throw BadInput("certificate_key is set, and certificate is not.");
}

/// Adds the config file to what the flags and variables have said, and all that follows from them.
void complete(const CLI::App& app, const std::string& config, const std::vector<CLI::Option*>& flags,
              Settings& settings) {
  // The two are one choice, so the one that comes first in precedence makes it.
  const int password_lead = precedence(app, "--password") - precedence(app, "--no-password");
  if (!config.empty()) read_config_file(with_home(config), flags);
  if (password_lead > 0 && !settings.password.empty()) settings.no_password = false;
  if (password_lead < 0 && settings.no_password) settings.password.clear();
  check_together(settings);
  find_home_folders(settings);
  follow_compose_profiles(settings);
}

}  // namespace

int run_command_line(int argc, const char* const* argv, const std::string& version) {
  spdlog::set_default_logger(spdlog::stderr_logger_mt("rummi"));
  spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %l %v", spdlog::pattern_time_type::utc);

  CLI::App app("Rummi's server. With no subcommand, it serves.", "rummi-server");
  app.set_version_flag("--version", "rummi-server " + version);
  app.fallthrough()->require_subcommand(0, 1);
  Settings settings;
  const std::vector<CLI::Option*> flags = add_setting_flags(app, settings);
  std::string config;
  app.add_option("--config", config, "A TOML file whose keys are the names of the flags above, with _ for -")
      ->type_name("FILE")
      ->envname("RUMMI_CONFIG");
  app.add_option("--clock-ahead", settings.clock_ahead_seconds, "For tests: run with the date so many seconds ahead")
      ->type_name("N")
      ->take_last();
  app.add_flag("--on-demand", settings.on_demand, "Run as the client's own server, and end with its last window");

  std::string format = "json";
  bool with_sheets = false;
  CLI::App* exporting = app.add_subcommand("export", "Print every match of --data-dir that has ended");
  exporting->add_flag("--sheets", with_sheets,
                      "Put matches with real tiles in the JSON too, though they have no turns");
  exporting->add_option("--format", format, "json is one match record a line")
      ->transform(CLI::IsMember({"json", "csv"}, CLI::ignore_case));
  std::string argument;
  app.add_subcommand("backup", "Copy the database of --data-dir, even beside a running server")
      ->add_option("FILE", argument, "Where the copy goes")
      ->required();
  app.add_subcommand("health", "Exit 0 where the server on --port of this machine is ready");
  std::string via;
  app.add_subcommand("check", "Try the public URL of the server that is running on --data-dir, as a browser would")
      ->add_option("--via", via, "In place of the running server's --check-via")
      ->type_name("HOST[:PORT]");
  std::optional<int> wait_seconds;
  app.add_subcommand("ready", "Wait until that check passes, and then print all the server's links")
      ->add_option("--wait", wait_seconds, "How long; by default 180, or 720 for a Funnel")
      ->type_name("SECONDS")
      ->envname("RUMMI_WAIT_SECONDS");
  std::string second_argument;
  for (const AdminCommand& order : kAdminCommands) {
    CLI::App* subcommand = app.add_subcommand(order.name, order.help);
    if (order.arguments[0] != nullptr) subcommand->add_option(order.arguments[0], argument)->required();
    if (order.arguments[1] != nullptr) subcommand->add_option(order.arguments[1], second_argument)->required();
  }
  bool qr = false;
  app.get_subcommand("link")->add_flag("--qr", qr, "Draw the browser's link as a QR code too");
  bool for_operator = false;
  app.get_subcommand("link")->add_flag("--operator", for_operator,
                                       "Print a link that lets one device run the server from its page");

  try {
    app.parse(argc, argv);
    complete(app, config, flags, settings);
    if (app.get_subcommands().empty()) return serve(settings, version);
    const std::string chosen = app.get_subcommands().front()->get_name();
    if (chosen == "export")
      return export_matches(settings.data_dir, format == "csv" ? Format::csv : Format::json, with_sheets, std::cout);
    if (chosen == "backup") return back_up(settings.data_dir, with_home(argument));
    if (chosen == "health") return check_health({settings.listen, settings.port});
    if (chosen == "check") return check_running(settings.data_dir, via.empty() ? settings.check_via : via);
    if (chosen == "ready") return once_printed(print_links_when_ready(settings.data_dir, wait_seconds));
    if (chosen == "link")
      return once_printed((for_operator ? print_operator_link : print_host_links)(settings.data_dir, qr));
    return once_printed(send_admin_command(settings.data_dir, chosen + " " + argument + " " + second_argument));
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << "rummi-server: " << unicode::printable(error.what()) << '\n';
    return dynamic_cast<const BadInput*>(&error) != nullptr ? 2 : 1;
  }
}

}  // namespace rummi::app
