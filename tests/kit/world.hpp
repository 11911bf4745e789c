#pragma once

#include <map>

#include "kit/fake_disk.hpp"
#include "rooms/hub.hpp"
#include "rooms/room_state.hpp"

namespace rummi::test {

/// The real hub and rooms, with a fake clock, disk and network around them.
class World final : private rooms::Outbox, private rooms::Thinker {
 public:
  /// A client's end of a connection.
  struct End {
    std::function<void(const std::string&)> received;
    std::function<void()> closed;
  };

  explicit World(std::uint64_t seed = 1, const rooms::Limits& limits = {});

  FakeClock clock;
  FakeDisk disk{clock};
  /// Of each frame. Frames keep their order all the same, as on TCP.
  std::function<rooms::Duration()> latency = [] { return rooms::Duration{}; };

  rooms::ConnectionId connect(End end, const rooms::Peer& peer);
  void transmit(rooms::ConnectionId id, std::string frame, int copies = 1);
  /// What is on its way is lost, and each side notices after its own time.
  void cut(rooms::ConnectionId id, rooms::Duration server_notices = {}, rooms::Duration client_notices = {});
  /// As `kill -9` and a new start: only what is on the disk is left.
  void restart();

  /// Lets all happen that takes no time.
  void settle() { clock.advance({}); }
  rooms::Hub& hub() { return *hub_; }
  /// A room as the disk has it.
  rooms::RoomState stored(const std::string& code);

 private:
  struct Wire {
    End end;
    rooms::Instant last_up;
    rooms::Instant last_down;
  };

  void send(rooms::ConnectionId id, std::string_view frame) override;
  void close(rooms::ConnectionId id) override;
  void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) override;
  void carry(rooms::ConnectionId id, rooms::Instant Wire::* last, std::function<void(const End&)> arrive);

  game::SeededRandom random_;
  rooms::Limits limits_;
  std::uint64_t last_id_ = 0;
  std::map<rooms::ConnectionId, Wire> wires_;
  std::unique_ptr<rooms::Hub> hub_;
};

}  // namespace rummi::test
