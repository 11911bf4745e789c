#pragma once

// How a match counts in a league, and how a league is ranked. docs/clubs.md gives the reasons.

#include <vector>

#include "play/state/club_view.hpp"
#include "referee/storage.hpp"

namespace rummi::clubs {

/// What a match adds to one person's tally.
struct Entry {
  PlayerId player{};
  int place = 0;
  /// Of the other people who were placed behind them, in parts of kWholeShare. One who tied counts half.
  int share = 0;
  int rounds_won = 0;
  int best_play = 0;
};

/// It divides by twice any number of rivals.
inline constexpr int kWholeShare = 120;

/// One for each person who began the match, guests too. None where it was abandoned, or had only one. A seat that the
/// computer has played sets no record.
std::vector<Entry> entries_of(const referee::MatchSheet& sheet);
/// Whether it had a hint, extra time, a computer or a seat that changed hands.
bool is_marked(const referee::MatchSheet& sheet);

/// From 0 to 1000: the average share, with some even matches added so that a lucky evening counts for little.
int league_score(std::int64_t shares, std::int64_t matches);
/// Sorts them by their scores, and gives each its rank.
void rank(std::vector<play::LeagueEntry>& rows);

}  // namespace rummi::clubs
