#pragma once

#include <deque>

#include "kit/commands.hpp"
#include "kit/world.hpp"
#include "protocol/session.hpp"

namespace rummi::test {

/// A client of a World, on the real Session, that does only what a test tells it to.
class Guest final : private protocol::Session::Listener {
 public:
  Guest(World& world, const std::string& name, const std::string& known_secret = "", Peer peer = {"::1", true});
  /// With a hello of the test's own.
  Guest(World& world, const play::Identity& identity, Peer peer = {"::1", true});

  void connect();
  void disconnect();
  /// Sends the command, lets the world settle, and gives the answer. Throws where there is none yet.
  v1::ErrorCode ask(v1::Command command);
  /// The answer will be in `replies`.
  void send(v1::Command command);
  protocol::Session& session() { return session_; }
  /// Goes around the session. The answer will be in `frames`.
  void send_frame(const std::string& frame);
  v1::ServerMessage last_message() const;

  v1::ErrorCode draw();
  /// Both take the whole table as the player wants it.
  v1::ErrorCode done(std::string_view table);
  v1::ErrorCode draft(std::string_view table);
  v1::ErrorCode ready();

  bool in_room() const { return session_.room().has_value(); }
  const play::RoomView& room() const { return session_.room().value(); }
  const game::RoundView& round() const { return room().match.round; }
  std::string table() const;

  std::function<void(const play::RoomView&, const play::Update&)> on_update;
  /// For each welcome, and with `true` for each change to the account.
  std::function<void(const play::Welcome&, bool)> on_account;
  std::function<void(const play::Notice&)> on_notice = [](const play::Notice&) {};

  std::string secret;
  v1::Welcome welcome;
  std::vector<std::string> frames;
  std::vector<v1::Reply> replies;
  std::vector<v1::ChatLine> chat;
  std::chrono::milliseconds clock{};
  v1::ErrorCode dismissal = v1::ERROR_NONE;
  v1::Error refusal;
  bool connected = false;

 private:
  void transmit(std::string frame) override { world_.transmit(id_, std::move(frame)); }
  void welcomed(const play::Welcome& message) override;
  void account_changed(const play::Welcome& account) override;
  void room_changed(const play::RoomView& view, const play::Update& update) override {
    clock = update.clock.value_or(clock);
    if (on_update) on_update(view, update);
  }
  void noticed(const play::Notice& notice) override { on_notice(notice); }
  void heard(const play::ChatLine& line) override { chat.push_back(protocol::encode(line)); }
  void dismissed(const Error& reason, const std::string& /*code*/) override {
    dismissal = protocol::encode(reason).code();
  }
  void turned_away(const Error& reason, bool /*lasting*/) override { refusal = protocol::encode(reason); }

  World& world_;
  Peer peer_;
  std::string name_;
  ConnectionId id_{};
  protocol::Session session_;
};

/// The same player, on a device that a transfer code has just added. It follows their account.
play::Identity second_device(Guest& first, play::DeviceKind kind = play::DeviceKind::ipad);

/// A room with people in its first seats, in the lobby until it is started.
struct Party {
  Party(int people, std::string_view rules_text, const Limits& limits = {});

  void start();
  /// Starts with this deal in place of the server's.
  void start(const game::Deal& deal);
  /// Everyone comes back.
  void restart_server();
  Guest& mover();
  /// The people play as the computer would, until the round ends.
  void play_round();
  void play_match();
  Guest& operator[](int seat) { return guests.at(seat); }

  World world;
  std::deque<Guest> guests;
  std::string code;
};

}  // namespace rummi::test
