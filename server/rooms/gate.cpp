#include "rooms/gate.hpp"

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

bool Gate::may_try_code(const Peer& peer) const {
  const auto use = by_address_.find(peer.address);
  return peer.local || use == by_address_.end() ||
         use->second.wrong_codes.used(clock_.now()) < limits_.wrong_codes_per_address;
}

void Gate::tried_wrong_code(const Peer& peer) {
  if (!peer.local) use_of(peer).wrong_codes.use(clock_.now());
}

bool Gate::may_guess(const Peer& peer) const {
  const auto use = by_address_.find(peer.address);
  return peer.local || use == by_address_.end() ||
         use->second.wrong_guesses.used(clock_.now()) < limits_.wrong_guesses_per_address;
}

void Gate::guessed_wrong(const Peer& peer) {
  if (!peer.local) use_of(peer).wrong_guesses.use(clock_.now());
}

Gate::Use& Gate::use_of(const Peer& peer) {
  if (by_address_.size() >= sweep_at_) {
    std::erase_if(by_address_, [&](const auto& entry) {
      const Use& use = entry.second;
      return use.connections == 0 && use.wrong_codes.used(clock_.now()) + use.wrong_guesses.used(clock_.now()) == 0;
    });
    sweep_at_ = 2 * (by_address_.size() + 1);
  }
  return by_address_
      .try_emplace(peer.address,
                   Use{0, Allowance(limits_.wrong_code_interval), Allowance(limits_.wrong_guess_interval)})
      .first->second;
}

}  // namespace rummi::rooms
