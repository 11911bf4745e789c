#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::protocol {

/// A client's side of the protocol, with no socket and no clock: it says hello, mirrors the room, and after a lost
/// connection returns to its seat and repeats the commands that were never answered.
class Session {
 public:
  /// None of these may destroy the session.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void transmit(std::string frame) = 0;
    /// A new secret in it must be kept.
    virtual void welcomed(const v1::Welcome& welcome) = 0;
    virtual void room_changed(const play::RoomView& room, const play::Update& update) = 0;
    virtual void heard(const v1::ChatLine& /*line*/) {}
    virtual void club_changed(const v1::ClubPage& /*page*/) {}
    /// The session has lost its place in the room.
    virtual void dismissed(const v1::Error& reason) = 0;
    /// The server has refused hello, or is about to close the connection.
    virtual void turned_away(const v1::Error& reason) = 0;
  };

  using OnReply = std::function<void(const v1::Reply&)>;

  /// `run` is a random number other than 0; `secret` is empty for a new player.
  Session(Listener& listener, std::string name, std::string secret, std::uint64_t run);

  /// For a client that can choose its secret only once it has seen the server's key. One that it has already stays.
  void offer_secret(const std::string& secret) {
    if (secret_.empty()) secret_ = secret;
  }
  /// The next hello asks to be the player who was given this code.
  void use_transfer_code(std::string code) { transfer_code_ = std::move(code); }

  /// For the next hello.
  void set_look(play::Look look) { look_ = look; }

  void opened();
  void closed();
  /// False where the server has sent nonsense, and the connection should be dropped.
  [[nodiscard]] bool received(std::string_view frame);

  /// Sends the command as soon as that is possible, and again on each new connection until it is answered. One that
  /// names a seat, or would end a match or a wait, is dropped unanswered with its connection instead.
  void send(v1::Command command, OnReply on_reply = {});
  /// For what goes stale at once, such as a draft or a ping: sent now or never.
  void send_once(v1::Command command);

  /// Whether the server has welcomed this connection, and given it back its room if it had one.
  bool online() const { return stage_ == Stage::online; }
  const std::optional<play::RoomView>& room() const { return room_; }

 private:
  enum class Stage : std::uint8_t { offline, greeting, returning, online };

  struct Pending {
    v1::Command command;
    OnReply on_reply;
  };

  std::uint32_t transmit(v1::Command& command);
  void take_push(const v1::ServerMessage& message);
  void take_event(const play::RoomEvent& event);
  void take_reply(const v1::Reply& reply);
  void take_welcome(const v1::Reply& reply);
  void ask_for_room();
  void go_online();
  void lose_room(const v1::Error& reason);
  bool leaving() const;

  Listener& listener_;
  std::string name_;
  std::string secret_;
  std::string transfer_code_;
  std::uint64_t run_;
  play::Look look_;
  Stage stage_ = Stage::offline;
  std::uint32_t last_id_ = 0;
  /// That of the hello or the return whose reply ends the present stage.
  std::uint32_t stage_id_ = 0;
  std::deque<Pending> pending_;
  std::optional<play::RoomView> room_;
};

}  // namespace rummi::protocol
