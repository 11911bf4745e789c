#include "store/club_tables.hpp"

#include <spdlog/spdlog.h>

#include "clubs/rights.hpp"
#include "clubs/time_zones.hpp"
#include "play/state/club_view.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"
#include "referee/seating.hpp"
#include "rooms/names.hpp"
#include "store/game_tables.hpp"
#include "store/history_answers.hpp"
#include "store/league_tables.hpp"
#include "store/result_tables.hpp"
#include "store/room_tables.hpp"
#include "store/sheet_tables.hpp"

namespace rummi::store {
namespace {

/// Beyond these, a player finds their oldest unfinished matches on their own first screen.
constexpr int kMostTablesListed = 60;

v1::Reply reply_of(const Error& refusal) {
  v1::Reply reply;
  if (refusal) *reply.mutable_error() = protocol::encode(refusal);
  return reply;
}

play::ClubName name_in(const Rows& row) { return {static_cast<std::uint32_t>(row.integer(0)), row.text(1)}; }

v1::Reply reply_of(const play::ClubName& club) {
  v1::Reply reply;
  *reply.mutable_club() = protocol::encode(club);
  return reply;
}

std::optional<play::TitledRules> rules_in(std::string_view bytes) {
  try {
    v1::Rules rules;
    return protocol::parse(bytes, rules) ? std::optional(protocol::decode(rules)) : std::nullopt;
  } catch (const protocol::Malformed&) {
    return std::nullopt;
  }
}

v1::Reply join_club(Database& database, const std::string& token, const clubs::Order& order) {
  const auto club = club_with_token(database, token);
  if (!club) return reply_of(club.error());
  clubs::Application application{
      .player = order.player,
      .founds_club = order.command.has_start(),
      .needs_approval = database.integer("SELECT needs_approval FROM clubs WHERE id = ?", club->id) != 0,
      .time = order.time};
  if (order.command.join().has_same_person()) application.same_person = order.command.join().same_person();
  const Error refusal = apply_to_club(database, ClubId{club->id}, application, order.limits, order.player);
  return refusal ? reply_of(refusal)
                 : reply_of(play::ClubName{club->id, club->name, role_in(database, ClubId{club->id}, order.player)});
}

v1::Reply start_club(Database& database, const clubs::Order& order) {
  if (Rows made = database.query("SELECT id, name FROM clubs WHERE made_by = ?", order.key); made.next())
    return reply_of(name_in(made));
  if (std::ssize(clubs_of(database, order.player)) >= order.limits.clubs_per_player)
    return reply_of(Error(ErrorCode::too_many_clubs, order.limits.clubs_per_player));
  if (database.integer("SELECT count(*) FROM clubs") >= order.limits.clubs)
    return reply_of(Error(ErrorCode::server_full, order.limits.clubs));
  const v1::StartClub& wish = order.command.start();
  database.run(
      "INSERT INTO clubs (name, token, rules, time_zone, made_by, created_at, host_mark) VALUES (?, ?, ?, ?, ?, ?, ?)",
      wish.name(), order.new_token, Blob{wish.rules().SerializeAsString()}, wish.time_zone(), order.key, order.time,
      Blob{order.host_mark});
  return join_club(database, order.new_token, order);
}

void leave_club(Database& database, ClubId club, PlayerId player) {
  change_roster(database, club, player, [&](clubs::Roster roster) {
    const MemberId member = clubs::member_held_by(roster, player)->id;
    return clubs::after_leaving(std::move(roster), member);
  });
}

void set_approval(Database& database, ClubId club, const clubs::Order& order) {
  database.run("UPDATE clubs SET needs_approval = ? WHERE id = ?", order.command.needs_approval(), club);
  if (!order.command.needs_approval())
    change_roster(database, club, order.player, [&](clubs::Roster roster) {
      return clubs::with_applicants_admitted(std::move(roster), order.limits);
    });
}

void change_club(Database& database, ClubId club, const clubs::Order& order) {
  const v1::ClubCommand& command = order.command;
  if (command.has_leave()) leave_club(database, club, order.player);
  if (command.has_next_game() || command.has_skip_game()) change_next_game(database, club, order);
  if (command.has_coming())
    database.run(
        "UPDATE club_members SET coming = ? WHERE id = (SELECT member_id FROM member_devices WHERE player_id = ? AND "
        "club_id = ? AND NOT dropped)",
        command.coming(), order.player, club);
  if (command.has_name()) database.run("UPDATE clubs SET name = ? WHERE id = ?", command.name(), club);
  if (command.has_rules())
    database.run("UPDATE clubs SET rules = ? WHERE id = ?", Blob{command.rules().SerializeAsString()}, club);
  if (command.has_time_zone()) database.run("UPDATE clubs SET time_zone = ? WHERE id = ?", command.time_zone(), club);
  if (command.has_needs_approval()) set_approval(database, club, order);
  if (command.has_replace_link()) database.run("UPDATE clubs SET token = ? WHERE id = ?", order.new_token, club);
  if (command.has_close()) close_club(database, club, order.player);
}

std::map<MemberId, std::vector<play::SolvedPuzzle>> puzzles_in(Database& database, ClubId club) {
  std::map<MemberId, std::vector<play::SolvedPuzzle>> puzzles;
  // Of a day that was solved on two of a member's devices, the slower counts, since the other may have copied it.
  Rows rows = database.query(
      "SELECT m.id, day, max(seconds), max(hints) FROM club_members m JOIN member_devices d ON member_id = m.id JOIN "
      "solved_puzzles USING (player_id) "
      "WHERE m.club_id = ? AND role > 0 AND NOT dropped GROUP BY m.id, day",
      club);
  while (rows.next()) puzzles[MemberId{rows.integer(0)}].push_back({rows.count(1), rows.count(2), rows.count(3)});
  return puzzles;
}

std::vector<clubs::SavedTable> tables_of(Database& database, ClubId club, std::int64_t time) {
  std::vector<clubs::SavedTable> tables;
  Rows rows = database.query(
      "SELECT code, state, updated_at FROM rooms WHERE club_id = ? AND phase <> 'finished' ORDER BY updated_at DESC "
      "LIMIT ?",
      club, kMostTablesListed);
  while (rows.next()) {
    try {
      const referee::RoomRecord record = read_record(database, rows.text(0), rows.bytes(1));
      const auto ended = database.integer("SELECT max(round) FROM round_scores WHERE match_id = ?", record.match);
      const int round = record.match == MatchId::none ? 0 : 1 + static_cast<int>(ended.value_or(0));
      tables.push_back({rows.text(0), record, round, time < rows.integer(2) + clubs::seconds_open(record)});
    } catch (const protocol::Malformed&) {
      // Nobody could sit at it, and the operator's list of rooms names it.
      continue;
    }
  }
  return tables;
}

}  // namespace

v1::Reply dispatch(Database& database, const clubs::Order& order) {
  const v1::ClubCommand& command = order.command;
  if (command.has_start()) return start_club(database, order);
  if (command.has_join()) return join_club(database, command.join().token(), order);
  const ClubId club{command.club()};
  if (const Error refusal = clubs::check_right(role_in(database, club, order.player), command))
    return reply_of(refusal);
  if (command.has_close_table() &&
      !database.integer("SELECT 1 FROM rooms WHERE code = ? AND club_id = ?", command.close_table(), club))
    return reply_of(Error(ErrorCode::no_such_room));
  if (command.has_save_sheet()) return reply_of(save_real_sheet(database, club, order));
  if (command.has_delete_sheet()) return reply_of(delete_real_sheet(database, club, order));
  if (command.has_add_relative())
    return reply_of(change_roster(database, club, order.player, [&](clubs::Roster roster) {
      return clubs::with_relative(std::move(roster), command.add_relative(), order.time, order.limits);
    }));
  if (command.has_deed()) {
    const v1::MemberDeed& wish = command.deed();
    return reply_of(act_on_member(database, club,
                                  {static_cast<play::MemberAct>(wish.deed()), order.player, MemberId{wish.member()},
                                   MemberId{wish.claimed()}, wish.device(), order.time},
                                  order.limits));
  }
  v1::Reply reply;
  if (command.has_history())
    *reply.mutable_history() =
        protocol::encode(club_history_page(database, club, order.player, command.history().from()));
  if (command.has_league())
    *reply.mutable_league() =
        protocol::encode(whole_league(database, club, static_cast<int>(command.league()), order.time));
  change_club(database, club, order);
  return reply;
}

Result<play::ClubName, ErrorCode> club_with_token(Database& database, const std::string& token) {
  Rows row = database.query("SELECT id, name FROM clubs WHERE token = ?", token);
  if (!row.next()) return ErrorCode::wrong_club_link;
  return name_in(row);
}

Result<clubs::SavedClub, ErrorCode> read_club(Database& database, ClubId club, std::int64_t time) {
  Rows row = database.query(
      "SELECT name, token, rules, time_zone, needs_approval, next_game, revision FROM clubs WHERE id = ?", club);
  if (!row.next()) return ErrorCode::no_such_club;
  clubs::SavedClub saved{.page = {.id = static_cast<int>(club),
                                  .name = row.text(0),
                                  .token = row.text(1),
                                  .rules = rules_in(row.bytes(2)).value_or(play::TitledRules{}),
                                  .time_zone = row.text(3),
                                  .needs_approval = row.integer(4) != 0,
                                  .next_game = row.integer(5) > time - play::kGameLastsSeconds ? row.integer(5) : 0,
                                  .revision = static_cast<std::uint32_t>(row.integer(6)),
                                  .schedule = schedule_of(database, club, time)},
                         .roster = roster_of(database, club),
                         .puzzles = puzzles_in(database, club),
                         .tables = tables_of(database, club, time),
                         .time = time};
  saved.page.month = league_rows(database, club, month_of_club(database, club, time).value_or(0), saved.roster);
  return saved;
}

Result<referee::RoomRecord, ErrorCode> as_club_table(Database& database, const rooms::NewRoom& room) {
  referee::RoomRecord record = room.record;
  if (const Error refusal = clubs::check_role(role_in(database, record.club, record.host), play::ClubRole::member))
    return refusal.code;
  const auto open = database.integer(
      "SELECT count(*) FROM rooms WHERE club_id = ? AND (phase = 'lobby' OR (phase = 'match' AND NOT over_days)) "
      "AND updated_at > iif(phase = 'lobby', ?, ?)",
      record.club, room.time - clubs::kOpenLobbySeconds, room.time - clubs::kOpenMatchSeconds);
  if (open >= room.most_open_tables) return ErrorCode::too_many_tables;
  Rows row = database.query("SELECT rules FROM clubs WHERE id = ?", record.club);
  const auto rules = row.next() ? rules_in(row.bytes(0)) : std::nullopt;
  if (!rules) return ErrorCode::bad_rules;
  record.rules = *rules;
  const referee::ClubRoll roll = roll_of(database, record.club);
  referee::note_members(record, roll);
  record.members[0].name = rooms::distinct_name(roll.held_by(record.host)->name, {});
  return referee::with_invitations(std::move(record), roll, room.invited);
}

bool close_club(Database& database, ClubId club, PlayerId doer) {
  if (!database.integer("SELECT 1 FROM clubs WHERE id = ?", club)) return false;
  return !change_roster(database, club, doer, [](const clubs::Roster& /*roster*/) { return clubs::Roster(); });
}

std::vector<play::ClubName> list_clubs(Database& database) {
  std::vector<play::ClubName> clubs;
  for (Rows rows = database.query("SELECT id, name FROM clubs ORDER BY id"); rows.next();)
    clubs.push_back(name_in(rows));
  return clubs;
}

std::vector<play::ClubName> clubs_of_earlier_passwords(Database& database, const std::string& host_mark) {
  std::vector<play::ClubName> clubs;
  for (Rows rows = database.query("SELECT id, name FROM clubs WHERE host_mark <> ? ORDER BY id", Blob{host_mark});
       rows.next();)
    clubs.push_back(name_in(rows));
  return clubs;
}

void mark_clubs(Database& database, const std::string& host_mark, bool all) {
  database.run("UPDATE clubs SET host_mark = ?1 WHERE host_mark IS NULL OR (?2 AND host_mark <> ?1)", Blob{host_mark},
               all);
}

void warn_of_unknown_zones(Database& database) {
  for (Rows rows = database.query("SELECT time_zone, min(id) FROM clubs GROUP BY time_zone"); rows.next();) {
    if (!clubs::is_time_zone(rows.text(0)))
      spdlog::error(
          "club {}: this system has no time zone {:?}, so its months follow UTC; install tzdata and tzdata-legacy",
          rows.integer(1), rows.bytes(0));
  }
}

}  // namespace rummi::store
