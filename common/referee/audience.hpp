#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "play/state/server_message.hpp"
#include "referee/room_record.hpp"
#include "referee/seat_requests.hpp"

namespace rummi::referee {

/// Carries a referee's messages to clients, on a server or on the same device. It may not call the referee.
class Messenger {
 public:
  virtual ~Messenger() = default;
  virtual void tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) = 0;
};

struct Viewer : Visitor {
  /// Nothing for a spectator.
  std::optional<game::Seat> seat;
};

/// The connections that are in a room: at most one for each player.
class Audience {
 public:
  explicit Audience(Messenger& messenger) : messenger_(messenger) {}

  /// Only a connection that is expected can be admitted, so one that closes while it waits is never let in.
  void expect(ConnectionId connection) { expected_.push_back(connection); }
  /// The player's earlier connection is dismissed. Gives nothing where this one is no longer expected.
  const Viewer* admit(Viewer viewer);
  void forget(ConnectionId connection) { std::erase(expected_, connection); }
  void remove(ConnectionId connection);
  /// Gives each player their seat in the new record, and dismisses those who have no place in it.
  void reseat(const RoomState& state);

  SeatRequests& requests() { return requests_; }
  const SeatRequests& requests() const { return requests_; }
  /// For players who have had their names removed.
  void dismiss_erased(const std::function<bool(PlayerId)>& is_erased);

  const Viewer* find(ConnectionId connection) const;
  const std::vector<Viewer>& viewers() const { return viewers_; }
  bool empty() const { return viewers_.empty() && expected_.empty(); }
  play::SeatSet connected() const;
  int spectators() const { return static_cast<int>(viewers_.size()) - connected().size(); }

  void tell(ConnectionId connection, const play::ServerMessage& message) const;
  void tell_all(const play::ServerMessage& message, std::optional<game::Seat> except = std::nullopt) const;

 private:
  void dismiss_if(const std::function<ErrorCode(const Viewer&)>& reason_for);

  Messenger& messenger_;
  std::vector<ConnectionId> expected_;
  std::vector<Viewer> viewers_;
  SeatRequests requests_;
};

}  // namespace rummi::referee
