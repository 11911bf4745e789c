#include "clubs/orders.hpp"

#include "clubs/time_zones.hpp"
#include "play/links/room_code.hpp"
#include "play/state/club_view.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"
#include "unicode/user_text.hpp"

namespace rummi::clubs {
namespace {

constexpr std::int64_t kYearSeconds = std::int64_t{366} * 24 * 60 * 60;

bool clean_name(std::string& name) {
  name = unicode::clean_text(name, play::kLongestClubName).value_or("");
  return !name.empty();
}

bool clean_rules(v1::Rules& rules) {
  try {
    const play::TitledRules decoded = protocol::decode(rules);
    rules = protocol::encode(decoded, decoded.title);
    return true;
  } catch (const protocol::Malformed&) {
    return false;
  }
}

bool clean_sheet(v1::Sheet& message, std::int64_t now) {
  // Whatever the device has worked out is left aside.
  for (v1::RoundResult& round : *message.mutable_rounds()) {
    round.clear_winners();
    round.add_winners(0);
    round.mutable_scores()->Clear();
    round.mutable_scores()->Resize(round.racks_size(), 0);
  }
  try {
    play::Sheet sheet = protocol::decode(message);
    for (play::SheetSeat& seat : sheet.seats) {
      seat.name = unicode::clean_text(seat.name, unicode::kLongestName).value_or("");
      if (seat.name.empty() && seat.member == 0) return false;
    }
    // A device's clock can be anything.
    if (sheet.ended_at > now || sheet.ended_at < now - kYearSeconds) sheet.ended_at = now;
    message = protocol::encode(sheet);
    return play::is_sound(sheet) && play::is_match_id(sheet.match.empty() ? sheet.id : sheet.match);
  } catch (const protocol::Malformed&) {
    return false;
  }
}

bool clean_relative(std::string& name) {
  name = unicode::clean_text(name, unicode::kLongestName).value_or("");
  return !name.empty();
}

bool is_known(const v1::ClubCommand& command) {
  if (command.has_deed()) return v1::Deed_IsValid(command.deed().deed()) && command.deed().deed() != v1::DEED_NONE;
  return command.kind_case() != v1::ClubCommand::KIND_NOT_SET;
}

bool may_be_next_game(std::int64_t time, std::int64_t now) {
  return time == 0 || (time > now - play::kGameLastsSeconds && time <= now + kYearSeconds);
}

}  // namespace

Result<v1::ClubCommand, Error> cleaned(v1::ClubCommand command, std::int64_t now) {
  v1::StartClub* start = command.has_start() ? command.mutable_start() : nullptr;
  if (!is_known(command)) return Error(ErrorCode::unknown_command);
  if ((command.has_name() && !clean_name(*command.mutable_name())) ||
      (start != nullptr && !clean_name(*start->mutable_name())))
    return Error(ErrorCode::bad_club_name, play::kLongestClubName);
  if ((command.has_rules() && !clean_rules(*command.mutable_rules())) ||
      (start != nullptr && !clean_rules(*start->mutable_rules())))
    return Error(ErrorCode::bad_rules);
  if (command.has_add_relative() && !clean_relative(*command.mutable_add_relative()))
    return Error(ErrorCode::bad_name, unicode::kLongestName);
  if (command.has_save_sheet() && !clean_sheet(*command.mutable_save_sheet(), now)) return Error(ErrorCode::bad_sheet);
  if (command.has_next_game() && !may_be_next_game(command.next_game(), now)) return Error(ErrorCode::bad_time);
  if (command.has_time_zone() && !is_time_zone(command.time_zone())) return Error(ErrorCode::bad_time_zone);
  if (start != nullptr && start->time_zone().empty()) start->set_time_zone("UTC");
  if (start != nullptr && !is_time_zone(start->time_zone())) return Error(ErrorCode::bad_time_zone);
  if (command.has_close_table()) command.set_close_table(play::read_room_code(command.close_table()).value_or(""));
  if (command.has_join()) command.mutable_join()->set_token(read_token(command.join().token()));
  return command;
}

std::string read_token(const std::string& typed) { return play::read_code(typed, play::kClubTokenLength).value_or(""); }

}  // namespace rummi::clubs
