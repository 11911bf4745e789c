#pragma once

#include <filesystem>
#include <string>

namespace rummi::app {

/// All of a config file, a certificate or a key. Throws BadInput where it cannot be read, or is over 256 KiB.
std::string read_small_file(const std::filesystem::path& file);

/// A path that a person has written, with "~" for their home folder. A shell does this for most flags, but not for a
/// config file or a variable.
std::filesystem::path with_home(const std::filesystem::path& path);

}  // namespace rummi::app
