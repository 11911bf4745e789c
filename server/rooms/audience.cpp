#include "rooms/audience.hpp"

#include "protocol/protocol.hpp"

namespace rummi::rooms {

const Viewer* Audience::admit(Viewer viewer) {
  if (std::erase(expected_, viewer.connection) == 0) return nullptr;
  // The join of a connection that has died unnoticed may be overtaken by that of its successor.
  const auto succeeds = [&](const Viewer& other) {
    return other.player == viewer.player && other.run == viewer.run && other.connection > viewer.connection;
  };
  if (std::ranges::any_of(viewers_, succeeds)) return nullptr;
  remove(viewer.connection);
  dismiss_if(
      [&](const Viewer& other) { return other.player == viewer.player ? v1::ERROR_SEAT_TAKEN : v1::ERROR_NONE; });
  return &viewers_.emplace_back(std::move(viewer));
}

void Audience::remove(ConnectionId connection) {
  forget(connection);
  if (const Viewer* leaving = find(connection)) withdraw_claim(leaving->player);
  std::erase_if(viewers_, [&](const Viewer& viewer) { return viewer.connection == connection; });
}

void Audience::reseat(const RoomRecord& record) {
  dismiss_if([&](const Viewer& viewer) {
    if (record.people().empty()) return v1::ERROR_ROOM_CLOSED;
    if (record.has_removed(viewer.player)) return v1::ERROR_REMOVED_BY_HOST;
    if (record.seat_of(viewer.player)) return v1::ERROR_NONE;
    if (viewer.seat) return v1::ERROR_NOT_SEATED;
    return record.spectators_allowed ? v1::ERROR_NONE : v1::ERROR_NO_SPECTATORS;
  });
  for (Viewer& viewer : viewers_) viewer.seat = record.seat_of(viewer.player);
}

void Audience::note(Claim claim) {
  const auto earlier = std::ranges::find(claims_, claim.by.player, [](const Claim& other) { return other.by.player; });
  (earlier == claims_.end() ? claims_.emplace_back() : *earlier) = std::move(claim);
}

void Audience::review_claims(const RoomRecord& record, bool match_under_way) {
  std::erase_if(claims_, [&](const Claim& claim) {
    return !match_under_way || connected().has(claim.seat) || record.seat_of(claim.by.player) ||
           record.members[index(claim.seat)].left;
  });
}

void Audience::note_nudge(PlayerId player, game::TurnNumber turn) {
  if (std::exchange(nudged_turn_, turn) != turn) nudgers_.clear();
  nudgers_.push_back(player);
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

void Audience::tell(ConnectionId connection, const v1::ServerMessage& message) const {
  outbox_.send(connection, message.SerializeAsString());
}

void Audience::tell_all(const v1::ServerMessage& message, std::optional<game::Seat> except) const {
  const std::string frame = message.SerializeAsString();
  for (const Viewer& viewer : viewers_) {
    if (!except || viewer.seat != except) outbox_.send(viewer.connection, frame);
  }
}

void Audience::dismiss_if(const std::function<v1::ErrorCode(const Viewer&)>& reason_for) {
  std::erase_if(viewers_, [&](const Viewer& viewer) {
    const v1::ErrorCode reason = reason_for(viewer);
    if (reason == v1::ERROR_NONE) return false;
    v1::ServerMessage message;
    *message.mutable_dismissed() = protocol::error(reason);
    tell(viewer.connection, message);
    return true;
  });
}

}  // namespace rummi::rooms
