#include "game/level.hpp"

#include "game/words.hpp"

namespace rummi::game {

std::string_view name(Level level) {
  constexpr std::array<std::string_view, kLevels.size()> kLevelNames{"easy", "medium", "hard", "expert"};
  return kLevelNames[static_cast<std::size_t>(level)];
}

std::optional<Level> level_named(std::string_view text) {
  for (const Level level : kLevels) {
    if (name(level) == plain_word(text)) return level;
  }
  return std::nullopt;
}

}  // namespace rummi::game
