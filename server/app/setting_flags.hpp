#pragma once

#include <CLI/CLI.hpp>

#include "app/settings.hpp"

namespace rummi::app {

/// Adds the flags that a RUMMI_* variable or the config file can also set, and gives them.
std::vector<CLI::Option*> add_setting_flags(CLI::App& app, Settings& settings);

}  // namespace rummi::app
