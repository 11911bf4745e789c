#pragma once

// All that the rooms know of the world outside. Every call is made on the rooms' thread and returns before it has any
// effect on them; every callback runs later, on that thread.

#include <functional>
#include <string_view>

#include "bots/computer.hpp"
#include "rooms/clock.hpp"
#include "rooms/limits.hpp"
#include "rooms/store.hpp"

namespace rummi::rooms {

/// A connection that has closed is ignored.
class Outbox {
 public:
  virtual ~Outbox() = default;
  virtual void send(ConnectionId connection, std::string_view frame) = 0;
  /// After what has been sent.
  virtual void close(ConnectionId connection) = 0;
};

/// Where computer players think, so that no room waits for them.
class Thinker {
 public:
  virtual ~Thinker() = default;
  virtual void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) = 0;
};

inline constexpr Duration kComputerPace{900};

struct Services {
  Clock& clock;
  Store& store;
  Outbox& outbox;
  Thinker& thinker;
  game::Random& random;
  Limits limits;
  /// The time that a computer player takes over each step of its turn.
  Duration computer_pace = kComputerPace;
};

}  // namespace rummi::rooms
