#pragma once

#include <CLI/Option.hpp>
#include <filesystem>
#include <span>

#include "app/bad_input.hpp"

namespace rummi::app {

/// "data_dir" for --data-dir.
std::string config_key(const CLI::Option& flag);

/// Gives the file's values to those of `flags` that have none yet. Throws BadInput, naming the line.
void read_config_file(const std::filesystem::path& file, std::span<CLI::Option* const> flags);

}  // namespace rummi::app
