#pragma once

#include "app/settings.hpp"

namespace rummi::app {

/// Puts the server together and runs it until it is told to stop. Throws std::runtime_error where it cannot start.
int serve(const Settings& settings, const std::string& version);

}  // namespace rummi::app
