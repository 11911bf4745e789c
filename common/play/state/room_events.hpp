#pragma once

// How a client keeps its view of a room up to date.

#include <chrono>

#include "play/state/room_view.hpp"

namespace rummi::play {

/// The whole room, as it travels.
struct Snapshot {
  /// With no log.
  RoomView room;
  std::vector<game::Turn> log;
  std::chrono::milliseconds clock_ms{};
  std::uint32_t version = 0;
  std::optional<ChatLog> chat;

  RUMMI_MESSAGE(Snapshot, inlined(room), log, clock_ms, version, chat)
};

/// A room as someone sees it who has its code and has not come in.
struct Preview {
  std::vector<Player> players;
  TitledRules rules;
  game::Seat host{};
  SeatSet connected;
  bool begun = false;
  bool finished = false;
  int round = 0;
  bool spectators_allowed = false;
  bool club_table = false;
  SeatSet idle;

  RUMMI_MESSAGE(Preview, players, rules, host, connected, begun, finished, round, spectators_allowed, club_table, idle)
};

/// One numbered change. At most one of the four optional parts is there, and none for a kind from a later version.
struct RoomEvent {
  std::uint32_t number = 0;
  std::chrono::milliseconds clock_ms{};
  std::optional<game::TurnView> turn;
  std::optional<game::RoundResult> round_ended;
  std::optional<game::RoundView> round_started;
  std::optional<Presence> presence;
  /// With `round_started`.
  std::string seal;
  /// With `round_ended`.
  std::optional<Reveal> reveal;

  RUMMI_MESSAGE(RoomEvent, number, clock_ms, turn, round_ended, round_started, presence, seal, reveal)
};

/// What has just happened to the view.
struct Update {
  enum class Kind : std::uint8_t { snapshot, turn, round_ended, round_started, presence, draft };

  Kind kind;
  /// What the room's clock had left when the server sent this; 0 where no clock applies. Nothing for a draft.
  std::optional<std::chrono::milliseconds> clock;
  /// For a turn: the turn, and how many tiles it laid.
  game::TurnView turn;
  int laid = 0;
  /// For the snapshot with which the connection has come in.
  std::optional<ChatLog> chat;
};

/// Replaces the view.
Update follow(RoomView& room, Snapshot snapshot);

/// Takes in the event whose number is next. Nothing, with the room unchanged, where it does not fit.
std::optional<Update> follow(RoomView& room, RoomEvent event);

/// Takes in the mover's draft. Nothing where it is of a turn that is over.
std::optional<Update> follow(RoomView& room, game::TurnNumber turn, game::TableChange draft);

}  // namespace rummi::play
