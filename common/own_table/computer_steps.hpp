#pragma once

#include "play/table/device.hpp"
#include "referee/referee.hpp"

namespace rummi::own_table {

/// The switch that has the computer play with no pauses.
inline constexpr const char* kQuickComputerKey = "quick_computer";

/// The computer's turn on a device: its thought, and then its moves one at a time.
class ComputerSteps {
 public:
  using Think = std::function<void(const referee::ComputerTask&, std::function<void(bots::Plan)>)>;

  /// `on_step` gets each draft, and then null once there is a `move`.
  ComputerSteps(play::Device& device, Think think, std::function<void(const game::TableChange*)> on_step);

  /// It does nothing while a turn is under way.
  void begin(const referee::Referee& referee, Instant now);
  void cancel();
  const std::optional<game::Move>& move() const { return move_; }

 private:
  play::Device& device_;
  Think think_;
  play::Timer timer_;
  /// A thought that finds another here is of a turn that was cancelled.
  std::shared_ptr<char> turn_;
  bots::Plan plan_;
  Duration pace_{};
  std::size_t shown_ = 0;
  std::optional<game::Move> move_;
};

}  // namespace rummi::own_table
