#include "store/sheet_tables.hpp"

#include <algorithm>
#include <set>

#include "clubs/league.hpp"
#include "protocol/codec.hpp"
#include "store/match_tables.hpp"
#include "store/member_tables.hpp"
#include "store/news_tables.hpp"
#include "store/result_tables.hpp"
#include "store/tally_tables.hpp"

namespace rummi::store {
namespace {

/// All that a correction leaves as it was.
struct SheetEntry {
  MatchId match{};
  ClubId club{};
  std::string own_id;
  PlayerId by_player{};
  MemberId by_member{};
  std::string by_name;
  std::int64_t entered_at = 0;
  std::int64_t played_at = 0;
  int month = 0;
};

std::optional<SheetEntry> entry_of(Database& database, MatchId match) {
  Rows row = database.query(
      "SELECT s.club_id, own_id, by_player, by_member, by_name, entered_at, ended_at, month FROM sheets s "
      "JOIN matches ON id = match_id JOIN club_matches USING (match_id) WHERE match_id = ?",
      match);
  if (!row.next()) return std::nullopt;
  return SheetEntry{match,
                    static_cast<ClubId>(row.integer(0)),
                    row.text(1),
                    PlayerId{row.integer(2)},
                    MemberId{row.integer(3)},
                    row.text(4),
                    row.integer(5),
                    row.integer(6),
                    row.count(7)};
}

Error check_sheet_right(const std::optional<SheetEntry>& entry, ClubId club, const clubs::Member& doer) {
  if (!entry || entry->club != club) return ErrorCode::no_such_sheet;
  return doer.role == play::ClubRole::keeper || doer.id == entry->by_member ? ErrorCode::none
                                                                            : ErrorCode::not_your_sheet;
}

Error check_quota(Database& database, ClubId club, const clubs::Order& order) {
  const auto today = database.integer("SELECT count(*) FROM sheets WHERE club_id = ? AND entered_at > ?", club,
                                      order.time - referee::kDaySeconds);
  return today < order.limits.sheets_a_day ? Error() : Error(ErrorCode::too_many_sheets, order.limits.sheets_a_day);
}

/// By seat, with none for a guest.
std::vector<MemberId> members_on(Database& database, MatchId match) {
  std::vector<MemberId> members;
  for (Rows rows = database.query("SELECT member_id FROM club_results WHERE match_id = ? ORDER BY seat", match);
       rows.next();)
    members.push_back(MemberId{rows.integer(0)});
  return members;
}

/// Someone who has gone from the club can stay on a sheet, and cannot be put on one.
Result<Import, ErrorCode> match_of(const play::Sheet& sheet, const SheetEntry& entry, const clubs::Roster& roster,
                                   const std::vector<MemberId>& before) {
  const play::ScoreSheet summary = play::scored(sheet);
  const std::vector<play::Player> shown = clubs::shown_players(roster);
  referee::MatchSheet match{entry.match, sheet.rules, {}, summary.rounds, referee::MatchSheet::Outcome::finished};
  for (std::size_t seat = 0; seat < sheet.seats.size(); ++seat) {
    referee::Participant& player = match.members.emplace_back(referee::Participant{summary.players[seat]});
    if (sheet.seats[seat].member == 0) continue;
    const clubs::Member* member = clubs::member_with(roster, MemberId{sheet.seats[seat].member});
    if (member == nullptr || (!member->is_admitted() && std::ranges::count(before, member->id) == 0))
      return ErrorCode::no_such_member;
    player = {shown[member - roster.data()], member->players().empty() ? PlayerId{} : member->players().front()};
  }
  return Import{std::move(match), play::Origin::real_tiles, entry.played_at, entry.played_at};
}

clubs::MatchResult insert_sheet(Database& database, const SheetEntry& entry, const Import& match,
                                const play::Sheet& sheet) {
  const std::int64_t order = import_match(database, match);
  clubs::MatchResult result = clubs::result_of(match.sheet, entry.month);
  result.marked = true;
  database.run("INSERT INTO sheets VALUES (?, ?, ?, ?, ?, ?, ?)", entry.match, entry.club, entry.own_id,
               entry.by_player, entry.by_member, entry.by_name, entry.entered_at);
  database.run("INSERT INTO club_matches VALUES (?, ?, ?, 0, ?, ?, 1)", entry.club, order, entry.match, result.month,
               result.rounds);
  for (clubs::Entry& seat : result.entries) {
    seat.member = MemberId{sheet.seats[seat.seat].member};
    database.run("INSERT INTO club_results VALUES (?, ?, ?, nullif(?, 0), 0, ?, ?, ?, 0)", entry.match, seat.seat,
                 entry.club, seat.member, order, seat.place, seat.rounds_won);
  }
  return result;
}

/// For a sheet that had those members, or with none is new, and now has these.
void follow_sheet(Database& database, ClubId club, const clubs::Roster& roster, const clubs::Member& doer,
                  const std::vector<MemberId>& before, const std::vector<MemberId>& after) {
  for (const clubs::Member& member : roster) {
    const bool was_on = std::ranges::count(before, member.id) > 0;
    const bool is_on = std::ranges::count(after, member.id) > 0;
    if (!was_on && !is_on) continue;
    if (!before.empty()) recount(database, club, member.id);
    const play::NewsKind change = is_on ? play::NewsKind::sheet_corrected : play::NewsKind::sheet_deleted;
    for (const PlayerId player : member.id == doer.id ? std::vector<PlayerId>() : member.players())
      add_news(database, club, {player, was_on ? change : play::NewsKind::sheet_entered}, &doer);
  }
  raise_revision(database, club);
}

}  // namespace

Error save_real_sheet(Database& database, ClubId club, const clubs::Order& order) {
  const play::Sheet sheet = protocol::decode(order.command.save_sheet());
  const clubs::Roster roster = roster_of(database, club);
  const clubs::Member& doer = *clubs::member_held_by(roster, order.player);
  const auto repeated = database.integer(
      "SELECT match_id FROM sheets WHERE by_player = ? AND own_id = ? AND club_id = ?", order.player, sheet.id, club);
  const auto earlier =
      entry_of(database, sheet.match.empty() ? MatchId{repeated.value_or(0)} : read_match_id(sheet.match));
  if (const Error refusal =
          earlier || !sheet.match.empty() ? check_sheet_right(earlier, club, doer) : check_quota(database, club, order))
    return refusal;
  const SheetEntry entry =
      earlier.value_or(SheetEntry{order.new_match, club, sheet.id, order.player, doer.id, doer.name, order.time,
                                  sheet.ended_at, month_of_club(database, club, sheet.ended_at).value_or(0)});
  const std::vector<MemberId> before = members_on(database, entry.match);
  const auto match = match_of(sheet, entry, roster, before);
  if (!match) return match.error();
  const std::optional<play::ScoreSheet> was = earlier ? std::optional(read_sheet(database, entry.match)) : std::nullopt;

  const clubs::MatchResult result = insert_sheet(database, entry, *match, sheet);
  const std::vector<MemberId> after = members_on(database, entry.match);
  if (was == read_sheet(database, entry.match) && before == after) return {};
  if (!earlier) add_to_totals(database, club, result);
  follow_sheet(database, club, roster, doer, before, after);
  return {};
}

Error delete_real_sheet(Database& database, ClubId club, const clubs::Order& order) {
  const MatchId match = read_match_id(order.command.delete_sheet());
  const auto entry = entry_of(database, match);
  // Someone else may just have deleted it.
  if (!entry || entry->club != club) return {};
  const clubs::Roster roster = roster_of(database, club);
  const clubs::Member& doer = *clubs::member_held_by(roster, order.player);
  if (const Error refusal = check_sheet_right(entry, club, doer)) return refusal;
  const std::vector<MemberId> before = members_on(database, match);
  database.run("DELETE FROM matches WHERE id = ?", match);
  follow_sheet(database, club, roster, doer, before, {});
  return {};
}

void add_rights(Database& database, PlayerId player, MatchId match, play::SheetFacts& facts) {
  Rows row = database.query(
      "SELECT s.club_id FROM sheets s JOIN member_devices d USING (club_id) JOIN club_members m ON m.id = d.member_id "
      "WHERE match_id = ? AND player_id = ? AND NOT dropped AND role >= iif(by_member = m.id, ?, ?)",
      match, player, play::ClubRole::member, play::ClubRole::keeper);
  if (!row.next()) return;
  facts.club = static_cast<std::uint32_t>(row.integer(0));
  for (const MemberId member : members_on(database, match)) facts.members.push_back(static_cast<int>(member));
}

}  // namespace rummi::store
