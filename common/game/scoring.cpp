#include "game/scoring.hpp"
#include "game/notation.hpp"
#include "game/table.hpp"
#include "game/typed_tiles.hpp"
#include "game/words.hpp"

#include <algorithm>
#include <utility>

namespace rummi::game {

bool RoundResult::blocked() const {
  for (int seat = 0; seat < std::ssize(racks); ++seat) {
    if (went_out(seat)) return false;
  }
  return true;
}

bool RoundResult::won_by(Seat seat) const { return std::ranges::find(winners, seat) != winners.end(); }

int rack_worth(TileSpan rack, const Rules& rules) {
  int worth = 0;
  for (const Tile tile : rack) worth += tile.is_joker() ? rules.joker_penalty : tile.number();
  return worth;
}

std::string rack_text(const RoundResult& round, int seat) {
  return round.total_given(seat) > 0 ? std::to_string(round.total_given(seat)) : to_text(round.racks[seat]);
}

bool add_rack(RoundResult& round, std::string_view text) {
  const auto total = whole_number(text);
  const auto tiles = read_tiles(total ? "" : text);
  if (!tiles) return false;
  round.racks.push_back(*tiles);
  if (total || !round.worths.empty()) {
    round.worths.resize(round.racks.size());
    round.worths.back() = total.value_or(0);
  }
  return true;
}

std::optional<RacksFault> fault_in(const RoundResult& round) {
  const int seats = static_cast<int>(round.racks.size());
  int out = 0;
  for (int seat = 0; seat < seats; ++seat) {
    const int total = round.total_given(seat);
    if (total < 0 || total > kHighestWorth || (total > 0 && !round.racks[seat].empty())) return RacksFault::bad_total;
    out += round.went_out(seat) ? 1 : 0;
  }
  if (out > 1) return RacksFault::several_out;
  if (!TileCounts(all_tiles(seats)).holds(tiles_of(round.racks))) return RacksFault::too_many_copies;
  return std::nullopt;
}

RoundResult score_round(std::vector<Tiles> racks, const Rules& rules, std::vector<int> worths) {
  RoundResult result{.racks = std::move(racks)};
  const int seats = static_cast<int>(result.racks.size());
  worths.resize(seats);
  if (std::ranges::count(worths, 0) < seats) result.worths = std::move(worths);
  for (int seat = 0; seat < seats; ++seat)
    result.scores.push_back(rack_worth(result.racks[seat], rules) + result.total_given(seat));
  const int lowest = std::ranges::min(result.scores);
  for (int seat = 0; seat < seats; ++seat) {
    const bool wins = result.blocked() ? result.scores[seat] == lowest : result.went_out(seat);
    if (wins) result.winners.push_back(seat_at(seat));
  }
  if (rules.scoring == Scoring::penalty) return result;

  const int forgiven = rules.blocked_scoring == BlockedScoring::difference ? lowest : 0;
  int pot = 0;
  for (int seat = 0; seat < seats; ++seat) {
    result.scores[seat] = result.won_by(seat_at(seat)) ? 0 : forgiven - result.scores[seat];
    pot -= result.scores[seat];
  }
  const int winners = static_cast<int>(result.winners.size());
  for (int i = 0; i < winners; ++i) {
    result.scores[index(result.winners[i])] = (pot / winners) + (i < pot % winners ? 1 : 0);
  }
  return result;
}

Standings standings(std::span<const RoundResult> rounds, int seats, const Rules& rules) {
  Standings table{std::vector(seats, 0), std::vector(seats, 0), std::vector(seats, 1)};
  for (const RoundResult& round : rounds) {
    for (int seat = 0; seat < seats; ++seat) table.totals[seat] += round.scores[seat];
    for (const Seat winner : round.winners) ++table.rounds_won[index(winner)];
  }
  const int better = rules.scoring == Scoring::penalty ? -1 : 1;
  const auto merit = [&](int seat) {
    const int total = better * table.totals[seat];
    const int won = table.rounds_won[seat];
    return rules.match_winner == MatchWinner::rounds ? std::pair(won, total) : std::pair(total, won);
  };
  for (int seat = 0; seat < seats; ++seat) {
    for (int rival = 0; rival < seats; ++rival) table.places[seat] += merit(rival) > merit(seat) ? 1 : 0;
  }
  return table;
}

}  // namespace rummi::game
