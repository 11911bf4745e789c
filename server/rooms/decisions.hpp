#pragma once

// What a room does about each request, and what it does by itself. These functions change nothing: Room carries out
// what they decide.

#include "rooms/audience.hpp"
#include "rooms/request.hpp"
#include "rooms/timekeeper.hpp"
#include "runtime/limits.hpp"

namespace rummi::rooms {

struct Situation {
  const RoomState& state;
  const Timekeeper& time;
  const Audience& audience;
  const Limits& limits;
  /// For a deal, and for a new match's id.
  game::Random& random;
  const Clock& clock;
  /// Whether a change is on its way to the disk.
  bool writing;
};

struct AlreadyDone {};
struct Admit {
  Visitor visitor;
};
struct DropSpectator {
  ConnectionId connection;
};
struct Say {
  v1::ChatLine line;
  CommandKey command;
  PlayerId speaker;
};
struct ShowDraft {
  game::TableChange draft;
};
struct MarkReady {
  game::Seat seat;
};
struct StopWaiting {
  game::Seat seat;
};

struct WithdrawClaim {
  PlayerId player;
};

/// A refusal, a change that must be stored first, or something that can be done at once.
using Decision = std::variant<v1::Error, Change, AlreadyDone, Admit, DropSpectator, Say, ShowDraft, MarkReady,
                              StopWaiting, Claim, WithdrawClaim>;

Decision decide(const Situation& now, const Request& request);

/// Whether the request is sure to store nothing, and so need not wait for a write that is under way.
bool needs_no_write(const RoomState& state, const Request& request);

/// The record with a new match, and its first deal.
Change start_match(const Situation& now, RoomRecord record);

}  // namespace rummi::rooms
