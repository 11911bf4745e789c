#pragma once

#include <optional>

#include "referee/chair.hpp"
#include "referee/time.hpp"

namespace rummi::referee {

/// What the clock had left in a turn that everyone walked away from.
struct SavedClock {
  game::TurnNumber turn{};
  Duration left_ms{};

  RUMMI_MESSAGE(StoredClock, turn, left_ms)
};

struct Invitation {
  MemberId member = MemberId::none;
  std::optional<bool> accepted;
  RUMMI_MESSAGE(StoredInvitation, member, accepted)
};

/// What is stored of a room, apart from its match's journal.
struct RoomRecord {
  play::TitledRules rules;
  std::vector<Chair> members;
  PlayerId host{};
  bool spectators_allowed = true;
  MatchId match = MatchId::none;
  std::optional<game::Seat> paused_by;
  std::vector<PlayerId> removed;
  std::vector<CommandKey> commands;
  std::optional<bool> hints_allowed;
  std::optional<game::TurnNumber> hinted_turn;
  game::TurnNumber first_turn{};
  std::optional<SavedClock> clock;
  bool solo = false;
  ClubId club = ClubId::none;
  play::SeatSet rematch;
  std::vector<Invitation> invitations;

  RUMMI_MESSAGE(StoredRoom, rules, members, host, spectators_allowed, match, paused_by, removed, commands,
                hints_allowed, hinted_turn, first_turn, clock, solo, club, rematch, invitations)

  int seats() const { return static_cast<int>(members.size()); }
  Chair& operator[](game::Seat seat) { return members[index(seat)]; }
  const Chair& operator[](game::Seat seat) const { return members[index(seat)]; }
  /// Nothing for a number that a client has made up.
  std::optional<game::Seat> seat_numbered(int number) const;
  /// Nothing for one who has left.
  std::optional<game::Seat> seat_of(PlayerId player) const;
  /// One that the player has held, and someone else now has.
  std::optional<game::Seat> former_seat_of(PlayerId player) const;
  /// The seats of those who have not left.
  play::SeatSet people() const;
  std::vector<play::Player> players() const;
  bool has_removed(PlayerId player) const;
  /// The members who are invited, and have not answered.
  std::vector<MemberId> awaited() const;
  bool awaits(MemberId member) const;
  bool has_free_seat() const;
  /// For every seat. Until the host chooses, they are on where one person plays the computer.
  bool has_hints() const;
  /// The host's seat if it is among `candidates`, and otherwise the next one clockwise that is.
  game::Seat host_among(play::SeatSet candidates) const;
};

}  // namespace rummi::referee
