#pragma once

#include <list>
#include <unordered_map>

#include "gateway/address_limits.hpp"
#include "protocol/codec.hpp"

namespace rummi::gateway {

/// What the rest of the gateway knows of one open connection.
struct Client {
  ConnectionId id{};
  Peer peer;
  /// Nothing until hello has been answered.
  std::optional<Visitor> visitor;
  /// That of the room that it last asked for.
  std::string room_code;
  /// That of the room in which it last asked for a seat.
  std::string asked_room;
  /// The transfer code that it was welcomed with, until it shows that the welcome has arrived.
  std::string transfer_code;
  /// When its hello was answered, in seconds since 1970.
  std::int64_t welcomed_at = 0;
  /// Its player's, as it was last told.
  std::vector<ClubId> clubs;
  /// The parts so far of a match that it is sending.
  std::string match_sent;
  /// Its player has shown the password before.
  bool authorized = false;
  /// These two are as it was last told.
  bool may_send_matches = false;
  bool operates = false;

  bool needs_no_password() const { return authorized || operates; }
};

/// Sends the one reply to a command.
using Respond = std::function<void(v1::Reply)>;

v1::Reply reply_with(const Error& error);
inline v1::Reply reply_with(ErrorCode code, int argument) { return reply_with({code, argument}); }

/// The open connections. It holds each to the limits on size, rate and time, and passes its commands on in order.
class Clients {
 public:
  class Listener {
   public:
    virtual ~Listener() = default;
    /// For every message, as it arrives.
    virtual void heard_from(Client& client) = 0;
    /// For every command but Ping, in its turn.
    virtual void route(Client& client, v1::Command command) = 0;
    virtual void left(const Client& client) = 0;
  };

  Clients(Clock& clock, Outbox& outbox, const Limits& limits, AddressLimits& by_address, Listener& listener)
      : clock_(clock), outbox_(outbox), limits_(limits), by_address_(by_address), listener_(listener) {}

  void opened(ConnectionId id, const Peer& peer);
  void received(ConnectionId id, std::string_view frame);
  void closed(ConnectionId id);

  /// Null where it has closed.
  Client* find(ConnectionId id);
  std::vector<ConnectionId> find_all(const std::function<bool(const Client&)>& matches) const;
  int count() const { return static_cast<int>(entries_.size()); }

  void welcome(Visitor visitor);
  /// It leaves all that its player was in, and stays open as if it had not said hello.
  void make_anonymous(ConnectionId id);
  Respond responder(const Client& client, const v1::Command& command);
  /// For a command that decides who or where the client is: those after it are held until it has been answered.
  Respond blocking_responder(const Client& client, const v1::Command& command);

  /// Each tells the connection why, and closes it.
  void turn_away(ConnectionId id, const Error& reason);
  void turn_away_devices(const std::vector<DeviceId>& devices, ConnectionId except = {});
  void turn_away_player(PlayerId player, ErrorCode reason, ConnectionId except = {});
  /// And everyone who comes later.
  void turn_away_all();

 private:
  struct Entry : Client {
    Entry(Clients& owner, ConnectionId connection, const Peer& from);

    bool blocked = false;
    std::list<v1::Command> held;
    RateCounter messages;
    Timer hello_deadline;
    Timer release;
  };

  bool within_rate(Entry& entry, std::uint32_t command_id);
  void release_held(Entry& entry);
  void reply(ConnectionId id, std::uint32_t command_id, v1::Reply outcome);

  Clock& clock_;
  Outbox& outbox_;
  const Limits& limits_;
  AddressLimits& by_address_;
  Listener& listener_;
  std::unordered_map<ConnectionId, Entry> entries_;
  bool shutting_down_ = false;
};

}  // namespace rummi::gateway
