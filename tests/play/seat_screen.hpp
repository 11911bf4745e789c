#pragma once

#include "crypto/digest.hpp"
#include "fake_device.hpp"
#include "kit/guest.hpp"
#include "play/room/room.hpp"
#include "protocol/codec.hpp"

namespace rummi::test {

/// A guest's whole screen, with no window: the core's room on the real server's rooms.
class SeatScreen final : private play::Link {
 public:
  SeatScreen(Party& party, int seat, std::map<std::string, std::string> kept = {})
      : device(party.world.clock), world_(party.world), guest_(party[seat]) {
    device.kept = std::move(kept);
    room.enter(*this);
    guest_.on_update = [this](const play::RoomView& view, const play::Update& update) { room.follow(view, update); };
    room.follow(guest_.room(), {play::Update::Kind::snapshot, guest_.clock});
  }
  SeatScreen(const SeatScreen&) = delete;
  SeatScreen& operator=(const SeatScreen&) = delete;
  ~SeatScreen() override { guest_.on_update = nullptr; }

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
  void send(const play::Request& request, OnReply on_reply) override {
    guest_.session().send(protocol::encode(request), [on_reply](const v1::Reply& reply) {
      on_reply(reply.has_error() ? std::optional(protocol::decode(reply.error())) : std::nullopt);
    });
  }
  void send_once(const play::Request& request) override { guest_.session().send_once(protocol::encode(request)); }

  World& world_;
  Guest& guest_;
};

}  // namespace rummi::test
