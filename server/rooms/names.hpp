#pragma once

#include <span>
#include <string>

namespace rummi::rooms {

/// `name`, with a number after it if a reader could take it for one of `taken` or for a computer player.
std::string distinct_name(const std::string& name, std::span<const std::string> taken);

}  // namespace rummi::rooms
