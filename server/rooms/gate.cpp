#include "rooms/gate.hpp"

#include <algorithm>

#include "wire/protocol.hpp"

namespace rummi::rooms {

v1::Error Gate::enter(const Peer& peer) {
  if (connections_ >= limits_.connections) return wire::error(v1::ERROR_SERVER_FULL, limits_.connections);
  if (!peer.local) {
    Use& use = use_of(peer);
    if (use.connections >= limits_.connections_per_address) {
      return wire::error(v1::ERROR_TOO_MANY_CONNECTIONS, limits_.connections_per_address);
    }
    ++use.connections;
  }
  ++connections_;
  return {};
}

void Gate::leave(const Peer& peer) {
  --connections_;
  if (!peer.local) --use_of(peer).connections;
}

bool Gate::may(const Peer& peer, Rationed what) const {
  const auto use = by_address_.find(peer.address);
  if (peer.local || use == by_address_.end() || !use->second.rations.contains(what)) return true;
  return use->second.rations.at(what).used(clock_.now()) < ration(what).at_once;
}

void Gate::count(const Peer& peer, Rationed what) {
  if (!peer.local) use_of(peer).rations.try_emplace(what, ration(what).interval).first->second.use(clock_.now());
}

const Ration& Gate::ration(Rationed what) const {
  if (what == Rationed::new_player) return limits_.new_players;
  return what == Rationed::wrong_code ? limits_.wrong_codes : limits_.wrong_guesses;
}

Gate::Use& Gate::use_of(const Peer& peer) {
  if (by_address_.size() >= sweep_at_) {
    const auto all_back = [&](const auto& counted) { return counted.second.used(clock_.now()) == 0; };
    std::erase_if(by_address_, [&](const auto& entry) {
      return entry.second.connections == 0 && std::ranges::all_of(entry.second.rations, all_back);
    });
    sweep_at_ = 2 * (by_address_.size() + 1);
  }
  return by_address_[peer.address];
}

}  // namespace rummi::rooms
