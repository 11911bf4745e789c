#pragma once

#include <map>
#include <string>
#include <unordered_map>

#include "rooms/allowance.hpp"
#include "rooms/limits.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::rooms {

struct Peer {
  std::string address;
  /// A loopback peer with no forwarding header, that is not a trusted proxy.
  bool local = false;
};

enum class Rationed : std::uint8_t { wrong_code, wrong_guess, new_player };

/// The limits that are counted by address.
class Gate {
 public:
  Gate(const Clock& clock, const Limits& limits) : clock_(clock), limits_(limits) {}

  /// ERROR_NONE where the peer is let in, and must later `leave`.
  v1::Error enter(const Peer& peer);
  void leave(const Peer& peer);

  /// Whether the address has any left of what it may do.
  bool may(const Peer& peer, Rationed what) const;
  void count(const Peer& peer, Rationed what);

 private:
  struct Use {
    int connections = 0;
    std::map<Rationed, Allowance> rations;
  };

  const Ration& ration(Rationed what) const;
  Use& use_of(const Peer& peer);

  const Clock& clock_;
  const Limits& limits_;
  int connections_ = 0;
  std::unordered_map<std::string, Use> by_address_;
  std::size_t sweep_at_ = 0;
};

}  // namespace rummi::rooms
