#include "clubs/league.hpp"

#include <algorithm>

namespace rummi::clubs {
namespace {

/// Null where the match does not count for them.
const Entry* entry_of(const MatchResult& result, MemberId member) {
  const auto entry = std::ranges::find(result.entries, member, &Entry::member);
  return result.month == 0 || result.entries.size() < 2 || entry == result.entries.end() ? nullptr : &*entry;
}

/// Without its records.
Tally tally_of(const MatchResult& result, const Entry& entry) {
  Tally tally{1, 0, entry.place == 1 ? 1 : 0, result.rounds, entry.rounds_won, entry.place, result.marked ? 1 : 0};
  const int half = kWholeShare / 2 / (static_cast<int>(result.entries.size()) - 1);
  for (const Entry& rival : result.entries) {
    if (rival.seat == entry.seat) continue;
    const Tally::Duel duel{entry.place < rival.place ? 1 : 0, entry.place > rival.place ? 1 : 0};
    tally.shares += half * (1 + duel.ahead - duel.behind);
    if (rival.member != MemberId::none) tally.duels[rival.member] = duel;
  }
  return tally;
}

/// With a `sign` of -1 it takes away.
void add(Tally& sum, const Tally& part, int sign) {
  const auto change = [sign](int& total, int amount) { total = std::max(0, total + (sign * amount)); };
  for (const auto figure : {&Tally::matches, &Tally::shares, &Tally::matches_won, &Tally::rounds, &Tally::rounds_won,
                            &Tally::places, &Tally::marked})
    change(sum.*figure, part.*figure);
  for (const auto& [rival, duel] : part.duels) {
    if (sign < 0 && !sum.duels.contains(rival)) continue;
    change(sum.duels[rival].ahead, duel.ahead);
    change(sum.duels[rival].behind, duel.behind);
  }
}

}  // namespace

MatchResult result_of(const referee::MatchSheet& sheet, int month) {
  const game::Standings standings = game::standings(sheet.rounds, static_cast<int>(sheet.members.size()), sheet.rules);
  MatchResult result{.rounds = static_cast<int>(sheet.rounds.size())};
  for (int seat = 0; seat < std::ssize(sheet.members); ++seat) {
    const referee::Participant& member = sheet.members[seat];
    result.marked = result.marked || member.helped() || !member.others.empty() || member.handicap.extra_seconds > 0;
    if (member.began_as_computer()) continue;
    const bool played_alone = !member.was_lent && !member.played_by_computer() && member.others.empty();
    result.entries.push_back({seat, MemberId::none, standings.places[seat], standings.rounds_won[seat],
                              played_alone ? sheet.best_turns[seat] : 0});
  }
  if (sheet.outcome == referee::MatchSheet::Outcome::finished && result.entries.size() >= 2) result.month = month;
  return result;
}

void count(Tallies& tallies, MemberId member, const MatchResult& result) {
  const Entry* entry = entry_of(result, member);
  if (entry == nullptr) return;
  for (const int period : periods_of(result.month)) {
    Tally& tally = tallies[period];
    add(tally, tally_of(result, *entry), 1);
    tally.best_play = std::max(tally.best_play, entry->best_play);
    tally.present_run = entry->place == 1 ? tally.present_run + 1 : 0;
    tally.longest_run = std::max(tally.longest_run, tally.present_run);
  }
}

Tallies joined(MemberId kept, Tallies of_kept, MemberId merged, Tallies of_merged,
               const std::vector<MatchResult>& results) {
  for (const MatchResult& result : results) {
    const Entry* one = entry_of(result, kept);
    const Entry* other = entry_of(result, merged);
    if (one == nullptr || other == nullptr) continue;
    for (const int period : periods_of(result.month)) {
      // With no duel to show for it, one of them was still a guest then.
      const Tally::Duel duel = of_merged[period].duels[kept];
      if (of_merged[period].matches > 0 && (one->place == other->place || duel.ahead + duel.behind > 0))
        add(of_merged[period], tally_of(result, *other), -1);
    }
  }
  for (const auto& [period, tally] : of_merged) {
    if (tally.matches == 0) continue;
    Tally& sum = of_kept[period];
    add(sum, tally, 1);
    sum.best_play = std::max(sum.best_play, tally.best_play);
    sum.longest_run = std::max(sum.longest_run, tally.longest_run);
    sum.present_run = tally.present_run;
  }
  for (auto& [period, tally] : of_kept)
    std::erase_if(tally.duels, [&](const auto& duel) { return duel.first == kept || duel.first == merged; });
  return of_kept;
}

int league_score(std::int64_t shares, std::int64_t matches) {
  constexpr std::int64_t kEvenMatches = 10;
  const std::int64_t whole = kWholeShare * (matches + kEvenMatches);
  return static_cast<int>(((1000 * (shares + (kEvenMatches * kWholeShare / 2))) + (whole / 2)) / whole);
}

void rank(std::vector<play::LeagueEntry>& rows) {
  std::ranges::stable_sort(rows, std::greater(), &play::LeagueEntry::score);
  for (int at = 0; at < std::ssize(rows); ++at)
    rows[at].rank = at > 0 && rows[at - 1].score == rows[at].score ? rows[at - 1].rank : at + 1;
}

}  // namespace rummi::clubs
