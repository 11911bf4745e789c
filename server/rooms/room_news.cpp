#include "rooms/room.hpp"

#include <utility>

namespace rummi::rooms {

wire::Presence Room::presence() const {
  const RoomRecord& record = state_.record();
  return {.host = record.host_among(audience_.connected()),
          .connected = audience_.connected(),
          .ready = attendance_.ready(),
          .idle = state_.idle(),
          .pause = pause(),
          .paused_by = record.paused_by.value_or(game::Seat{}),
          .spectators = audience_.spectators(),
          .done_waiting = attendance_.done_waiting()};
}

void Room::tell_snapshot(const Viewer& viewer) const {
  const RoomRecord& record = state_.record();
  wire::RoomView view{.number = last_event_,
                      .code = code_,
                      .rules = record.rules,
                      .players = {record.members.begin(), record.members.end()},
                      .seat = viewer.seat,
                      .spectators_allowed = record.spectators_allowed,
                      .presence = presence(),
                      .hints_allowed = record.hints_allowed()};
  if (state_.phase() != wire::Phase::lobby) {
    view.match_id = to_text(record.match);
    view.match = game::view_of(state_.match(), viewer.seat);
    view.draft = draft_;
    view.seal = wire::seal_of(state_.deal());
    if (!state_.match().in_play()) view.reveal = state_.deal();
  }
  v1::ServerMessage message;
  *message.mutable_snapshot() = wire::encode(view, countdown_.left());
  audience_.tell(viewer.connection, message);
}

void Room::tell_presence() {
  const wire::Presence now = presence();
  if (std::exchange(told_presence_, now) == now) return;
  v1::ServerMessage message = next_event();
  *message.mutable_event()->mutable_presence() = wire::encode(now);
  audience_.tell_all(message);
}

void Room::tell_event(const game::Event& event) {
  const game::Match& match = state_.match();
  v1::ServerMessage message = next_event();
  const auto* turn = std::get_if<game::Turn>(&event);
  if (turn == nullptr) {
    message.mutable_event()->set_seal(wire::seal_of(state_.deal()));
    for (const Viewer& viewer : audience_.viewers()) {
      *message.mutable_event()->mutable_round_started() = wire::encode(game::view_of(match, viewer.seat).round);
      audience_.tell(viewer.connection, message);
    }
    return;
  }

  *message.mutable_event()->mutable_turn() = wire::encode(game::view_of(match, *turn, std::nullopt));
  audience_.tell_all(message, turn->seat);
  for (const Viewer& viewer : audience_.viewers()) {
    if (viewer.seat != turn->seat) continue;
    *message.mutable_event()->mutable_turn() = wire::encode(game::view_of(match, *turn, viewer.seat));
    audience_.tell(viewer.connection, message);
  }
  if (match.in_play()) return;
  message = next_event();
  *message.mutable_event()->mutable_round_ended() = wire::encode(match.results.back());
  *message.mutable_event()->mutable_reveal() = wire::encode(state_.deal());
  audience_.tell_all(message);
}

void Room::show_draft(const game::TableChange& draft) {
  draft_ = draft;
  v1::ServerMessage message;
  message.mutable_draft()->set_turn(count(state_.match().turn));
  *message.mutable_draft()->mutable_sets() = wire::encode(draft);
  audience_.tell_all(message, computer_moves() ? std::nullopt : std::optional(state_.match().round.mover));
}

v1::ServerMessage Room::next_event() {
  v1::ServerMessage message;
  message.mutable_event()->set_number(++last_event_);
  message.mutable_event()->set_clock_ms(static_cast<std::uint32_t>(countdown_.left().count()));
  return message;
}

}  // namespace rummi::rooms
