#include "play/history/standings.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

Curve rating_curve(const std::vector<int>& ratings) {
  // So that a small change does not look like a great one.
  constexpr int kLeastSpan = 60;
  if (ratings.size() < 2) return {};
  const auto [lowest, highest] = std::ranges::minmax(ratings);
  const double margin = std::max(0.0, (kLeastSpan - (static_cast<double>(highest) - lowest)) / 2);
  return curve_of(ratings, lowest - margin, highest + margin);
}

StandingRow row_of(const Standing& standing) {
  const Player& player = standing.player;
  const auto share = [](int won, int all) { return say("standings.of").with("won", won).with("all", all); };
  Text name = player_name({player}, {});
  return {
      .name = player.computer ? say("standings.computer").with("level", level_name(player.level)) : std::move(name),
      .own = standing.own,
      .rating = standing.ratings.empty() ? 0 : standing.ratings.back(),
      .curve = rating_curve(standing.ratings),
      .matches = share(standing.matches_won, standing.matches),
      .rounds = share(standing.rounds_won, standing.rounds),
      .rack_left = joined(" ", {number(standing.rack_left / std::max(1, standing.rounds)), say("standings.points")}),
      .head_to_head = standing.own ? Text{} : joined(" – ", {number(standing.ahead), number(standing.behind)}),
      .best_turn = tile_count(standing.best_turn)};
}

}  // namespace

std::vector<StandingRow> standing_rows(const std::vector<Standing>& all, bool assisted) {
  std::vector<StandingRow> rows;
  for (const Standing& standing : all) {
    if (standing.assisted != assisted) continue;
    StandingRow row = row_of(standing);
    const auto place = std::ranges::upper_bound(rows, row.rating, std::greater{}, &StandingRow::rating);
    rows.insert(place, std::move(row));
  }
  for (std::size_t i = 0; i < rows.size(); ++i) rows[i].rank = static_cast<int>(i) + 1;
  return rows;
}

Activity activity_in(const std::vector<Standing>& all) {
  Activity most;
  for (const Standing& standing : all) {
    if (standing.own) most = std::max(most, {!standing.assisted, standing.rounds});
  }
  return most;
}

}  // namespace rummi::play
