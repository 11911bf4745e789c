#pragma once

// The subcommands that read a data folder, whether or not a server is running on it. Each gives its exit status.

#include <cstdint>
#include <filesystem>
#include <iosfwd>

namespace rummi::app {

enum class Format : std::uint8_t { json, csv };

/// A damaged match is named on standard error and left out, and the status is then 1.
int export_matches(const std::filesystem::path& folder, Format format, bool with_sheets, std::ostream& output);

int back_up(const std::filesystem::path& folder, const std::filesystem::path& copy);

}  // namespace rummi::app
