#pragma once

#include "core/game_values.hpp"
#include "play/session/session.hpp"

namespace rummi::web {

/// The session with a table that the study's module runs. News of the room goes where a server's does.
class OwnTableLink final : private play::Session::Listener {
 public:
  explicit OwnTableLink(play::Session::Listener& page) : page_(page) {}

  /// A new one, for the table that has just been opened.
  play::Session& sit() {
    play::Session& session = session_.emplace(static_cast<Listener&>(*this), 1, play::Identity{});
    session.opened();
    return session;
  }

  bool receive(play::ServerMessage message) { return session_ && session_->received(std::move(message)); }

 private:
  void send_request(std::uint32_t id, const play::Request& request) override { call_host("tellTable", id, request); }
  void room_changed(const play::RoomView& room, const play::Update& update) override {
    page_.room_changed(room, update);
  }
  void dismissed(const Error& reason, const std::string& code) override { page_.dismissed(reason, code); }
  void turned_away(const Error& /*reason*/, bool /*lasting*/) override {}

  play::Session::Listener& page_;
  std::optional<play::Session> session_;
};

}  // namespace rummi::web
