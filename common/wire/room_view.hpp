#pragma once

// A room as one connection sees it: what the server builds for each, and what a client's mirror holds.

#include <bit>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "game/level.hpp"
#include "rummi/v1/room.pb.h"
#include "wire/codec.hpp"
#include "wire/seal.hpp"

namespace rummi::wire {

/// The fields of these types are explained in room.proto.
struct Player {
  std::string name;
  bool computer = false;
  bool left = false;
  bool lent = false;
  /// For a person, that of the computer which stands in for them.
  game::Level level = game::Level::medium;
  int hints = 0;
  bool nameless = false;

  /// Whether the computer has had a hand in this seat's play.
  bool assisted() const { return computer || left || lent || hints > 0; }
  bool operator==(const Player&) const = default;
};

class SeatSet {
 public:
  SeatSet() = default;
  explicit SeatSet(std::uint32_t mask) : mask_(mask) {}

  bool has(game::Seat seat) const { return (mask_ & bit(seat)) != 0; }
  bool has_all(SeatSet other) const { return (other.mask_ & ~mask_) == 0; }
  int size() const { return std::popcount(mask_); }
  void add(game::Seat seat) { mask_ |= bit(seat); }
  SeatSet operator&(SeatSet other) const { return SeatSet(mask_ & other.mask_); }
  std::uint32_t mask() const { return mask_; }
  bool operator==(const SeatSet&) const = default;

 private:
  static std::uint32_t bit(game::Seat seat) { return 1U << static_cast<unsigned>(seat); }

  std::uint32_t mask_ = 0;
};

enum class Pause : std::uint8_t { none, by_player, waiting, storage };

struct Presence {
  game::Seat host{};
  SeatSet connected;
  SeatSet ready;
  SeatSet idle;
  Pause pause = Pause::none;
  game::Seat paused_by{};
  int spectators = 0;
  SeatSet done_waiting;

  bool operator==(const Presence&) const = default;
};

enum class Phase : std::uint8_t { lobby, playing, between_rounds, finished };

struct RoomView {
  std::uint32_t number = 0;
  std::string code;
  game::Rules rules;
  std::vector<Player> players;
  std::optional<game::Seat> seat;
  bool spectators_allowed = true;
  Presence presence;
  /// Empty in the lobby, where `match` means nothing.
  std::string match_id;
  game::MatchView match;
  game::TableChange draft;
  bool hints_allowed = false;
  std::string seal;
  std::optional<Reveal> reveal;

  int seats() const { return static_cast<int>(players.size()); }
  Phase phase() const;
  /// Whether this connection's player may end the turn now.
  bool may_move() const;
  bool operator==(const RoomView&) const = default;
};

v1::Player encode(const Player& player);
Player decode(const v1::Player& player);
/// With no name, medium.
game::Level decode_level(const std::string& name);

v1::Presence encode(const Presence& presence);
Presence decode(const v1::Presence& presence, int seats);

v1::Snapshot encode(const RoomView& room, std::chrono::milliseconds clock);
RoomView decode(const v1::Snapshot& snapshot);

}  // namespace rummi::wire
