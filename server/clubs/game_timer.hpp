#pragma once

#include <functional>

#include "clubs/store.hpp"
#include "runtime/calendar.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::clubs {

/// One timer for all clubs' next games: their reminders, and a weekly one's next week.
class GameTimer {
 public:
  GameTimer(Clock& clock, Store& store, std::function<void(ClubId)> on_changed);
  /// For after a game has been set.
  void review() { alarm_.fire_by(clock_.unix_seconds()); }

 private:
  void advance();

  Clock& clock_;
  Store& store_;
  std::function<void(ClubId)> on_changed_;
  CalendarTimer alarm_;
  Lifetime lifetime_;
};

}  // namespace rummi::clubs
