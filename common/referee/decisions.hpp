#pragma once

// What a referee does about each request. These functions change nothing: Referee carries out what they decide.

#include "referee/audience.hpp"
#include "referee/moment.hpp"
#include "referee/request.hpp"
#include "referee/seating.hpp"
#include "referee/timekeeper.hpp"

namespace rummi::referee {

namespace request = play::request;

/// What a referee borrows from the program that runs it.
struct Setup {
  /// For a deal, and for a new match's id.
  game::Random& random;
  play::Sha256 sha256;
  /// The name, changed if a reader could take it for one of `taken`.
  std::string (*distinct_name)(const std::string& name, std::span<const std::string> taken);
  int most_spectators;
  int most_claims;
  /// Whether the program keeps running with nobody connected.
  bool offers_days = false;
  /// Whether it is the player's own device, and not a server.
  bool on_device = false;
};

inline bool offers_days(const Setup& setup, const RoomRecord& record) { return setup.offers_days && !record.solo; }

struct Situation : Moment {
  const RoomState& state;
  const Timekeeper& time;
  const Audience& audience;
  const Setup& setup;
};

struct AlreadyDone {};
struct Admit {
  Visitor visitor;
};
struct DropSpectator {
  ConnectionId connection;
};
/// A line of chat that is not kept.
struct Relay {
  play::ChatLine line;
  CommandKey command;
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
using Decision = std::variant<Error, Change, AlreadyDone, Admit, DropSpectator, Relay, ShowDraft, MarkReady,
                              StopWaiting, SeatRequest, WithdrawClaim>;

Decision decide(const Situation& now, const Request& asked);

/// Whether the request is sure to store nothing, and so need not wait for a write that is under way.
bool needs_no_write(const RoomState& state, const Request& asked, Moment::Storage storage);

/// The record with a new match, and its first deal.
Change start_match(const Situation& now, RoomRecord record);
/// The change that stores the new seating, or its refusal.
Decision as_decision(Reseated seating);

}  // namespace rummi::referee
