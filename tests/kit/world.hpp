#pragma once

#include <map>

#include "gateway/gateway.hpp"
#include "kit/fake_disk.hpp"
#include "referee/room_state.hpp"
#include "store/club_store.hpp"
#include "store/notice_store.hpp"
#include "store/player_store.hpp"

namespace rummi::test {

/// The real gateway and rooms, with a fake clock, disk and network around them.
class World final : private Outbox, private rooms::BotWorker, private notices::Sender {
 public:
  /// A client's end of a connection.
  struct End {
    std::function<void(const std::string&)> received;
    std::function<void()> closed;
  };

  explicit World(std::uint64_t seed = 1, const Limits& limits = {});

  FakeClock clock;
  FakeDisk disk{clock};
  /// Of each frame. Frames keep their order all the same, as on TCP.
  std::function<Duration()> latency = [] { return Duration{}; };

  /// Every push so far, and what the service does about each: with nothing it never answers.
  std::vector<notices::Push> pushes;
  std::function<std::optional<notices::Delivery>(const notices::Push&)> push_service = [](const notices::Push&) {
    return notices::Delivery{};
  };

  ConnectionId connect(End end, const Peer& peer);
  void transmit(ConnectionId id, std::string frame, int copies = 1);
  /// What is on its way is lost, and each side notices after its own time.
  void cut(ConnectionId id, Duration server_notices = {}, Duration client_notices = {});
  /// As `kill -9` and a new start: only what is on the disk is left.
  void restart();

  /// Lets all happen that takes no time.
  void settle() { clock.advance({}); }
  gateway::Gateway& gateway() { return *gateway_; }
  /// A room as the disk has it.
  referee::RoomState stored(const std::string& code);

 private:
  struct Wire {
    End end;
    Instant last_up;
    Instant last_down;
  };

  void send(ConnectionId id, std::string_view frame) override;
  void close(ConnectionId id) override;
  void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) override;
  void send(notices::Push push, std::function<void(notices::Delivery)> done) override;
  void carry(ConnectionId id, Instant Wire::* last, std::function<void(const End&)> arrive);

  store::PlayerStore players_{disk};
  store::ClubStore clubs_{disk};
  store::NoticeStore notices_{disk};
  game::SeededRandom random_;
  Limits limits_;
  std::uint64_t last_id_ = 0;
  std::map<ConnectionId, Wire> wires_;
  std::unique_ptr<gateway::Gateway> gateway_;
};

}  // namespace rummi::test
