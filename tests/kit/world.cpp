#include "kit/world.hpp"

#include <spdlog/spdlog.h>

#include "store/room_tables.hpp"

namespace rummi::test {

World::World(std::uint64_t seed, const Limits& limits) : random_(seed), limits_(limits) {
  spdlog::set_level(spdlog::level::off);
  restart();
}

ConnectionId World::connect(End end, const Peer& peer) {
  const ConnectionId id{++last_id_};
  wires_[id].end = std::move(end);
  gateway_->clients().opened(id, peer);
  return id;
}

void World::transmit(ConnectionId id, std::string frame, int copies) {
  carry(id, &Wire::last_up, [this, id, copies, frame = std::move(frame)](const End&) {
    for (int i = 0; i < copies; ++i) gateway_->clients().received(id, frame);
  });
}

void World::cut(ConnectionId id, Duration server_notices, Duration client_notices) {
  auto wire = wires_.extract(id);
  if (!wire) return;
  clock.after(server_notices, [this, id] { gateway_->clients().closed(id); });
  clock.after(client_notices, std::move(wire.mapped().end.closed));
}

void World::restart() {
  disk.crash();
  gateway_.reset();
  while (!wires_.empty()) cut(wires_.begin()->first);
  gateway_ = std::make_unique<gateway::Gateway>(rooms::Services{clock, disk, *this, *this, random_, limits_}, players_,
                                                clubs_, notices_, static_cast<notices::Sender&>(*this));
  gateway_->set_info({.push_key = "key"});
}

referee::RoomState World::stored(const std::string& code) {
  return referee::RoomState::replayed(*store::find_room(disk.database(), code)).value();
}

void World::send(ConnectionId id, std::string_view frame) {
  carry(id, &Wire::last_down, [frame = std::string(frame)](const End& end) { end.received(frame); });
}

void World::close(ConnectionId id) {
  carry(id, &Wire::last_down, [this, id](const End&) { cut(id); });
}

void World::think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) {
  clock.after({}, [thought = std::move(thought), done = std::move(done)] { done(thought()); });
}

void World::send(notices::Push push, std::function<void(notices::Delivery)> done) {
  if (const auto delivery = push_service(pushes.emplace_back(std::move(push))))
    clock.after({}, [done = std::move(done), delivery = *delivery] { done(delivery); });
}

void World::carry(ConnectionId id, Instant Wire::* last, std::function<void(const End&)> arrive) {
  const auto wire = wires_.find(id);
  if (wire == wires_.end()) return;
  Instant& arrival = wire->second.*last;
  arrival = std::max(arrival, clock.now() + latency());
  clock.at(arrival, [this, id, arrive = std::move(arrive)] {
    if (const auto still = wires_.find(id); still != wires_.end()) arrive(End(still->second.end));
  });
}

}  // namespace rummi::test
