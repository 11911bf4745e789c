// The SQL for devices' subscriptions, and for the notices that have yet to reach them.

#pragma once

#include <vector>

#include "notices/store.hpp"
#include "referee/storage.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// For each of the player's devices that wants its kind, in place of any earlier one of that kind about the same thing.
void add_notice(Database& database, PlayerId player, const play::Notice& notice, std::int64_t send_at);
void add_notices(Database& database, const std::string& code, const std::vector<referee::DueNotice>& notices);
/// For the players of each of the club's members in that role or a higher one.
void notify_club(Database& database, play::ClubRole role, const play::Notice& notice, std::int64_t send_at);
/// For those whom a club's new table invites, or else for all its members.
void notify_of_table(Database& database, const std::string& code, const referee::RoomRecord& table, std::int64_t time);

void save_subscription(Database& database, DeviceId device, notices::Service service, const v1::Subscribe& subscription,
                       std::int64_t time);
Result<bool, ErrorCode> add_test_notice(Database& database, DeviceId device, std::int64_t time);
void remove_acknowledged(Database& database, PlayerId player, const play::Notice& notice);
notices::DueNotices due_notices(Database& database, std::int64_t time, const notices::ByService& most);
void save_outcome(Database& database, const notices::Outcome& outcome);

}  // namespace rummi::store
