#include "kit/world.hpp"

#include <spdlog/spdlog.h>

#include "store/room_tables.hpp"

namespace rummi::test {

World::World(std::uint64_t seed, const rooms::Limits& limits) : random_(seed), limits_(limits) {
  spdlog::set_level(spdlog::level::off);
  restart();
}

rooms::ConnectionId World::connect(End end, const rooms::Peer& peer) {
  const rooms::ConnectionId id{++last_id_};
  wires_[id].end = std::move(end);
  hub_->opened(id, peer);
  return id;
}

void World::transmit(rooms::ConnectionId id, std::string frame, int copies) {
  carry(id, &Wire::last_up, [this, id, copies, frame = std::move(frame)](const End&) {
    for (int i = 0; i < copies; ++i) hub_->received(id, frame);
  });
}

void World::cut(rooms::ConnectionId id, rooms::Duration server_notices, rooms::Duration client_notices) {
  auto wire = wires_.extract(id);
  if (!wire) return;
  clock.after(server_notices, [this, id] { hub_->closed(id); });
  clock.after(client_notices, std::move(wire.mapped().end.closed));
}

void World::restart() {
  disk.crash();
  hub_.reset();
  while (!wires_.empty()) cut(wires_.begin()->first);
  hub_ = std::make_unique<rooms::Hub>(rooms::Services{clock, disk, *this, *this, random_, limits_});
}

rooms::RoomState World::stored(const std::string& code) {
  return rooms::RoomState(*store::find_room(disk.database(), code));
}

void World::send(rooms::ConnectionId id, std::string_view frame) {
  carry(id, &Wire::last_down, [frame = std::string(frame)](const End& end) { end.received(frame); });
}

void World::close(rooms::ConnectionId id) {
  carry(id, &Wire::last_down, [this, id](const End&) { cut(id); });
}

void World::think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) {
  clock.after({}, [thought = std::move(thought), done = std::move(done)] { done(thought()); });
}

void World::carry(rooms::ConnectionId id, rooms::Instant Wire::* last, std::function<void(const End&)> arrive) {
  const auto wire = wires_.find(id);
  if (wire == wires_.end()) return;
  rooms::Instant& arrival = wire->second.*last;
  arrival = std::max(arrival, clock.now() + latency());
  clock.at(arrival, [this, id, arrive = std::move(arrive)] {
    if (const auto still = wires_.find(id); still != wires_.end()) arrive(End(still->second.end));
  });
}

}  // namespace rummi::test
