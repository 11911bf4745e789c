#pragma once

#include "play/state/link.hpp"
#include "play/state/server_message.hpp"

namespace rummi::play {

/// Who a session says that it is. Hello in protocol.proto explains the fields.
struct Identity {
  std::string name;
  Look look;
  std::string secret;
  std::optional<int> cookie_slot;
  std::string transfer_code;
  bool known = false;
  /// The server's name and look for the player stand. These are sent only if it has none.
  bool keeps_name = false;
  DeviceKind device = DeviceKind::unknown;
  bool follows = false;
  RUMMI_FIELDS(name, look, secret, cookie_slot, transfer_code, known, keeps_name, device, follows)
};

/// A client's side of docs/protocol.md, with no socket, codec or clock. It says hello and mirrors the room. After a
/// lost connection it returns to its seat, and repeats the commands that were never answered.
class Session : public Link {
 public:
  /// None of these may destroy the session.
  class Listener {
   public:
    virtual ~Listener() = default;
    virtual void send_request(std::uint32_t id, const Request& request) = 0;
    /// The session wants a new connection in place of the present one.
    virtual void reconnect() {}

    /// A new secret in it must be kept.
    virtual void welcomed(const Welcome& /*welcome*/) {}
    /// For an identity that `follows`.
    virtual void account_changed(const Welcome& /*account*/) {}
    virtual void room_changed(const RoomView& room, const Update& update) = 0;
    virtual void noticed(const Notice& /*notice*/) {}
    virtual void heard(const ChatLine& /*line*/) {}
    /// What was heard under that name must not stay on show.
    virtual void forget_speaker(const std::string& /*name*/) {}
    /// The session has lost its place in that room.
    virtual void dismissed(const Error& reason, const std::string& code) = 0;
    /// The connection should be dropped. Where the reason is `lasting`, the session has forgotten its player and room.
    virtual void turned_away(const Error& reason, bool lasting) = 0;
    /// The session goes on as nobody.
    virtual void name_refused(const Error& reason) { turned_away(reason, true); }
  };

  /// It gets one reply. Where the session gives the command up, that has an error and the id 0.
  using OnAnswer = std::function<void(const Reply&)>;

  /// `run` is a random number other than 0.
  Session(Listener& listener, std::uint64_t run, std::optional<Identity> identity = {})
      : listener_(listener), run_(run), identity_(std::move(identity)) {}

  /// Another player, or nobody. The commands of the one before are given up.
  void switch_player(std::optional<Identity> identity);
  /// The same player, as the next hello is to introduce them.
  void update_identity(Identity identity) { identity_ = std::move(identity); }
  /// Leaves the room, and keeps the seat.
  void step_out();
  /// Of every command, for a client that cannot connect.
  void give_up();

  void opened();
  void closed();
  /// False where the message does not fit what came before, and the connection should be dropped.
  [[nodiscard]] bool received(ServerMessage message);

  /// Sends a command as soon as that is possible, and again on each new connection until it is answered. It belongs to
  /// the present player, and is never sent as another. One that names a seat, or would end a match or a wait, is given
  /// up with its connection instead.
  void ask(const Request& request, OnAnswer on_answer);
  /// The same for a command that the client encodes itself. `kind` is its name in protocol.proto.
  void ask(std::string kind, std::function<void(std::uint32_t id)> transmit, OnAnswer on_answer);
  /// Like `ask`, with no word of a command that is given up.
  void send(const Request& request, OnReply on_reply) override;
  void send_once(const Request& request) override;

  const std::optional<Identity>& identity() const { return identity_; }
  const std::optional<RoomView>& room() const { return room_; }
  /// Whether the server has welcomed this connection, and given it back its room if it had one.
  bool online() const { return stage_ == Stage::online; }
  /// Whether the connection has done all that it can: it is online, or there is nobody to greet.
  bool settled() const { return online() || stage_ == Stage::nameless; }
  bool wants_connection() const { return identity_ || !pending_.empty(); }
  /// Why the server closed the last connection, if it said, until the next is online.
  const std::optional<Error>& closing() const { return closing_; }

 private:
  enum class Stage : std::uint8_t { offline, nameless, greeting, returning, online };
  struct Pending {
    std::uint32_t id;
    std::string kind;
    std::function<void(std::uint32_t)> transmit;
    OnAnswer on_answer;
    bool sent = false;
  };

  void send_pending();
  void give_up_if(bool (*matches)(std::string_view kind), Error reason = ErrorCode::cancelled);
  void ask_for_room(const RoomView& room);
  void go_online();

  bool take_event(RoomEvent event);
  bool take_reply(const Reply& reply);
  void take_welcome(const Welcome& welcome);
  void take_refusal(const Error& reason);
  void take_refusal_of_name(const Error& reason);
  void turn_away(const Error& reason);
  void lose_room(const Error& reason);

  Listener& listener_;
  std::uint64_t run_;
  std::optional<Identity> identity_;
  Stage stage_ = Stage::offline;
  std::uint32_t last_id_ = 0;
  /// That of the hello or the return whose reply ends the present stage.
  std::uint32_t stage_id_ = 0;
  std::vector<Pending> pending_;
  std::optional<RoomView> room_;
  std::optional<Error> closing_;
};

}  // namespace rummi::play
