// The SQL for clubs' next games.

#pragma once

#include "clubs/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Carries out `next_game` or `skip_game`.
void change_next_game(Database& database, ClubId club, const clubs::Order& order);
clubs::GamesAdvanced advance_games(Database& database, std::int64_t time);
/// When `advance_games` next has something to do.
std::optional<std::int64_t> next_game_wake(Database& database);
play::GameSchedule schedule_of(Database& database, ClubId club, std::int64_t time);

}  // namespace rummi::store
