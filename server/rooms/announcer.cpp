#include "rooms/announcer.hpp"
#include "protocol/journal.hpp"

#include <utility>

namespace rummi::rooms {

void Announcer::tell_snapshot(const Viewer& viewer, const game::TableChange& draft) const {
  const RoomRecord& record = state_.record();
  play::RoomView view{.number = last_event_,
                      .code = code_,
                      .rules = record.rules,
                      .players = {record.members.begin(), record.members.end()},
                      .seat = viewer.seat,
                      .spectators_allowed = record.spectators_allowed,
                      .presence = presence(),
                      .hints_allowed = record.hints_allowed(std::nullopt),
                      .first_turn = record.first_turn,
                      .best_play = state_.best_play(),
                      .solo = record.solo,
                      .club_table = record.club != ClubId::none};
  if (state_.phase() != play::Phase::lobby) {
    view.match_id = to_text(record.match);
    view.match = game::view_of(state_.match(), viewer.seat);
    view.draft = draft;
    view.seal = protocol::seal_of(state_.deal());
    if (!state_.match().in_play()) view.reveal = state_.deal();
  }
  v1::ServerMessage message = protocol::encode(
      play::ServerMessage{.snapshot = {{view, {}, time_.time_left(clock_.now()), play::kProtocolVersion}}});
  if (state_.phase() != play::Phase::lobby) message.mutable_snapshot()->MergeFromString(state_.round_log());
  audience_.tell(viewer.connection, message);
}

void Announcer::tell_snapshots(const game::TableChange& draft) {
  told_presence_ = presence();
  for (const Viewer& viewer : audience_.viewers()) tell_snapshot(viewer, draft);
}

void Announcer::tell_presence(bool again) {
  const play::Presence now = presence();
  if (std::exchange(told_presence_, now) == now && !again) return;
  v1::ServerMessage message = next_event();
  message.MergeFrom(protocol::encode(play::ServerMessage{.event = {{.presence = now}}}));
  audience_.tell_all(message);
}

void Announcer::tell_event(const game::Event& event) {
  const auto* turn = std::get_if<game::Turn>(&event);
  turn != nullptr ? tell_turn(*turn) : tell_deal();
}

void Announcer::tell_draft(const game::TableChange& draft) const {
  const v1::ServerMessage message = protocol::encode(play::ServerMessage{.draft = {{state_.match().turn, draft}}});
  audience_.tell_all(message, state_.computer_moves() ? std::nullopt : std::optional(state_.match().round.mover));
}

void Announcer::tell_chat(const v1::ChatLine& line) const {
  v1::ServerMessage message;
  *message.mutable_chat() = line;
  audience_.tell_all(message);
}

play::Presence Announcer::presence() const {
  play::Presence now = time_.presence(state_);
  now.spectators = audience_.spectators();
  for (const Viewer& viewer : audience_.viewers()) {
    if (!viewer.seat) now.spectator_names.push_back(viewer.name);
  }
  for (const Claim& claim : audience_.claims()) {
    if (!claim.refused) now.claims.push_back({claim.seat, claim.by.name});
  }
  return now;
}

v1::ServerMessage Announcer::next_event() {
  v1::ServerMessage message;
  message.mutable_event()->set_number(++last_event_);
  message.mutable_event()->set_clock_ms(static_cast<std::uint32_t>(time_.time_left(clock_.now()).count()));
  return message;
}

void Announcer::tell_deal() {
  v1::ServerMessage message = next_event();
  message.mutable_event()->set_seal(protocol::seal_of(state_.deal()));
  for (const Viewer& viewer : audience_.viewers()) {
    *message.mutable_event()->mutable_round_started() =
        protocol::encode(
            play::ServerMessage{.event = {{.round_started = game::view_of(state_.match(), viewer.seat).round}}})
            .event()
            .round_started();
    audience_.tell(viewer.connection, message);
  }
}

void Announcer::tell_turn(const game::Turn& turn) {
  const game::Match& match = state_.match();
  v1::ServerMessage message = next_event();
  *message.mutable_event()->mutable_turn() = protocol::encode(game::view_of(match, turn, std::nullopt));
  audience_.tell_all(message, turn.seat);
  for (const Viewer& viewer : audience_.viewers()) {
    if (viewer.seat != turn.seat) continue;
    *message.mutable_event()->mutable_turn() = protocol::encode(game::view_of(match, turn, viewer.seat));
    audience_.tell(viewer.connection, message);
  }
  if (match.in_play()) return;
  message = next_event();
  message.MergeFrom(protocol::encode(play::ServerMessage{.event = {{.round_ended = match.results.back()}}}));
  *message.mutable_event()->mutable_reveal() = protocol::encode(state_.deal());
  audience_.tell_all(message);
}

}  // namespace rummi::rooms
