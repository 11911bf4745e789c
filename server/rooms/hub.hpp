#pragma once

#include <list>
#include <unordered_map>

#include "rooms/directory.hpp"
#include "rooms/gate.hpp"

namespace rummi::rooms {

/// How a server is known, and who may make rooms on it.
struct Charter {
  /// As in Welcome.
  std::string public_address;
  std::string key;
  std::function<bool(std::string_view password, bool local)> may_make_rooms = [](std::string_view, bool) {
    return true;
  };
};

/// Where the network meets the rooms. It greets each connection, holds it to the limits, and takes its commands to
/// its room in order. hub_commands.cpp has the commands that no room answers.
class Hub {
 public:
  explicit Hub(Services services);

  void opened(ConnectionId id, const Peer& peer);
  void received(ConnectionId id, std::string_view frame);
  void closed(ConnectionId id);
  /// Tells the connection why, and closes it.
  void turn_away(ConnectionId id, const v1::Error& reason);
  /// Turns everyone away. Whatever they have seen is on disk already.
  void shut_down();

  const Charter& charter() const { return charter_; }
  void set_charter(Charter charter) { charter_ = std::move(charter); }
  void close_room(const std::string& code, std::function<void(v1::ErrorCode)> done);
  /// Closes the player's connections, and takes their seats in those rooms.
  void expel(PlayerId player, const std::vector<std::string>& codes);

  int connections() const { return static_cast<int>(connections_.size()); }
  int rooms_in_memory() const { return directory_.size(); }

 private:
  struct Connection {
    Connection(Hub& hub, ConnectionId id, Peer from);

    Peer peer;
    /// Its player is nobody until hello has been answered.
    Visitor visitor;
    /// That of the room that it last asked for.
    std::string code;
    /// A command that decides who or where the connection is has yet to be answered, and those after it are held.
    bool busy = false;
    std::list<v1::Command> held;
    Allowance messages;
    Timer hello_deadline;
    Timer release;
  };

  Connection* find(ConnectionId id);
  bool within_rate(Connection& connection, std::uint32_t command_id);
  /// Ends the connection's wait, and gives it unless it has closed.
  Connection* resume(ConnectionId id);
  void release_held(ConnectionId id);
  void dispatch(Connection& connection, v1::Command command);
  void hello(Connection& connection, const v1::Command& command);
  void create_room(Connection& connection, Request request);
  void join_room(Connection& connection, Request request);
  void look_back(Connection& connection, const v1::Command& command);
  void remove_name(Connection& connection, const v1::Command& command);
  /// From these rooms, one after another, and then from the store.
  void remove_name_from(std::vector<std::string> codes, const Request& request);
  void turn_away_player(PlayerId player, v1::ErrorCode reason, ConnectionId except = {});
  void offer_transfer(Connection& connection, const v1::Command& command);
  v1::ErrorCode check_password(const Peer& peer, const std::string& password);
  Room* room_of(const Connection& connection);

  void answer(const Request& request, const v1::Error& error);
  void refuse(ConnectionId id, std::uint32_t command_id, v1::ErrorCode code, std::uint32_t argument = 0);
  void reply(ConnectionId id, std::uint32_t command_id, v1::Reply outcome);
  void say_closing(ConnectionId id, const v1::Error& reason);

  Services services_;
  Charter charter_;
  Gate gate_;
  Directory directory_;
  std::unordered_map<ConnectionId, Connection> connections_;
  bool shutting_down_ = false;
  Lifetime lifetime_;
};

}  // namespace rummi::rooms
