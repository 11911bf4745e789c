#include "play/state/score_sheet.hpp"

#include <algorithm>

namespace rummi::play {

game::Standings ScoreSheet::standings() const {
  return game::standings(rounds, static_cast<int>(players.size()), rules);
}

bool ScoreSheet::assisted() const { return std::ranges::any_of(players, &Player::assisted); }

bool is_match_id(std::string_view text) {
  return text.size() == 16 && text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace rummi::play
