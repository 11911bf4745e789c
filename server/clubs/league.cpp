#include "clubs/league.hpp"

#include <algorithm>

namespace rummi::clubs {

std::vector<Entry> entries_of(const referee::MatchSheet& sheet) {
  const game::Standings result = game::standings(sheet.rounds, static_cast<int>(sheet.members.size()), sheet.rules);
  std::vector<Entry> entries;
  for (std::size_t seat = 0; seat < sheet.members.size(); ++seat) {
    const referee::Participant& member = sheet.members[seat];
    if (member.began_as_computer()) continue;
    const bool played_alone = !member.was_lent && !member.played_by_computer() && member.others.empty();
    entries.push_back(
        {member.id, result.places[seat], 0, result.rounds_won[seat], played_alone ? sheet.best_turns[seat] : 0});
  }
  if (sheet.outcome != referee::MatchSheet::Outcome::finished || entries.size() < 2) return {};
  const int half = kWholeShare / 2 / (static_cast<int>(entries.size()) - 1);
  for (Entry& entry : entries) {
    for (const Entry& rival : entries) {
      if (&rival != &entry && rival.place >= entry.place) entry.share += rival.place > entry.place ? 2 * half : half;
    }
  }
  return entries;
}

bool is_marked(const referee::MatchSheet& sheet) {
  return std::ranges::any_of(sheet.members, [](const referee::Participant& member) {
    return member.helped() || !member.others.empty() || member.handicap.extra_seconds > 0;
  });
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
