#pragma once

#include "referee/referee.hpp"
#include "rooms/services.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::rooms {

/// A computer player's turn: it thinks on another thread, and then shows its play a step at a time.
class ComputerTurn {
 public:
  ComputerTurn(const Services& services, std::function<void(const game::TableChange&)> show_draft,
               std::function<void()> on_finished);

  /// Does nothing where it has begun.
  void begin(const referee::Referee& referee);
  void cancel();
  /// Nothing until the last step has been shown.
  const std::optional<game::Move>& move() const { return move_; }

 private:
  void step();

  const Services& services_;
  std::function<void(const game::TableChange&)> show_draft_;
  std::function<void()> on_finished_;
  Timer timer_;
  Lifetime thought_;
  bool begun_ = false;
  bots::Plan plan_;
  std::size_t shown_ = 0;
  Duration pace_{};
  std::optional<game::Move> move_;
};

}  // namespace rummi::rooms
