#pragma once

#include <map>
#include <unordered_map>

#include "gateway/rate_counter.hpp"
#include "play/state/error.hpp"
#include "runtime/limits.hpp"
#include "runtime/visitor.hpp"

namespace rummi::gateway {

/// What an address may do only so often.
enum class Limited : std::uint8_t { wrong_code, wrong_guess, new_player, page_request, wrong_club_link };

/// The limits that are counted by address. It logs each address that reaches one.
class AddressLimits {
 public:
  AddressLimits(const Clock& clock, const Limits& limits) : clock_(clock), limits_(limits) {}

  /// ERROR_NONE where the peer is let in, and must later `leave`.
  Error enter(const Peer& peer);
  void leave(const Peer& peer);

  /// Whether the address has any left of what it may do.
  bool may(const Peer& peer, Limited what) const;
  void count(const Peer& peer, Limited what);
  /// For a guess that was counted before its answer was known, so that many connections could not all guess at once,
  /// and that was not wrong.
  void give_back(const Peer& peer, Limited what);

 private:
  struct Use {
    int connections = 0;
    std::map<Limited, RateCounter> counters;
    /// So that an address which keeps trying cannot fill the log.
    Instant quiet_until;
  };

  const RateLimit& limit_on(Limited what) const;
  Use& use_of(const Peer& peer);
  void log_lock_out(Instant& quiet_until, std::string_view who, std::string_view what);

  const Clock& clock_;
  const Limits& limits_;
  int connections_ = 0;
  Instant quiet_until_;
  std::unordered_map<std::string, Use> by_address_;
  std::size_t sweep_at_ = 0;
};

}  // namespace rummi::gateway
