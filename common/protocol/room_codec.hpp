#pragma once

// Rooms and score sheets to protobuf messages and back. As in game_codec.hpp, every `decode` may throw Malformed.

#include "play/state/room_events.hpp"
#include "play/state/score_sheet.hpp"
#include "protocol/game_codec.hpp"
#include "protocol/seal.hpp"
#include "rummi/v1/history.pb.h"

namespace rummi::protocol {

v1::Player encode(const play::Player& player);
play::Player decode(const v1::Player& player);
/// With no name, medium.
game::Level decode_level(const std::string& name);

v1::Presence encode(const play::Presence& presence);
play::Presence decode(const v1::Presence& presence, int seats);

v1::Snapshot encode(const play::RoomView& room, std::chrono::milliseconds clock);
play::RoomView decode(const v1::Snapshot& snapshot);
play::RoomEvent decode(const v1::RoomEvent& event, int seats);

v1::MatchSummary encode(const play::ScoreSheet& sheet);
play::ScoreSheet decode(const v1::MatchSummary& summary);

std::vector<play::Standing> decode(const v1::Standings& standings);

}  // namespace rummi::protocol
