#include "clubs/rights.hpp"

#include <algorithm>

namespace rummi::clubs {
namespace {

play::ClubRole role_needed(const v1::ClubCommand& command) {
  switch (command.kind_case()) {
    case v1::ClubCommand::kStart:
    case v1::ClubCommand::kJoin: return play::ClubRole::none;
    case v1::ClubCommand::kFollow:
    case v1::ClubCommand::kLeave: return play::ClubRole::applicant;
    case v1::ClubCommand::kHistory:
    case v1::ClubCommand::kLeague:
    case v1::ClubCommand::kNextGame:
    case v1::ClubCommand::kSkipGame:
    case v1::ClubCommand::kSaveSheet:
    case v1::ClubCommand::kDeleteSheet:
    case v1::ClubCommand::kComing: return play::ClubRole::member;
    case v1::ClubCommand::kDeed:
      return command.deed().deed() == v1::DEED_CLAIM || command.deed().deed() == v1::DEED_DROP_DEVICE
                 ? play::ClubRole::member
                 : play::ClubRole::keeper;
    default: return play::ClubRole::keeper;
  }
}

}  // namespace

ErrorCode check_right(play::ClubRole role, const v1::ClubCommand& command) {
  return check_role(role, role_needed(command));
}

ErrorCode check_role(play::ClubRole role, play::ClubRole needed) {
  if (role >= needed) return ErrorCode::none;
  if (role == play::ClubRole::none) return ErrorCode::no_such_club;
  return role == play::ClubRole::applicant ? ErrorCode::not_admitted : ErrorCode::not_keeper;
}

bool only_reads(const v1::ClubCommand& command) {
  return command.has_follow() || command.has_history() || command.has_league();
}

bool changes_roster(const v1::ClubCommand& command) {
  return command.has_start() || command.has_join() || command.has_leave() || command.has_deed() || command.has_name() ||
         command.has_needs_approval() || command.has_close() || command.has_add_relative() ||
         command.has_save_sheet() || command.has_delete_sheet();
}

}  // namespace rummi::clubs
