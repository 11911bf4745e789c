#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rooms/services.hpp"
#include "runtime/calendar.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::rooms {

/// Loads each match over days when something in it falls due. It keeps one timer and no list, and wakes a few rooms at
/// a time, so that live turns get in between.
class Waker {
 public:
  /// It loads the room, and has that do whatever is due.
  using Wake = std::function<void(const std::string& code, Finished done)>;

  Waker(const Services& services, Wake wake);
  /// For a time that has just been stored.
  void expect(std::int64_t wake_at);
  void stop();

 private:
  void look();
  void wake_due(const std::vector<Sleeper>& sleepers);
  void woken(ErrorCode outcome);

  const Services& services_;
  Wake wake_;
  CalendarTimer alarm_;
  /// The last that has been woken. One that cannot be loaded is then not tried again and again.
  Sleeper passed_;
  /// How many answers it is waiting for.
  int awaited_ = 0;
  /// The alarm has gone off meanwhile.
  bool look_again_ = false;
  bool failed_ = false;
  bool stopped_ = false;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms
