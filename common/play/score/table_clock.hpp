#pragma once

#include "play/state/sheet.hpp"
#include "play/table/turn_clock.hpp"

namespace rummi::play {

struct TableClockStatus {
  bool running = false;
  /// It has been started in this round.
  bool begun = false;
  Text mover;
  ClockFace face;
  /// What a tap does, or once time is up the penalty.
  Text prompt;
  bool time_up = false;
  RUMMI_FIELDS(running, begun, mover, face, prompt, time_up)
};

/// The clock of a table with real tiles.
class TableClock {
 public:
  explicit TableClock(Device& device);

  /// For a round that is about to begin.
  void set(const Sheet& sheet);
  /// Before the round has begun, the next player is to start it.
  void choose_next();
  /// Starts it, goes on after a pause, or passes the turn.
  void tap();
  void pause();
  TableClockStatus status() const;

 private:
  void run(Milliseconds left);

  Device& device_;
  game::Rules rules_;
  std::vector<std::string> names_{""};
  std::size_t mover_ = 0;
  bool begun_ = false;
  /// What is left, in a pause and before the start.
  std::optional<Milliseconds> held_;
  Milliseconds deadline_{};
  TurnClock clock_;
  Timer alarm_;
};

}  // namespace rummi::play
