#include "referee/ids.hpp"

#include <charconv>

#include "game/random.hpp"
#include "game/words.hpp"
#include "play/state/score_sheet.hpp"

namespace rummi {

MatchId new_match_id(std::int64_t unix_seconds, std::uint64_t random_bits) {
  // 23 bits of quarter-hours last until the year 2209, and leave 40 to chance.
  constexpr unsigned kRandomBits = 40;
  constexpr std::uint64_t kPeriods = 1U << 23U;
  const std::uint64_t period = (static_cast<std::uint64_t>(unix_seconds) / 900) % kPeriods;
  return MatchId{static_cast<std::int64_t>((period << kRandomBits) | (random_bits >> (64 - kRandomBits)) | 1U)};
}

std::string to_text(MatchId match) {
  std::string bytes;
  for (int shift = 56; shift >= 0; shift -= 8) bytes += static_cast<char>(static_cast<std::uint64_t>(match) >> shift);
  return game::to_hex(bytes);
}

MatchId read_match_id(std::string_view text) {
  std::int64_t id = 0;
  if (play::is_match_id(text)) std::from_chars(text.data(), text.data() + text.size(), id, 16);
  return MatchId{id};
}

CommandKey command_key(PlayerId player, std::uint64_t run, std::uint32_t command_id) {
  const auto mix = [](std::uint64_t value) { return game::SeededRandom(value).bits(); };
  return CommandKey{mix(mix(mix(static_cast<std::uint64_t>(player)) ^ run) ^ command_id) | 1U};
}

}  // namespace rummi
