#include "store/game_tables.hpp"

#include "clubs/next_game.hpp"
#include "store/notice_tables.hpp"

namespace rummi::store {
namespace {

std::pair<clubs::NextGame, clubs::LocalClock> read_game(Database& database, ClubId club) {
  Rows row = database.query(
      "SELECT next_game, weekly_from, game_series, game_sequence, called_off, called_off_by, reminded, time_zone FROM "
      "clubs WHERE id = ?",
      club);
  row.next();
  return {{row.integer(0), row.integer(1), row.integer(2), row.count(3), row.integer(4), MemberId{row.integer(5)},
           row.integer(6) != 0},
          clubs::LocalClock(row.text(7))};
}

void save_game(Database& database, ClubId club, const clubs::NextGame& before, const clubs::NextGame& game) {
  database.run(
      "UPDATE clubs SET next_game = ?, weekly_from = ?, game_series = ?, game_sequence = ?, called_off = ?, "
      "called_off_by = ?, reminded = ?, wake_at = ? WHERE id = ?",
      game.time, game.weekly_from, game.series, game.sequence, game.called_off, game.called_off_by, game.reminded,
      game.wake_at(), club);
  if (game.time != before.time) database.run("UPDATE club_members SET coming = NULL WHERE club_id = ?", club);
}

}  // namespace

void change_next_game(Database& database, ClubId club, const clubs::Order& order) {
  const v1::ClubCommand& command = order.command;
  const auto [game, clock] = read_game(database, club);
  if (command.has_skip_game() && command.skip_game() != game.time) return;
  const MemberId by{
      database
          .integer("SELECT member_id FROM member_devices WHERE player_id = ? AND club_id = ? AND NOT dropped",
                   order.player, club)
          .value_or(0)};
  save_game(database, club, game,
            command.next_game() != 0 ? after_setting(game, command.next_game(), command.weekly(), order.time)
                                     : after_calling_off(game, by, command.has_skip_game(), clock, order.time));
}

clubs::GamesAdvanced advance_games(Database& database, std::int64_t time) {
  clubs::GamesAdvanced advanced;
  for (Rows rows = database.query("SELECT id FROM clubs WHERE wake_at <= ? LIMIT 20", time); rows.next();)
    advanced.clubs.push_back(static_cast<ClubId>(rows.integer(0)));
  for (const ClubId club : advanced.clubs) {
    const auto [game, clock] = read_game(database, club);
    const clubs::NextGame next = after_time(game, clock, time);
    save_game(database, club, game, next);
    if (next.reminded)
      notify_club(database, play::ClubRole::member,
                  {play::NoticeKind::next_game, "", static_cast<std::uint32_t>(club), next.time}, time);
  }
  advanced.next_at = next_game_wake(database);
  return advanced;
}

std::optional<std::int64_t> next_game_wake(Database& database) {
  return database.integer("SELECT min(wake_at) FROM clubs WHERE wake_at IS NOT NULL");
}

play::GameSchedule schedule_of(Database& database, ClubId club, std::int64_t time) {
  const auto [game, clock] = read_game(database, club);
  play::GameSchedule schedule{game.weekly_from != 0, game.series, game.sequence};
  if (schedule.weekly) schedule.offsets = clock.offsets_from(game.time);
  if (time >= game.called_off + play::kGameLastsSeconds) return schedule;
  schedule.called_off = game.called_off;
  if (Rows row = database.query("SELECT name FROM club_members WHERE id = ?", game.called_off_by); row.next())
    schedule.called_off_by = row.text(0);
  return schedule;
}

}  // namespace rummi::store
