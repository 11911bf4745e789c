#pragma once

#include "crypto/digest.hpp"
#include "fake_device.hpp"
#include "kit/guest.hpp"
#include "play/room/room.hpp"

namespace rummi::test {

/// A guest's whole screen, with no window: the core's room on the real server's rooms.
class SeatScreen final {
 public:
  SeatScreen(Party& party, int seat, std::map<std::string, std::string> kept = {})
      : device(party.world.clock), world_(party.world), guest_(party[seat]) {
    device.kept = std::move(kept);
    device.kept.try_emplace("has_played", "true");
    room.enter(guest_.session());
    guest_.on_update = [this](const play::RoomView& view, const play::Update& update) { room.follow(view, update); };
    room.follow(guest_.room(), {play::Update::Kind::snapshot, guest_.clock});
  }
  SeatScreen(const SeatScreen&) = delete;
  SeatScreen& operator=(const SeatScreen&) = delete;
  ~SeatScreen() { guest_.on_update = nullptr; }

  /// Both let the server answer first.
  play::TurnStatus turn() {
    world_.settle();
    return room.turn().status();
  }
  play::RoomStatus status() {
    world_.settle();
    return room.status();
  }
  std::string prompt() { return outline(turn().prompt); }

  void lose_link() {
    guest_.disconnect();
    room.link_lost(std::nullopt);
  }

  FakeDevice device;
  play::Room room{device, crypto::sha256};
  Pointer pointer{device, room.turn().table()};

 private:
  World& world_;
  Guest& guest_;
};

}  // namespace rummi::test
