#include "game/level.hpp"

#include <algorithm>

#include "game/words.hpp"

namespace rummi::game {

int strength_of(Level level) { return 1 + static_cast<int>(std::ranges::find(kLevels, level) - kLevels.begin()); }

Level of_strength(int strength) { return kLevels[std::clamp(strength, 1, kHighestStrength) - 1]; }

std::string_view name(Level level) {
  constexpr std::array<std::string_view, kLevels.size()> kLevelNames{"easy", "medium", "hard", "expert", "2",
                                                                     "3",    "5",      "6",    "7",      "9"};
  return kLevelNames[static_cast<std::size_t>(level)];
}

std::optional<Level> level_named(std::string_view text) {
  const std::string word = plain_word(text);
  if (const int strength = whole_number(word).value_or(0); strength >= 1 && strength <= kHighestStrength)
    return of_strength(strength);
  for (const Level level : kLevels) {
    if (name(level) == word) return level;
  }
  return std::nullopt;
}

}  // namespace rummi::game
