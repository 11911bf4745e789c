#pragma once

// A room's seats, and what it is waiting for, as a screen shows them.

#include "play/state/deal_check.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct SeatRow {
  int seat = 0;
  Text name;
  /// Whether the computer plays it, for now or for good.
  bool computer = false;
  bool own = false;
  bool away = false;
  bool moving = false;
  bool ready = false;
  int tiles = 0;
  int total = 0;
  Text status;
  /// Only of a computer player; it counts from 0, which is easy.
  int level = 0;
  RUMMI_FIELDS(seat, name, computer, own, away, moving, ready, tiles, total, status, level)
};

struct RoomStatus {
  std::vector<SeatRow> seats;
  std::string code;
  Phase phase = Phase::lobby;
  Pause pause = Pause::none;
  Text pause_story;
  bool seated = false;
  bool hosting = false;
  Text host_name;
  bool spectators_allowed = false;
  bool hints_allowed = false;
  int spectators = 0;
  int mover = 0;
  Text round_title;
  int pool = 0;
  /// Whether the player has answered what the room is waiting on: the next round, a rematch, or those who are away.
  bool answered = false;
  Text rematch_news;
  /// What this device's check of the last round's deal has found; empty where it could make none.
  Text deal_verdict;
  bool deal_broken = false;
  /// An offer to take one's own seat back from the computer, or as host to lend it another's; empty for none.
  Text lending_story;
  Text lending_action;
  RUMMI_FIELDS(seats, code, phase, pause, pause_story, seated, hosting, host_name, spectators_allowed, hints_allowed,
               spectators, mover, round_title, pool, answered, rematch_news, deal_verdict, deal_broken, lending_story,
               lending_action)
};

RoomStatus status_of(const RoomView& room, DealCheck::Verdict deal);

/// A seat that this player, as host, may lend to the computer.
std::optional<game::Seat> seat_to_lend(const RoomView& room);

}  // namespace rummi::play
