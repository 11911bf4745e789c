#pragma once

// Game types to protobuf messages and back. A message is untrusted: every `decode` checks it, and throws Malformed
// rather than give a value that the game library could trip over.

#include <stdexcept>
#include <string>

#include "game/view.hpp"
#include "rummi/v1/game.pb.h"

namespace rummi::protocol {

class Malformed : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Throws Malformed, naming `what`, unless the condition holds.
void require(bool condition, const char* what);

template <class Message>
using Repeated = google::protobuf::RepeatedPtrField<Message>;

std::string encode(game::TileSpan tiles);
game::Tiles decode_tiles(const std::string& bytes);

game::Seat decode_seat(std::uint32_t seat, int seats);

v1::Rules encode(const game::Rules& rules);
game::Rules decode(const v1::Rules& rules);

Repeated<v1::TableSet> encode(const game::TableChange& change);
game::TableChange decode(const Repeated<v1::TableSet>& sets);

Repeated<v1::TurnedUp> encode(const std::vector<game::TurnedUp>& turned_up);
std::vector<game::TurnedUp> decode(const Repeated<v1::TurnedUp>& turned_up, int seats);

v1::Turn encode(const game::TurnView& seen);
game::TurnView decode(const v1::Turn& turn, int seats);

v1::RoundView encode(const game::RoundView& round);
game::RoundView decode(const v1::RoundView& round, int seats);

v1::RoundResult encode(const game::RoundResult& result);
game::RoundResult decode(const v1::RoundResult& result, int seats);

v1::MatchView encode(const game::MatchView& match);
game::MatchView decode(const v1::MatchView& match, int seats);

}  // namespace rummi::protocol
