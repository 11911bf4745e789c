// The subcommands that print the links of the server that is running on a folder. Each gives its exit status.
#pragma once

#include <filesystem>
#include <optional>

namespace rummi::app {

int print_host_links(const std::filesystem::path& folder, bool qr);
int print_operator_link(const std::filesystem::path& folder, bool qr);

/// Waits until friends can reach the server, and then prints all its links; or else says why they cannot. With no
/// `seconds`, it waits as long as that way of hosting may need.
int print_links_when_ready(const std::filesystem::path& folder, std::optional<int> seconds);

}  // namespace rummi::app
