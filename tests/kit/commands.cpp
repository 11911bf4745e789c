#include "kit/commands.hpp"

#include "protocol/codec.hpp"

namespace rummi::protocol::command {

v1::Command create_room(const game::Rules& rules, const std::string& password) {
  v1::Command command;
  command.mutable_create_room()->set_password(password);
  *command.mutable_create_room()->mutable_rules() = encode(rules);
  return command;
}

v1::Command join_room(const std::string& code, bool watch, bool told_of_club) {
  v1::Command command;
  command.mutable_join_room()->set_told_of_club(told_of_club);
  command.mutable_join_room()->set_code(code);
  command.mutable_join_room()->set_watch(watch);
  return command;
}

v1::Command return_to_room(const std::string& code) {
  v1::Command command;
  command.mutable_join_room()->set_code(code);
  command.mutable_join_room()->set_returning(true);
  return command;
}

v1::Command leave_room() {
  v1::Command command;
  command.mutable_leave_room();
  return command;
}

v1::Command set_rules(const game::Rules& rules) { return encode(play::Request(play::request::SetRules{{rules}})); }
v1::Command move_seat(int from, int to) { return encode(play::request::MoveSeat{from, to}); }
v1::Command add_computer(game::Level level) { return encode(play::request::AddComputer{level}); }
v1::Command set_level(int seat, game::Level level) { return encode(play::request::SetLevel{seat, level}); }
v1::Command allow_hints(bool allowed) { return encode(play::request::AllowHints{allowed}); }
v1::Command remove_seat(int seat) { return encode(play::request::RemoveSeat{seat}); }
v1::Command allow_spectators(bool allowed) { return encode(play::request::AllowSpectators{allowed}); }
v1::Command start_match() { return encode(play::request::StartMatch{}); }

v1::Command draft(game::TurnNumber turn, const game::TableChange& change) {
  return encode(play::request::Draft{turn, change});
}

v1::Command end_turn(game::TurnNumber turn, const game::Move& move) {
  return move.ending == game::Ending::draw ? encode(play::request::Draw{turn})
                                           : encode(play::request::Done{turn, move.draft});
}

v1::Command ready(game::TurnNumber turn) { return encode(play::request::Ready{turn}); }
v1::Command take_hint(game::TurnNumber turn) { return encode(play::request::TakeHint{turn}); }
v1::Command stop_waiting() { return encode(play::request::StopWaiting{}); }
v1::Command set_pause(bool paused) { return encode(play::request::SetPause{paused}); }
v1::Command lend_seat(int seat) { return encode(play::request::LendSeat{seat}); }
v1::Command take_seat_back() { return encode(play::request::TakeSeatBack{}); }
v1::Command abandon_match() { return encode(play::request::AbandonMatch{}); }
v1::Command say(const std::string& text) { return encode(play::Say{text}); }
v1::Command say(v1::Phrase phrase) { return encode(play::Say{.phrase = phrase}); }

v1::Command list_history(std::uint64_t from) {
  v1::Command command;
  command.mutable_list_history()->set_from(from);
  return command;
}

v1::Command fetch_round(const std::string& match, int round) {
  v1::Command command;
  command.mutable_fetch_round()->set_match(match);
  command.mutable_fetch_round()->set_round(round);
  return command;
}

v1::Command ask_standings() {
  v1::Command command;
  command.mutable_ask_standings();
  return command;
}

v1::Command remove_name() {
  v1::Command command;
  command.mutable_remove_name();
  return command;
}

v1::Command ask_transfer_code() {
  v1::Command command;
  command.mutable_ask_transfer_code();
  return command;
}

v1::Command ping() {
  v1::Command command;
  command.mutable_ping();
  return command;
}

}  // namespace rummi::protocol::command
