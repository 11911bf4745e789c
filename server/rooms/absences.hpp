#pragma once

#include "rooms/room_record.hpp"

namespace rummi::rooms {

/// An absence shorter than this costs nobody their seat or the host's role.
inline constexpr Duration kShortAbsence = std::chrono::minutes(2);

/// Which of a room's people are away, and since when.
class Absences {
 public:
  /// When a room is loaded nobody is in it, and nobody knows for how long they have been gone.
  Absences(const RoomRecord& record, Instant now);

  void update(const RoomRecord& record, play::SeatSet present, Instant now);

  /// Away for under two minutes, or since a load that was that recent.
  play::SeatSet brief() const { return brief_; }
  /// Away since before the room was loaded.
  play::SeatSet unseen() const { return unseen_; }
  /// When the next brief absence becomes a long one.
  std::optional<Instant> next_deadline() const { return next_deadline_; }

 private:
  struct Absence {
    PlayerId player;
    Instant since;
    bool unseen = false;
  };

  std::vector<Absence> away_;
  play::SeatSet brief_;
  play::SeatSet unseen_;
  std::optional<Instant> next_deadline_;
};

}  // namespace rummi::rooms
