#pragma once

#include "play/room/room_status.hpp"
#include "play/state/room_events.hpp"

namespace rummi::play {

/// A room as someone sees it who has its invite and has not come in.
struct Invitation {
  Text heading;
  Text rules;
  std::vector<SeatRow> seats;
  /// Why there is no free seat, or that a seat has the reader's name; empty where they can simply sit down.
  Text note;
  /// Each asks for one of the seats that can be had. One of the reader's own name comes first.
  std::vector<Action> claims;
  /// To a free seat, if there is one.
  Way way = Way::none;
  Text way_label;
  bool may_watch = false;
  /// To be read before coming in.
  Text club_note;
  RUMMI_FIELDS(heading, rules, seats, note, claims, way, way_label, may_watch, club_note)
};

/// `name` is the reader's. `refusal` is the room's last answer to them, which may say that a seat has that name.
Invitation invitation_to(const Preview& preview, const std::string& name, const Error& refusal = {});

}  // namespace rummi::play
