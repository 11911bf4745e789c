#pragma once

// The SQL for a club itself: its settings, its tables and its page.

#include "clubs/store.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Does what the order asks if the player has the right, and gives the reply.
v1::Reply dispatch(Database& database, const clubs::Order& order);

Result<play::ClubName, ErrorCode> club_with_token(Database& database, const std::string& token);
Result<clubs::SavedClub, ErrorCode> read_club(Database& database, ClubId club, std::int64_t time);

/// The room's record with its club's rules, where its maker may open another table there.
Result<referee::RoomRecord, ErrorCode> as_club_table(Database& database, const rooms::NewRoom& room);

/// Its matches stay in their players' own histories. False where there is no such club.
bool close_club(Database& database, ClubId club, PlayerId doer = {});
std::vector<play::ClubName> list_clubs(Database& database);
/// Those that were started under another password than the one with this mark.
std::vector<play::ClubName> clubs_of_earlier_passwords(Database& database, const std::string& host_mark);
/// Counts clubs as started under that password: `all`, or only those whose password is not known.
void mark_clubs(Database& database, const std::string& host_mark, bool all);
/// Logs each club whose time zone this system lacks, as after a move to another machine.
void warn_of_unknown_zones(Database& database);

}  // namespace rummi::store
