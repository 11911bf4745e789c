#include "protocol/club_codec.hpp"

#include <algorithm>

#include "protocol/room_code.hpp"
#include "protocol/room_codec.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {
namespace {

int whole(std::uint32_t number) { return static_cast<int>(std::min<std::uint32_t>(number, INT32_MAX)); }

play::ClubRole role_of(v1::ClubRole role) {
  require(v1::ClubRole_IsValid(role), "there is no such role");
  return static_cast<play::ClubRole>(role);
}

std::vector<play::Player> players_of(const Repeated<v1::Player>& players) {
  std::vector<play::Player> decoded;
  for (const v1::Player& player : players) decoded.push_back(decode(player));
  return decoded;
}

play::ClubMember member_of(const v1::ClubMember& member) {
  play::ClubMember decoded{whole(member.id()),     decode(member.player()), role_of(member.role()),
                           member.own(),           member.here(),           std::nullopt,
                           whole(member.claims()), member.joined_at()};
  if (member.has_coming()) decoded.coming = member.coming();
  for (const v1::SolvedPuzzle& solved : member.puzzles())
    decoded.puzzles.push_back({solved.day(), whole(solved.seconds()), whole(solved.hints())});
  return decoded;
}

play::ClubTable table_of(const v1::ClubTable& table) {
  require(table.players_size() >= 1 && table.players_size() <= game::kMostSeats, "a table has no seats, or too many");
  require(read_room_code(table.code()) == table.code(), "a table has no proper code");
  play::ClubTable decoded{
      table.code(),         players_of(table.players()), play::SeatSet(table.connected()), std::nullopt,
      whole(table.round()), whole(table.rounds()),       table.spectators_allowed()};
  if (table.has_seat()) decoded.seat = decode_seat(table.seat(), table.players_size());
  return decoded;
}

}  // namespace

play::ClubView decode(const v1::ClubPage& page) {
  play::ClubView club{.id = whole(page.id()),
                      .role = role_of(page.role()),
                      .name = unicode::clean_text(page.name(), play::kLongestClubName).value_or(""),
                      .token = read_code(page.token(), kClubTokenLength).value_or(""),
                      .rules = decode(page.rules()),
                      .rules_title = title_of(page.rules()),
                      .time_zone = unicode::visible_text(page.time_zone()),
                      .needs_approval = page.needs_approval(),
                      .next_game = page.next_game(),
                      .month = decode(page.month())};
  std::ranges::transform(page.members(), std::back_inserter(club.members), member_of);
  std::ranges::transform(page.tables(), std::back_inserter(club.tables), table_of);
  return club;
}

play::League decode(const v1::League& league) {
  play::League decoded{whole(league.period())};
  for (const v1::LeagueRow& row : league.rows()) {
    decoded.rows.push_back({whole(row.member()), decode(row.player()), whole(row.rank()), whole(row.score()),
                            whole(row.matches()), whole(row.matches_won()), whole(row.rounds()),
                            whole(row.rounds_won()), whole(row.places()), whole(row.marked()), whole(row.best_play()),
                            whole(row.longest_run())});
    for (const v1::Duel& duel : row.duels())
      decoded.rows.back().duels.push_back({whole(duel.member()), whole(duel.ahead()), whole(duel.behind())});
  }
  for (const v1::LeaguePeriod& period : league.periods())
    decoded.periods.push_back({whole(period.period()), players_of(period.champions())});
  return decoded;
}

}  // namespace rummi::protocol
