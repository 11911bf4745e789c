// A room as those see it who are not in it. proto/rummi/v1/room.proto explains the fields.

#pragma once

#include <chrono>
#include <optional>

#include "play/state/room_view.hpp"

namespace rummi::play {

struct TurnOutline {
  game::Seat seat{};
  game::Ending ending = game::Ending::draw;
  int laid = 0;
  int drawn = 0;
  bool automatic = false;
  RUMMI_MESSAGE(TurnOutline, seat, ending, laid, drawn, automatic)
};

struct Progress {
  int round = 0;
  game::TurnNumber turn{};
  std::optional<game::Seat> mover;
  std::optional<TurnOutline> last_turn;
  SeatSet idle;
  bool finished = false;
  RUMMI_MESSAGE(Progress, round, turn, mover, last_turn, idle, finished)
};

struct ListedRoom {
  std::string code;
  std::vector<Player> players;
  std::optional<game::Seat> seat;
  Progress progress;
  Presence presence;
  int rounds = 0;
  int turn_days = 0;
  std::chrono::milliseconds clock_ms{};
  int unread = 0;
  std::string club_name;
  bool invited = false;
  RUMMI_MESSAGE(ListedRoom, code, players, seat, progress, presence, rounds, turn_days, clock_ms, unread, club_name,
                invited)

  bool in_lobby() const { return progress.round == 0; }
  bool under_way() const { return !in_lobby() && !progress.finished; }
  /// Whether it is the player's turn, or the others wait for them. A live match that nobody is at needs nobody.
  bool needs_player() const;
};

}  // namespace rummi::play
