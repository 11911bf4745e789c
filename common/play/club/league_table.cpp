#include "play/club/league_table.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

enum Span : std::uint8_t { kMonth, kYear, kAllTime };

Span span_of(int period) {
  constexpr int kLastYear = 9999;
  return period == 0 ? kAllTime : period <= kLastYear ? kYear : kMonth;
}

Text period_name(int period) {
  if (span_of(period) == kMonth) return {Text::Kind::month, {}, static_cast<double>(period)};
  return period == 0 ? say("league.all_time") : literal(std::to_string(period));
}

Text name_of(const Player& player) { return player_name({player}, {}); }

std::vector<Figure> figures_of(const LeagueEntry& entry) {
  const auto share = [](int won, int all) { return say("standings.of").with("won", won).with("all", all); };
  std::vector<Figure> figures{
      {say("standings.matches_won"), share(entry.matches_won, entry.matches)},
      {say("standings.rounds_won"), share(entry.rounds_won, entry.rounds)},
      {say("league.average_place"), number(static_cast<double>(entry.places) / std::max(1, entry.matches))},
      {say("league.largest_play"), tile_count(entry.best_play)},
      {say("league.longest_run"), number(entry.longest_run)}};
  if (entry.marked > 0) figures.push_back({say("league.marked"), share(entry.marked, entry.matches)});
  return figures;
}

void add_record(const League& league, const char* label, int LeagueEntry::* figure, Text (*words)(int),
                std::vector<Figure>& records) {
  int best = 0;
  for (const LeagueEntry& entry : league.rows) best = std::max(best, entry.*figure);
  std::vector<Text> holders;
  for (const LeagueEntry& entry : league.rows) {
    if (entry.*figure == best) holders.push_back(name_of(entry.player));
  }
  if (best > 0) records.push_back({say(label), joined(" · ", {words(best), list_of(std::move(holders))})});
}

Text as_number(int count) { return number(count); }

}  // namespace

std::vector<LeagueRow> league_rows(const League& league, const ClubView& club) {
  const auto own = std::ranges::find(club.members, true, &ClubMember::own);
  std::vector<LeagueRow> rows;
  for (const LeagueEntry& entry : league.rows) {
    Text summary = say("league.summary").with("count", entry.matches_won).with("matches", entry.matches);
    rows.push_back({entry.member, entry.rank, face_of(entry.player),
                    own != club.members.end() && own->id == entry.member, number(entry.score / 10.0),
                    std::move(summary), figures_of(entry)});
    for (const LeagueEntry& rival : league.rows) {
      const auto duel = std::ranges::find(entry.duels, rival.member, &Duel::member);
      if (duel != entry.duels.end())
        rows.back().duels.push_back(
            {name_of(rival.player), joined(" – ", {number(duel->ahead), number(duel->behind)})});
    }
  }
  return rows;
}

LeagueStatus league_status(const League& league, const ClubView& club) {
  const Span span = span_of(league.period);
  const int month = club.month.period;
  LeagueStatus status{.title = period_name(league.period),
                      .spans = {say("league.month"), say("league.year"), say("league.all_time")},
                      .span_periods = {month, (span == kMonth ? league.period : month) / 100, 0},
                      .span = span,
                      .rows = league_rows(league, club),
                      .method = say("league.method").with("zone", club.time_zone)};
  for (const auto& [period, champions] : league.periods) {
    if (span_of(period) == span && period > league.period) status.later = period;
    if (span_of(period) == span && period < league.period) status.earlier = std::max(status.earlier, period);
    if (champions.empty() || span_of(period) != std::min(span, kYear)) continue;
    std::vector<Text> names;
    std::ranges::transform(champions, std::back_inserter(names), name_of);
    status.champions.push_back({period_name(period), list_of(std::move(names))});
  }
  add_record(league, "league.largest_play", &LeagueEntry::best_play, tile_count, status.records);
  add_record(league, "league.longest_run", &LeagueEntry::longest_run, as_number, status.records);
  add_record(league, "league.most_matches", &LeagueEntry::matches, as_number, status.records);
  return status;
}

}  // namespace rummi::play
