#include "gateway/address_limits.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "protocol/protocol.hpp"

namespace rummi::gateway {

Error AddressLimits::enter(const Peer& peer) {
  if (connections_ >= limits_.connections) {
    log_lock_out(quiet_until_, "everyone new", "connections");
    return {ErrorCode::server_full, limits_.connections};
  }
  if (!peer.local) {
    Use& use = use_of(peer);
    if (use.connections >= limits_.connections_per_address) {
      log_lock_out(use.quiet_until, peer.address, "connections");
      return {ErrorCode::too_many_connections, limits_.connections_per_address};
    }
    ++use.connections;
  }
  ++connections_;
  return {};
}

void AddressLimits::leave(const Peer& peer) {
  --connections_;
  if (!peer.local) --use_of(peer).connections;
}

bool AddressLimits::may(const Peer& peer, Limited what) const {
  const auto use = by_address_.find(peer.address);
  if (peer.local || use == by_address_.end() || !use->second.counters.contains(what)) return true;
  return use->second.counters.at(what).used(clock_.now()) < limit_on(what).at_once;
}

void AddressLimits::count(const Peer& peer, Limited what) {
  if (peer.local) return;
  Use& use = use_of(peer);
  use.counters.try_emplace(what, limit_on(what).interval).first->second.use(clock_.now());
  constexpr std::array kWords{"wrong room codes", "wrong passwords or transfer codes", "new players",
                              "requests for pages", "wrong links to clubs"};
  if (!may(peer, what)) log_lock_out(use.quiet_until, peer.address, kWords.at(static_cast<std::size_t>(what)));
}

void AddressLimits::give_back(const Peer& peer, Limited what) {
  const auto use = by_address_.find(peer.address);
  if (!peer.local && use != by_address_.end() && use->second.counters.contains(what))
    use->second.counters.at(what).give_back();
}

const RateLimit& AddressLimits::limit_on(Limited what) const {
  if (what == Limited::new_player) return limits_.new_players;
  if (what == Limited::page_request) return limits_.page_requests;
  if (what == Limited::wrong_club_link) return limits_.wrong_club_links;
  return what == Limited::wrong_code ? limits_.wrong_codes : limits_.wrong_guesses;
}

AddressLimits::Use& AddressLimits::use_of(const Peer& peer) {
  if (by_address_.size() >= sweep_at_) {
    const auto all_back = [&](const auto& counted) { return counted.second.used(clock_.now()) == 0; };
    std::erase_if(by_address_, [&](const auto& entry) {
      return entry.second.connections == 0 && std::ranges::all_of(entry.second.counters, all_back);
    });
    sweep_at_ = 2 * (by_address_.size() + 1);
  }
  return by_address_[peer.address];
}

void AddressLimits::log_lock_out(Instant& quiet_until, std::string_view who, std::string_view what) {
  if (clock_.now() < quiet_until) return;
  quiet_until = clock_.now() + std::chrono::seconds(1);
  spdlog::warn("locked out {} for now: too many {}", who, what);
}

}  // namespace rummi::gateway
