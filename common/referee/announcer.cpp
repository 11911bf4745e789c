#include "referee/announcer.hpp"

#include <utility>

namespace rummi::referee {

play::Snapshot Announcer::snapshot_for(const Viewer& viewer, const game::TableChange& draft, Instant now) const {
  const RoomRecord& record = state_.record();
  play::Snapshot snapshot{{.number = last_event_,
                           .code = code_,
                           .rules = record.rules,
                           .players = record.players(),
                           .seat = viewer.seat,
                           .spectators_allowed = record.spectators_allowed,
                           .presence = presence(),
                           .hints_allowed = record.has_hints(),
                           .solo = record.solo,
                           .club_table = record.club != ClubId::none,
                           .offers_days = offers_days(setup_, record),
                           .rounds_seen = viewer.seat ? record[*viewer.seat].history.rounds_seen : 0,
                           .club = viewer.seat ? static_cast<std::uint32_t>(record.club) : 0},
                          {},
                          time_.time_left(now),
                          play::kProtocolVersion};
  if (state_.phase() != play::Phase::lobby) {
    play::RoomView& view = snapshot.room;
    view.match_id = to_text(record.match);
    view.match = game::view_of(state_.match(), viewer.seat);
    view.draft = draft;
    view.seal = setup_.sha256(state_.deal().sealed_text());
    if (!state_.match().in_play()) view.reveal = state_.deal();
    view.first_turn = record.first_turn;
    view.best_play = state_.best_play();
    snapshot.log = state_.round_log().turns();
  }
  return snapshot;
}

void Announcer::greet(const Viewer& viewer, const game::TableChange& draft, Instant now) const {
  play::Snapshot snapshot = snapshot_for(viewer, draft, now);
  snapshot.chat = state_.chat().log_for(viewer.player, viewer.seat ? &state_.record()[*viewer.seat] : nullptr);
  audience_.tell(viewer.connection, {.snapshot = std::move(snapshot)});
}

void Announcer::tell_snapshots(const game::TableChange& draft, Instant now) {
  told_presence_ = presence();
  for (const Viewer& viewer : audience_.viewers())
    audience_.tell(viewer.connection, {.snapshot = snapshot_for(viewer, draft, now)});
}

void Announcer::tell_presence(Instant now, bool again) {
  play::Presence present = presence();
  if (present == told_presence_ && !again) return;
  play::RoomEvent event = next_event(now);
  event.presence = told_presence_ = std::move(present);
  audience_.tell_all({.event = std::move(event)});
}

void Announcer::tell_event(const game::Event& event, Instant now) {
  const auto* turn = std::get_if<game::Turn>(&event);
  turn != nullptr ? tell_turn(*turn, now) : tell_deal(now);
}

void Announcer::tell_draft(const game::TableChange& draft) const {
  audience_.tell_all({.draft = {{state_.match().turn, draft}}},
                     state_.computer_moves() ? std::nullopt : std::optional(state_.match().round.mover));
}

play::Presence Announcer::presence() const {
  play::Presence present = time_.presence(state_);
  present.spectators = audience_.spectators();
  for (const Viewer& viewer : audience_.viewers()) {
    if (!viewer.seat) present.spectator_names.push_back(viewer.name);
  }
  for (const SeatRequest& request : audience_.requests().open())
    present.claims.push_back({request.seat, request.by.name, request.same_name});
  const RoomRecord& record = state_.record();
  if (record.club == ClubId::none) return present;
  name_invited(present, record, state_.club());
  for (const game::Seat seat : game::all_seats(record.seats())) {
    const ClubRoll::Member* member = state_.club().find(record[seat].member);
    const bool admitted = member != nullptr && member->standing == ClubRoll::Member::Standing::admitted;
    if (!admitted && !record[seat].is_computer()) present.guests.add(seat);
    if (member != nullptr && member->let_in_by && member->newest_device > record[seat].known_device)
      present.let_in.push_back({seat, *member->let_in_by});
  }
  return present;
}

void Announcer::tell_deal(Instant now) {
  play::RoomEvent event = next_event(now);
  event.seal = setup_.sha256(state_.deal().sealed_text());
  for (const Viewer& viewer : audience_.viewers()) {
    event.round_started = game::view_of(state_.match(), viewer.seat).round;
    audience_.tell(viewer.connection, {.event = event});
  }
}

void Announcer::tell_turn(const game::Turn& turn, Instant now) {
  const game::Match& match = state_.match();
  play::RoomEvent event = next_event(now);
  event.turn = game::view_of(match, turn, std::nullopt);
  audience_.tell_all({.event = event}, turn.seat);
  for (const Viewer& viewer : audience_.viewers()) {
    if (viewer.seat != turn.seat) continue;
    event.turn = game::view_of(match, turn, viewer.seat);
    audience_.tell(viewer.connection, {.event = event});
  }
  if (match.in_play()) return;
  event = next_event(now);
  event.round_ended = match.results.back();
  event.reveal = state_.deal();
  audience_.tell_all({.event = std::move(event)});
}

}  // namespace rummi::referee
