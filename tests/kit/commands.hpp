#pragma once

// Commands as a test would write them, with no id yet.

#include <string>

#include "game/level.hpp"
#include "game/match.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::protocol::command {

v1::Command create_room(const game::Rules& rules, const std::string& password = "");
v1::Command join_room(const std::string& code, bool watch = false, bool told_of_club = false);
v1::Command return_to_room(const std::string& code);
v1::Command leave_room();
v1::Command set_rules(const game::Rules& rules);
v1::Command move_seat(int from, int to);
v1::Command add_computer(game::Level level = game::Level::hard);
v1::Command set_level(int seat, game::Level level);
v1::Command allow_hints(bool allowed);
v1::Command remove_seat(int seat);
v1::Command allow_spectators(bool allowed);
v1::Command start_match();

v1::Command draft(game::TurnNumber turn, const game::TableChange& change);
/// Done or Draw.
v1::Command end_turn(game::TurnNumber turn, const game::Move& move);
v1::Command ready(game::TurnNumber turn);
v1::Command take_hint(game::TurnNumber turn);
v1::Command stop_waiting();
v1::Command set_pause(bool paused);
v1::Command lend_seat(int seat);
v1::Command take_seat_back();
v1::Command abandon_match();

v1::Command say(const std::string& text);
v1::Command say(v1::Phrase phrase);
v1::Command list_history(std::uint64_t from);
/// Rounds count from 1.
v1::Command fetch_round(const std::string& match, int round);
v1::Command ask_standings();
v1::Command remove_name();
v1::Command ask_transfer_code();
v1::Command ping();

}  // namespace rummi::protocol::command
