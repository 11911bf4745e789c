#pragma once

#include "play/session/session.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::protocol {

/// The core's session, with protobuf for its codec.
class Session final : public play::Session {
 public:
  class Listener : public play::Session::Listener {
   public:
    virtual void transmit(std::string frame) = 0;
    virtual void club_changed(const v1::ClubPage& /*page*/) {}

   private:
    void send_request(std::uint32_t id, const play::Request& request) final;
  };

  Session(Listener& listener, std::uint64_t run, play::Identity identity)
      : play::Session(listener, run, std::move(identity)), wire_(listener) {}

  /// False where the server has sent nonsense, and the connection should be dropped.
  [[nodiscard]] bool received_frame(std::string_view frame);

  /// It may throw Malformed, for which the connection is dropped.
  using OnMessage = std::function<void(const v1::Reply&)>;
  /// Like `send`, for a command or a reply that the core has no struct for.
  void send_command(v1::Command command, OnMessage on_reply = {});

 private:
  Listener& wire_;
  /// The one that is being taken in.
  const v1::Reply* reply_ = nullptr;
};

}  // namespace rummi::protocol
