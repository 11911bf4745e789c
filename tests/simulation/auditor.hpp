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
  /// The calendar has.
  void note_jump(Duration by);
  /// Gives how many of the match's events the view includes.
  std::size_t check_view(const play::RoomView& room) const;

  bool has_begun() const { return !steps_.empty(); }
  bool match_over() const { return !steps_.empty() && steps_.back().after.over(); }
  const game::Match& match() const { return steps_.back().after; }

 private:
  struct Step {
    game::Event event;
    game::Match after;
    Instant stored_at;
    std::int64_t time = 0;
  };

  void check_time_out(const game::Turn& turn) const;
  void check_time_out_over_days(const game::Turn& turn, std::int64_t time) const;

  const Clock& clock_;
  game::Match blank_;
  std::vector<Step> steps_;
  std::int64_t seconds_jumped_back_ = 0;
  /// At any time in the turn under way.
  bool was_over_days_ = false;
};

}  // namespace rummi::test
