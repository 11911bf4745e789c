#pragma once

#include <optional>
#include <vector>

#include "protocol/codec.hpp"
#include "rummi/v1/journal.pb.h"
#include "runtime/clock.hpp"
#include "runtime/ids.hpp"

namespace rummi::rooms {

/// Whose seat it was until it was given away during their short absence, and until when they can have it back.
struct FormerOwner {
  PlayerId id{};
  std::int64_t until = 0;

  bool operator==(const FormerOwner&) const = default;
};

struct Member : play::Player {
  PlayerId id = PlayerId::computer;
  bool was_lent = false;
  bool lent_while_away = false;
  std::optional<FormerOwner> former;
  /// Who began the match in this seat, if it has been given away since.
  PlayerId first_owner = PlayerId::computer;
  int earlier_extra_seconds = 0;

  bool person() const { return !computer && !left; }
  bool operator==(const Member&) const = default;
};

/// What the clock had left in a turn that everyone walked away from.
struct SavedClock {
  game::TurnNumber turn{};
  Duration left{};

  bool operator==(const SavedClock&) const = default;
};

/// What is stored of a room, apart from its match's journal. journal.proto explains the fields.
struct RoomRecord {
  play::TitledRules rules;
  std::vector<Member> members;
  PlayerId host{};
  bool spectators_allowed = true;
  MatchId match = MatchId::none;
  std::optional<game::Seat> paused_by;
  std::vector<PlayerId> removed;
  std::vector<CommandKey> commands;
  std::optional<bool> hints_chosen;
  std::optional<game::TurnNumber> hinted_turn;
  game::TurnNumber first_turn{};
  std::optional<SavedClock> clock;
  bool solo = false;
  ClubId club = ClubId::none;

  int seats() const { return static_cast<int>(members.size()); }
  /// Nothing for one who has left.
  std::optional<game::Seat> seat_of(PlayerId player) const;
  play::SeatSet people() const;
  bool has_removed(PlayerId player) const;
  /// For that seat; with none, for the table.
  bool hints_allowed(std::optional<game::Seat> seat) const;
  /// The host's seat if it is among `candidates`, and otherwise the next one clockwise that is.
  game::Seat host_among(play::SeatSet candidates) const;
  bool operator==(const RoomRecord&) const = default;
};

v1::StoredRoom encode(const RoomRecord& record);
/// Throws protocol::Malformed.
RoomRecord decode(const v1::StoredRoom& stored);

}  // namespace rummi::rooms
