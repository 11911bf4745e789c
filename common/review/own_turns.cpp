#include "review/own_turns.hpp"

#include <algorithm>

namespace rummi::review {
namespace {

using game::TileCounts;

/// Locks often take the solver to its own bound, which is meant for one position. A match has a hundred.
constexpr std::int64_t kStepsWithLocks = 100'000;

solver::Play most_tiles_in(const game::Position& position) {
  return position.rules.joker_sets == game::JokerSets::locked
             ? solver::solve_within(kStepsWithLocks, position, solver::Goal::tiles)
             : solver::solve(position, solver::Goal::tiles);
}

TileCounts in_common(const TileCounts& one, const TileCounts& other) { return one - (one - other); }

Chance chance_in(const StudiedTurn& studied) {
  const OwnTurn& turn = studied.turn;
  if (turn.possible.empty()) return Chance::none;
  if (turn.possible.size() == studied.position.rack.size()) return Chance::way_out;
  if (!turn.laid.empty() && turn.possible.size() > turn.laid.size() &&
      TileCounts(turn.possible).holds(TileCounts(turn.laid)))
    return Chance::more_tiles;
  return studied.position.opened ? Chance::play : Chance::opening;
}

/// All but what depends on how the round ends. `match` is as it was before the turn.
StudiedTurn study(const game::Match& match, const game::Turn& turn, TurnIndex at) {
  const game::Round& round = match.round;
  const int seat = index(turn.seat);
  StudiedTurn studied{{at, turn.ending},
                      {match.rules, round.opened[seat], game::sets_of(round.table), round.racks[seat]},
                      round.table,
                      game::sets_of(game::changed(round.table, turn.change))};
  studied.turn.laid = (game::tiles_of(studied.after) - game::tiles_of(studied.position.table)).tiles();
  if (!turn.automatic) studied.most = most_tiles_in(studied.position);
  // The player's own play is as large, or even larger where the solver's is not proved the best.
  if (studied.most.laid.size() <= studied.turn.laid.size())
    studied.most = {studied.turn.laid, studied.after, studied.most.exact};
  studied.turn.possible = studied.most.laid;
  studied.turn.chance = chance_in(studied);
  return studied;
}

/// The score of going out now, with the other racks as they are.
int score_of_going_out(const game::Match& match, int seat) {
  std::vector<game::Tiles> racks = match.round.racks;
  racks[seat].clear();
  return game::score_round(std::move(racks), match.rules).scores[seat];
}

Verdict verdict_on(const OwnTurn& turn, std::span<const StudiedTurn> earlier) {
  if (turn.chance == Chance::none) return Verdict::no_play;
  if (turn.cost == 0) {
    const bool taken = turn.chance == Chance::way_out ? turn.laid == turn.possible : !turn.laid.empty();
    return taken ? Verdict::taken : Verdict::held_back;
  }
  const auto same = [&](const StudiedTurn& other) {
    return other.is_miss() && !other.turn.slept_through() && same_chance(turn, other.turn);
  };
  return std::ranges::any_of(earlier, same) ? Verdict::missed_again : Verdict::missed;
}

/// `out_scores` are those of going out in each turn.
void count_costs(std::vector<StudiedTurn>& turns, const std::vector<int>& out_scores, const game::Match& ended,
                 game::Seat seat) {
  const game::RoundResult& result = ended.results.back();
  const bool penalty = ended.rules.scoring == game::Scoring::penalty;
  // Under zero-sum scoring a winner's own rack is not charged.
  const bool rack_counts = penalty || !result.won_by(seat);
  TileCounts kept(result.racks[index(seat)]);
  for (std::size_t i = turns.size(); i-- > 0;) {
    OwnTurn& turn = turns[i].turn;
    kept = in_common(kept, TileCounts(turns[i].position.rack) - TileCounts(turn.laid));
    turn.stuck = in_common(kept, TileCounts(turn.possible) - TileCounts(turn.laid)).tiles();
    if (turn.chance == Chance::way_out) {
      turn.cost = std::max(0, (out_scores[i] - result.scores[index(seat)]) * (penalty ? -1 : 1));
    } else if (rack_counts && (turn.laid.empty() || turn.chance == Chance::more_tiles)) {
      turn.cost = game::rack_worth(turn.stuck, ended.rules);
    }
  }
}

}  // namespace

solver::Purpose StudiedTurn::purpose() const {
  if (turn.chance == Chance::way_out) return solver::Purpose::going_out(position);
  if (turn.chance == Chance::opening) return {};
  return {.including = (TileCounts(turn.laid) + TileCounts(turn.stuck)).tiles()};
}

bool share_stuck_tiles(const OwnTurn& one, const OwnTurn& other) {
  return one.at.round == other.at.round && !in_common(TileCounts(one.stuck), TileCounts(other.stuck)).empty();
}

bool same_chance(const OwnTurn& one, const OwnTurn& other) {
  const bool way_out = one.chance == Chance::way_out;
  if (way_out != (other.chance == Chance::way_out)) return false;
  return way_out ? one.at.round == other.at.round : share_stuck_tiles(one, other);
}

std::vector<StudiedTurn> study_turns(const game::Rules& rules, int seats, game::Seat seat, const PlayedRound& round) {
  game::Match match{rules, seats};
  game::fold(match, round.deal);
  std::vector<StudiedTurn> turns;
  std::vector<int> out_scores;
  for (int at = 0; at < std::ssize(round.turns); ++at) {
    if (round.turns[at].seat == seat) {
      turns.push_back(study(match, round.turns[at], {round.round, at}));
      out_scores.push_back(score_of_going_out(match, index(seat)));
    }
    game::fold(match, round.turns[at]);
  }
  if (match.in_play()) return {};
  count_costs(turns, out_scores, match, seat);
  for (std::size_t i = 0; i < turns.size(); ++i)
    turns[i].turn.verdict = verdict_on(turns[i].turn, std::span(turns).first(i));
  return turns;
}

std::optional<game::Position> first_missed_way_out(const game::Rules& rules, int seats, game::Seat seat,
                                                   const PlayedRound& round) {
  game::Match match{rules, seats};
  game::fold(match, round.deal);
  for (const game::Turn& turn : round.turns) {
    if (turn.seat == seat) {
      const StudiedTurn studied = study(match, turn, {});
      if (studied.turn.chance == Chance::way_out && studied.turn.laid.size() < studied.position.rack.size())
        return studied.position;
    }
    game::fold(match, turn);
  }
  return std::nullopt;
}

}  // namespace rummi::review
