#pragma once

#include <stdexcept>

#include "kit/world.hpp"

namespace rummi::test {

class BrokenPromise : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

void promise(bool kept, const char* what);

/// Those that RUMMI_SEEDS and RUMMI_FIRST_SEED choose, or else the `usual` number from 1.
std::vector<std::uint64_t> seeds(std::uint64_t usual);

/// Follows one match by what reaches the disk, and holds all that the clients see against it.
class Auditor {
 public:
  explicit Auditor(const Clock& clock) : clock_(clock) {}

  void stored(const referee::Write& write);
  /// Gives how many of the match's events the view includes.
  std::size_t check_view(const play::RoomView& room) const;

  bool match_over() const { return !steps_.empty() && steps_.back().after.over(); }
  const game::Match& match() const { return steps_.back().after; }

 private:
  struct Step {
    game::Event event;
    game::Match after;
    Instant stored_at;
  };

  void check_time_out(const game::Turn& turn) const;

  const Clock& clock_;
  game::Match blank_;
  std::vector<Step> steps_;
};

}  // namespace rummi::test
