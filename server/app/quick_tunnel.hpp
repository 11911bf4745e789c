#pragma once

#include <functional>
#include <string>
#include <thread>

#include "play/links/address.hpp"

namespace rummi::app {

/// Asks cloudflared for the name of its quick tunnel, which is new at each of its starts.
class QuickTunnel {
 public:
  /// `named` gets each new URL, on a thread of this object's.
  QuickTunnel(play::Address metrics, std::function<void(std::string)> named);

 private:
  std::jthread asker_;
};

}  // namespace rummi::app
