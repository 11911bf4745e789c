#include "rooms/names.hpp"

#include <algorithm>
#include <array>

#include "game/rules.hpp"
#include "game/tile.hpp"
#include "unicode/user_text.hpp"

namespace rummi::rooms {
namespace {

/// What clients call a computer player, in any language, alone or with its number.
bool looks_like_computer(const std::string& name) {
  constexpr std::array kNames{
#include "computer_names.inc"
  };
  for (const std::string word : kNames) {
    for (int number = 0; number <= game::kMostSeats; ++number) {
      if (unicode::look_alike(name, number == 0 ? word : word + std::to_string(number))) return true;
    }
  }
  return false;
}

}  // namespace

std::string distinct_name(const std::string& name, std::span<const std::string> taken) {
  std::string candidate = name;
  for (int number = 2;; ++number) {
    const auto alike = [&](const std::string& other) { return unicode::look_alike(candidate, other); };
    if (!looks_like_computer(candidate) && std::ranges::none_of(taken, alike)) return candidate;
    const std::string suffix = " (" + std::to_string(number) + ")";
    candidate = unicode::shortened(name, unicode::kLongestName - static_cast<int>(suffix.size())) + suffix;
  }
}

}  // namespace rummi::rooms
