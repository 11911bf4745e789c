#pragma once

// All that the rooms know of the world outside. Every call is made on the rooms' thread and returns before it has any
// effect on them; every callback runs later, on that thread.

#include "bots/computer.hpp"
#include "referee/referee.hpp"
#include "rooms/store.hpp"
#include "runtime/clock.hpp"
#include "runtime/limits.hpp"
#include "runtime/visitor.hpp"

namespace rummi::rooms {

/// The thread on which computer players think, so that no room waits for them.
class BotWorker {
 public:
  virtual ~BotWorker() = default;
  virtual void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) = 0;
};

struct Services {
  Clock& clock;
  Store& store;
  Outbox& outbox;
  BotWorker& bots;
  game::Random& random;
  Limits limits;
  /// The time that a computer player takes over each step of its turn.
  Duration computer_pace = referee::kComputerPace;
  /// False for a server that runs only while an app is open.
  bool offers_days = true;
  /// Who sits at one of its tables, who is there, or which round they are in.
  std::function<void(ClubId)> club_table_changed = [](ClubId) {};
  /// Some may have been stored.
  std::function<void()> notices_stored = [] {};
  /// One of its tables is a lobby that has changed, or has just stopped being one.
  std::function<void(ClubId)> club_lobby_changed = [](ClubId) {};
  /// A room in which the player has or had a seat would now be listed otherwise. The test knows the connections that
  /// are in it.
  std::function<void(PlayerId, const std::function<bool(ConnectionId)>&)> own_room_changed = [](PlayerId, const auto&) {
  };
};

}  // namespace rummi::rooms
