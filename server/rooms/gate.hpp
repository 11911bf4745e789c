#pragma once

#include <string>
#include <unordered_map>

#include "rooms/allowance.hpp"
#include "rooms/limits.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::rooms {

struct Peer {
  std::string address;
  /// A loopback peer with no forwarding header.
  bool local = false;
};

/// The limits that are counted by address.
class Gate {
 public:
  Gate(const Clock& clock, const Limits& limits) : clock_(clock), limits_(limits) {}

  /// ERROR_NONE where the peer is let in, and must later `leave`.
  v1::Error enter(const Peer& peer);
  void leave(const Peer& peer);

  bool may_try_code(const Peer& peer) const;
  void tried_wrong_code(const Peer& peer);
  bool may_guess(const Peer& peer) const;
  void guessed_wrong(const Peer& peer);

 private:
  struct Use {
    int connections = 0;
    Allowance wrong_codes;
    Allowance wrong_guesses;
  };

  Use& use_of(const Peer& peer);

  const Clock& clock_;
  const Limits& limits_;
  int connections_ = 0;
  std::unordered_map<std::string, Use> by_address_;
  std::size_t sweep_at_ = 0;
};

}  // namespace rummi::rooms
