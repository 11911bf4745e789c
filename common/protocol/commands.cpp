#include "protocol/commands.hpp"

#include "protocol/game_codec.hpp"

namespace rummi::protocol::command {

v1::Command create_room(const game::Rules& rules, const std::string& password) {
  v1::Command command;
  command.mutable_create_room()->set_password(password);
  *command.mutable_create_room()->mutable_rules() = encode(rules);
  return command;
}

v1::Command join_room(const std::string& code, bool watch) {
  v1::Command command;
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

v1::Command set_rules(const game::Rules& rules) {
  v1::Command command;
  *command.mutable_set_rules() = encode(rules);
  return command;
}

v1::Command move_seat(int from, int to) {
  v1::Command command;
  command.mutable_move_seat()->set_from(from);
  command.mutable_move_seat()->set_to(to);
  return command;
}

v1::Command add_computer(game::Level level) {
  v1::Command command;
  command.mutable_add_computer()->set_level(std::string(name(level)));
  return command;
}

v1::Command set_level(int seat, game::Level level) {
  v1::Command command;
  command.mutable_set_level()->set_seat(seat);
  command.mutable_set_level()->set_level(std::string(name(level)));
  return command;
}

v1::Command allow_hints(bool allowed) {
  v1::Command command;
  command.mutable_allow_hints()->set_allowed(allowed);
  return command;
}

v1::Command remove_seat(int seat) {
  v1::Command command;
  command.mutable_remove_seat()->set_seat(seat);
  return command;
}

v1::Command allow_spectators(bool allowed) {
  v1::Command command;
  command.mutable_allow_spectators()->set_allowed(allowed);
  return command;
}

v1::Command start_match() {
  v1::Command command;
  command.mutable_start_match();
  return command;
}

v1::Command draft(game::TurnNumber turn, const game::TableChange& change) {
  v1::Command command;
  command.mutable_draft()->set_turn(count(turn));
  *command.mutable_draft()->mutable_sets() = encode(change);
  return command;
}

v1::Command end_turn(game::TurnNumber turn, const game::Move& move) {
  v1::Command command;
  if (move.ending == game::Ending::draw) {
    command.mutable_draw()->set_turn(count(turn));
  } else {
    command.mutable_done()->set_turn(count(turn));
    *command.mutable_done()->mutable_sets() = encode(move.draft);
  }
  return command;
}

v1::Command ready(game::TurnNumber turn) {
  v1::Command command;
  command.mutable_ready()->set_turn(count(turn));
  return command;
}

v1::Command take_hint(game::TurnNumber turn) {
  v1::Command command;
  command.mutable_take_hint()->set_turn(count(turn));
  return command;
}

v1::Command stop_waiting() {
  v1::Command command;
  command.mutable_stop_waiting();
  return command;
}

v1::Command set_pause(bool paused) {
  v1::Command command;
  command.mutable_set_pause()->set_paused(paused);
  return command;
}

v1::Command lend_seat(int seat) {
  v1::Command command;
  command.mutable_lend_seat()->set_seat(seat);
  return command;
}

v1::Command take_seat_back() {
  v1::Command command;
  command.mutable_take_seat_back();
  return command;
}

v1::Command abandon_match() {
  v1::Command command;
  command.mutable_abandon_match();
  return command;
}

v1::Command say(const std::string& text) {
  v1::Command command;
  command.mutable_say()->set_text(text);
  return command;
}

v1::Command say(v1::Phrase phrase) {
  v1::Command command;
  command.mutable_say()->set_phrase(phrase);
  return command;
}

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
