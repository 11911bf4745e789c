// The SQL for a club's matches with real tiles.
#pragma once

#include "clubs/store.hpp"
#include "play/state/sheet.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Both are for an order whose giver is a member. Those whom the sheet names are told, and the league follows.
Error save_real_sheet(Database& database, ClubId club, const clubs::Order& order);
Error delete_real_sheet(Database& database, ClubId club, const clubs::Order& order);

/// Puts in what it takes to correct the sheet, if the player may.
void add_rights(Database& database, PlayerId player, MatchId match, play::SheetFacts& facts);

}  // namespace rummi::store
