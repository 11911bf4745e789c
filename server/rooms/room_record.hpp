#pragma once

#include <optional>
#include <vector>

#include "rooms/ids.hpp"
#include "rummi/v1/journal.pb.h"
#include "wire/room_view.hpp"

namespace rummi::rooms {

struct Member : wire::Player {
  PlayerId id = PlayerId::computer;
  bool was_lent = false;

  bool person() const { return !computer && !left; }
  bool played_by_computer() const { return !person() || lent; }
  bool operator==(const Member&) const = default;
};

/// What is stored of a room, apart from its match's journal. journal.proto explains the fields.
struct RoomRecord {
  game::Rules rules;
  std::vector<Member> members;
  PlayerId host{};
  bool spectators_allowed = true;
  MatchId match = MatchId::none;
  std::optional<game::Seat> paused_by;
  std::vector<PlayerId> removed;
  std::vector<CommandKey> commands;
  std::optional<bool> hints_chosen;
  std::optional<game::TurnNumber> hinted_turn;

  int seats() const { return static_cast<int>(members.size()); }
  /// Nothing for one who has left.
  std::optional<game::Seat> seat_of(PlayerId player) const;
  wire::SeatSet people() const;
  bool has_removed(PlayerId player) const;
  bool hints_allowed() const;
  /// The host's seat if it is among `candidates`, and otherwise the next one clockwise that is.
  game::Seat host_among(wire::SeatSet candidates) const;
  bool operator==(const RoomRecord&) const = default;
};

v1::StoredRoom encode(const RoomRecord& record);
/// Throws wire::Malformed.
RoomRecord decode(const v1::StoredRoom& stored);

}  // namespace rummi::rooms
