#include "referee/audience.hpp"

namespace rummi::referee {

const Viewer* Audience::admit(Viewer viewer) {
  if (std::erase(expected_, viewer.connection) == 0) return nullptr;
  // The join of a connection that has died unnoticed may be overtaken by that of its successor.
  const auto succeeds = [&](const Viewer& other) {
    return other.player == viewer.player && other.run == viewer.run && other.connection > viewer.connection;
  };
  if (std::ranges::any_of(viewers_, succeeds)) return nullptr;
  remove(viewer.connection);
  dismiss_if(
      [&](const Viewer& other) { return other.player == viewer.player ? ErrorCode::seat_taken : ErrorCode::none; });
  return &viewers_.emplace_back(std::move(viewer));
}

void Audience::remove(ConnectionId connection) {
  forget(connection);
  requests_.end_with(connection);
  std::erase_if(viewers_, [&](const Viewer& viewer) { return viewer.connection == connection; });
}

void Audience::reseat(const RoomState& state) {
  const RoomRecord& record = state.record();
  dismiss_if([&](const Viewer& viewer) {
    if (record.people().empty()) return ErrorCode::room_closed;
    if (record.has_removed(viewer.player)) return ErrorCode::removed_by_host;
    if (record.seat_of(viewer.player)) return ErrorCode::none;
    if (viewer.seat && state.club().members_seat(record, viewer.player)) return ErrorCode::seat_taken;
    if (viewer.seat) return record.former_seat_of(viewer.player) ? ErrorCode::seat_taken_back : ErrorCode::not_seated;
    return record.spectators_allowed ? ErrorCode::none : ErrorCode::no_spectators;
  });
  for (Viewer& viewer : viewers_) viewer.seat = record.seat_of(viewer.player);
}

void Audience::dismiss_erased(const std::function<bool(PlayerId)>& is_erased) {
  dismiss_if(
      [&](const Viewer& viewer) { return is_erased(viewer.player) ? ErrorCode::name_removed : ErrorCode::none; });
}

const Viewer* Audience::find(ConnectionId connection) const {
  const auto viewer = std::ranges::find(viewers_, connection, &Viewer::connection);
  return viewer == viewers_.end() ? nullptr : &*viewer;
}

play::SeatSet Audience::connected() const {
  play::SeatSet seats;
  for (const Viewer& viewer : viewers_) {
    if (viewer.seat) seats.add(*viewer.seat);
  }
  return seats;
}

void Audience::tell(ConnectionId connection, const play::ServerMessage& message) const {
  messenger_.tell({&connection, 1}, message);
}

void Audience::tell_all(const play::ServerMessage& message, std::optional<game::Seat> except) const {
  std::vector<ConnectionId> connections;
  for (const Viewer& viewer : viewers_) {
    if (!except || viewer.seat != except) connections.push_back(viewer.connection);
  }
  if (!connections.empty()) messenger_.tell(connections, message);
}

void Audience::dismiss_if(const std::function<ErrorCode(const Viewer&)>& reason_for) {
  std::erase_if(viewers_, [&](const Viewer& viewer) {
    const ErrorCode reason = reason_for(viewer);
    if (reason == ErrorCode::none) return false;
    tell(viewer.connection, {.dismissed = reason});
    return true;
  });
}

}  // namespace rummi::referee
