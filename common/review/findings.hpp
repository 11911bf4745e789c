#pragma once

// What the review of a match finds for one seat. Using these links in no search.

#include "game/match.hpp"
#include "review/tally.hpp"
#include "solver/purpose.hpp"
#include "solver/worked_play.hpp"

namespace rummi::review {

/// Both count from 0, and `turn` counts every seat's turns of that round.
struct TurnIndex {
  int round = 0;
  int turn = 0;

  RUMMI_FIELDS(round, turn)

  auto operator<=>(const TurnIndex&) const = default;
};

/// What a turn offered.
enum class Chance : std::uint8_t {
  none,
  way_out,
  opening,
  /// Any other play.
  play,
  /// The player laid tiles, and could have laid those and more.
  more_tiles,
};

enum class Verdict : std::uint8_t {
  no_play,
  /// The player went out, or had no way out and laid tiles with no cost in what was left.
  taken,
  /// The chance was passed over, and that cost nothing.
  held_back,
  missed,
  /// Missed, and not for the first time in the round: a way out again, or a play with one of the same stuck tiles.
  missed_again,
};

struct OwnTurn {
  TurnIndex at;
  game::Ending ending = game::Ending::draw;
  game::Tiles laid;
  /// The tiles of the largest play.
  game::Tiles possible;
  Chance chance = Chance::none;
  Verdict verdict = Verdict::no_play;
  /// Those of `possible` that stayed on the rack until the round ended.
  game::Tiles stuck;
  /// In points, and above 0 just for a miss. For a way out, how much better the player's score for the round would have
  /// been. Otherwise, what `stuck` is worth.
  int cost = 0;

  RUMMI_FIELDS(at, ending, laid, possible, chance, verdict, stuck, cost)

  /// The player may not have been there.
  bool slept_through() const { return ending == game::Ending::time_out && laid.empty(); }
};

/// A miss that mattered, with all that it takes to try it again.
struct KeyMoment {
  OwnTurn turn;
  game::Position position;
  /// The position's, with its ids.
  game::Table table;
  /// What a play must do to serve: go out, open, or lay the stuck tiles along with any that were laid.
  solver::Purpose purpose;
  solver::WorkedPlay simplest;
  /// The same as `simplest` where that lays as many tiles.
  solver::WorkedPlay largest;

  RUMMI_FIELDS(turn, position, table, purpose, simplest, largest)
};

/// A play that the player made.
struct Feat {
  TurnIndex at;
  int tiles = 0;
  solver::Technique hardest = solver::Technique::new_set;

  RUMMI_FIELDS(at, tiles, hardest)
};

struct Strengths {
  /// The turns in which the player went out.
  std::vector<TurnIndex> went_out;
  std::optional<Feat> largest_play;
  /// Nothing where no play went beyond adding.
  std::optional<Feat> hardest_play;

  RUMMI_FIELDS(went_out, largest_play, hardest_play)
};

inline constexpr int kMostKeyMoments = 3;

struct MatchReview {
  std::vector<OwnTurn> turns;
  /// The costliest first. No two count the same tiles of a round, so a round with a missed way out gives one.
  std::vector<KeyMoment> moments;
  Strengths strengths;
  Tally tally;

  RUMMI_FIELDS(turns, moments, strengths, tally)
};

}  // namespace rummi::review
