#pragma once

#include "play/state/room_view.hpp"
#include "referee/ids.hpp"

namespace rummi {

/// A connection that has said hello.
struct Visitor {
  ConnectionId connection{};
  PlayerId player{};
  std::string name;
  /// The same for all the connections that one window makes.
  std::uint64_t run = 0;
  play::Look look;
  DeviceId device{};
};

}  // namespace rummi
