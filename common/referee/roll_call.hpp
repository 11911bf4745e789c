#pragma once

#include "referee/room_state.hpp"

namespace rummi::referee {

/// An absence shorter than this costs nobody their seat or the host's role.
inline constexpr std::chrono::seconds kShortAbsence{120};

enum class Attendance : std::uint8_t {
  present,
  /// For under two minutes.
  briefly_away,
  /// For longer, or since before the room was loaded, when nobody knows for how long.
  away,
  /// The match has gone on without them, and does not wait for them until they have been back.
  excused,
  /// The computer plays the seat, and its holder, if it has one, is not here.
  not_needed
};

/// Who of a room's people is here, and since when the others have been gone.
class RollCall {
 public:
  /// When a room is loaded, nobody is in it.
  RollCall(const RoomState& state, Instant now);

  void update(const RoomState& state, play::SeatSet connected, Instant now);
  void excuse(play::SeatSet seats);
  /// For a new match.
  void excuse_nobody();

  Attendance attendance(game::Seat seat) const;
  play::SeatSet seats_that_are(Attendance wanted) const;
  /// Those whom the match may wait for.
  play::SeatSet missing() const { return seats_that_are(Attendance::briefly_away) | seats_that_are(Attendance::away); }
  /// Those who went under two minutes ago, whoever plays for them. A room that is loaded gives everyone that long.
  play::SeatSet in_short_absence() const;
  /// How much longer the seat's holder is in a short absence; 0 where they are not.
  Duration short_absence_left(game::Seat seat, Instant now) const;
  /// The turn in which the seat's holder went; nothing while they are here.
  std::optional<game::TurnNumber> gone_since(game::Seat seat) const;

  /// Whether someone has gone so recently that to forget it would change a ruling.
  bool remembers_departure() const;
  /// When the next short absence becomes a long one.
  std::optional<Instant> next_deadline() const;

 private:
  struct Absence {
    PlayerId player;
    Instant since;
    game::TurnNumber turn;
    bool since_load = false;
    bool excused = false;
    game::Seat seat{};
    bool needed = true;
    bool is_short = true;
  };

  const Absence* absence_at(game::Seat seat) const;

  std::vector<Absence> absences_;
  play::SeatSet connected_;
};

}  // namespace rummi::referee
