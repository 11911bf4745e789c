#include "review/match_review.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "solver/explain.hpp"
#include "solver/simplest.hpp"

namespace rummi::review {
namespace {

using solver::Effort;
using solver::Technique;
using StudiedTurns = std::vector<StudiedTurn>;

/// Whether the two costs are in part the same points.
bool overlap(const OwnTurn& one, const OwnTurn& other) {
  const bool whole_rack = one.chance == Chance::way_out || other.chance == Chance::way_out;
  return whole_rack ? one.at.round == other.at.round : share_stuck_tiles(one, other);
}

struct Miss {
  const StudiedTurn* studied;
  /// What the briefest search finds, which is only ever a short play.
  solver::WorkedPlay obvious;

  const OwnTurn& turn() const { return studied->turn; }
  int moves() const { return obvious.steps.empty() ? std::numeric_limits<int>::max() : obvious.moves; }
};

std::vector<Miss> misses_in(const StudiedTurns& turns) {
  std::vector<Miss> misses;
  for (const StudiedTurn& turn : turns) {
    if (turn.is_miss())
      misses.push_back({&turn, solver::simplest_play(turn.position, turn.table, turn.purpose(), {}, Effort::probe)});
  }
  return misses;
}

KeyMoment moment_at(const StudiedTurn& miss) {
  KeyMoment moment{miss.turn, miss.position, miss.table, miss.purpose()};
  moment.simplest = solver::simplest_play(miss.position, miss.table, moment.purpose, miss.most);
  const solver::Purpose most{static_cast<int>(miss.most.laid.size()), moment.purpose.including};
  moment.largest = most.served_by(moment.simplest.laid)
                       ? moment.simplest
                       : solver::simplest_play(miss.position, miss.table, most, miss.most, Effort::glance);
  return moment;
}

std::vector<KeyMoment> key_moments(std::vector<Miss> misses) {
  // A chance is often there for many turns at the same cost, and teaches most where it was easiest to see.
  const auto rank = [](const Miss& miss) {
    return std::tuple(miss.turn().cost, miss.turn().chance == Chance::way_out, -miss.moves());
  };
  std::vector<KeyMoment> moments;
  while (!misses.empty() && moments.size() < kMostKeyMoments) {
    moments.push_back(moment_at(*std::ranges::max_element(misses, {}, rank)->studied));
    std::erase_if(misses, [&](const Miss& miss) { return overlap(miss.turn(), moments.back().turn); });
  }
  return moments;
}

Strengths strengths_in(const StudiedTurns& turns) {
  Strengths strengths;
  for (const StudiedTurn& studied : turns) {
    const OwnTurn& turn = studied.turn;
    if (turn.laid.empty()) continue;
    if (turn.laid.size() == studied.position.rack.size()) strengths.went_out.push_back(turn.at);
    const Feat feat{turn.at, static_cast<int>(turn.laid.size()),
                    solver::explain(studied.position, studied.table, studied.after).hardest};
    if (!strengths.largest_play || feat.tiles > strengths.largest_play->tiles) strengths.largest_play = feat;
    const Feat rival = strengths.hardest_play.value_or(Feat{});
    if (feat.hardest > Technique::add && std::pair(feat.hardest, feat.tiles) > std::pair(rival.hardest, rival.tiles))
      strengths.hardest_play = feat;
  }
  return strengths;
}

/// Of all the turns that missed this chance, the one in which it was easiest to see names the technique.
Technique technique_missed(const StudiedTurn& first, const std::vector<Miss>& misses,
                           const std::vector<KeyMoment>& moments) {
  const Miss* plainest = nullptr;
  for (const Miss& miss : misses) {
    if (miss.obvious.steps.empty() || !same_chance(miss.turn(), first.turn)) continue;
    if (plainest == nullptr || miss.moves() < plainest->moves()) plainest = &miss;
  }
  if (plainest != nullptr) return plainest->obvious.hardest;
  for (const KeyMoment& moment : moments) {
    if (same_chance(moment.turn, first.turn)) return moment.simplest.hardest;
  }
  return solver::simplest_play(first.position, first.table, first.purpose(), first.most, Effort::glance).hardest;
}

Tally tally_of(const StudiedTurns& turns, const std::vector<Miss>& misses, const std::vector<KeyMoment>& moments) {
  Tally tally;
  for (const StudiedTurn& studied : turns) {
    const OwnTurn& turn = studied.turn;
    if (turn.slept_through()) continue;
    if (turn.verdict != Verdict::taken && turn.verdict != Verdict::missed) continue;
    ++tally.chances;
    if (turn.verdict == Verdict::taken) {
      ++tally.taken;
    } else {
      ++tally.misses[static_cast<int>(technique_missed(studied, misses, moments))];
    }
  }
  return tally;
}

}  // namespace

MatchReview review_match(const game::Rules& rules, int seats, game::Seat seat, std::span<const PlayedRound> rounds) {
  StudiedTurns turns;
  for (const PlayedRound& round : rounds)
    std::ranges::move(study_turns(rules, seats, seat, round), std::back_inserter(turns));
  const std::vector<Miss> misses = misses_in(turns);
  MatchReview review{.moments = key_moments(misses), .strengths = strengths_in(turns)};
  review.tally = tally_of(turns, misses, review.moments);
  for (StudiedTurn& studied : turns) review.turns.push_back(std::move(studied.turn));
  return review;
}

}  // namespace rummi::review
