// A league as a pure function of its club's results. docs/clubs.md gives the reasons.
#pragma once

#include <map>

#include "play/state/club_view.hpp"
#include "referee/storage.hpp"

namespace rummi::clubs {

/// How one person who began a match did in it.
struct Entry {
  int seat = 0;
  /// None for a guest.
  MemberId member = MemberId::none;
  int place = 0;
  int rounds_won = 0;
  int best_play = 0;
};

struct MatchResult {
  /// As a period; 0 for a match that does not count.
  int month = 0;
  int rounds = 0;
  /// It had a hint, extra time, a computer or a seat that changed hands.
  bool marked = false;
  std::vector<Entry> entries;
};

/// With no members yet. It counts if it was finished, and two people began it. Only a seat that one person played alone
/// sets a record.
MatchResult result_of(const referee::MatchSheet& sheet, int month);

/// It divides by twice any number of rivals.
inline constexpr int kWholeShare = 120;

/// What one member's results in one period add up to.
struct Tally {
  struct Duel {
    int ahead = 0;
    int behind = 0;
  };

  int matches = 0;
  /// Of the other people who were placed behind them, in parts of kWholeShare. One who tied counts half.
  int shares = 0;
  int matches_won = 0;
  int rounds = 0;
  int rounds_won = 0;
  int places = 0;
  int marked = 0;
  int best_play = 0;
  int longest_run = 0;
  int present_run = 0;
  std::map<MemberId, Duel> duels;
};

/// By period.
using Tallies = std::map<int, Tally>;

inline int year_of(int month) { return month / 100; }
inline std::array<int, 3> periods_of(int month) { return {0, year_of(month), month}; }

/// Results must be counted in the order in which they ended.
void count(Tallies& tallies, MemberId member, const MatchResult& result);

/// For totals that cannot be counted again: those of `kept` and `merged` as one member's. A match among `results` that
/// both played counts once, as that of `kept`.
Tallies joined(MemberId kept, Tallies of_kept, MemberId merged, Tallies of_merged,
               const std::vector<MatchResult>& results);

/// From 0 to 1000: the average share, with some even matches added so that a lucky evening counts for little.
int league_score(std::int64_t shares, std::int64_t matches);

/// Sorts them by their scores, and gives each its rank.
void rank(std::vector<play::LeagueEntry>& rows);

}  // namespace rummi::clubs
