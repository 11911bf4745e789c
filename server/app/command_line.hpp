#pragma once

#include <string>

namespace rummi::app {

/// Does what the arguments ask, and gives the exit status.
int run_command_line(int argc, const char* const* argv, const std::string& version);

}  // namespace rummi::app
