#include "play/state/room_events.hpp"

namespace rummi::play {

Update follow(RoomView& room, Snapshot snapshot) {
  room = std::move(snapshot.room);
  room.log = log_of(snapshot.log);
  return {.kind = Update::Kind::snapshot, .clock = snapshot.clock_ms, .chat = std::move(snapshot.chat)};
}

std::optional<Update> follow(RoomView& room, RoomEvent event) {
  Update update{Update::Kind::presence, event.clock_ms};
  game::MatchView& match = room.match;
  if (event.turn) {
    if (room.phase() != Phase::playing) return std::nullopt;
    const game::Table before = match.round.table;
    LoggedTurn entry = logged(before, event.turn->turn);
    if (!game::fold(match, room.seat, *event.turn)) return std::nullopt;
    update.kind = Update::Kind::turn;
    update.turn = std::move(*event.turn);
    update.laid = static_cast<int>(entry.laid.size());
    room.best_play.consider(before, entry.turn, room.match.round.number);
    room.log.push_back(std::move(entry));
    room.draft = {};
  } else if (event.round_ended) {
    if (room.phase() != Phase::playing) return std::nullopt;
    update.kind = Update::Kind::round_ended;
    match.results.push_back(std::move(*event.round_ended));
    room.reveal = std::move(event.reveal);
  } else if (event.round_started) {
    if (room.phase() != Phase::between_rounds || event.round_started->number != match.round.number + 1)
      return std::nullopt;
    update.kind = Update::Kind::round_started;
    match.round = std::move(*event.round_started);
    room.seal = std::move(event.seal);
    room.reveal.reset();
    room.log.clear();
  } else if (event.presence) {
    room.presence = *event.presence;
  }
  room.number = event.number;
  return update;
}

std::optional<Update> follow(RoomView& room, game::TurnNumber turn, game::TableChange draft) {
  if (room.phase() != Phase::playing || turn != room.match.turn) return std::nullopt;
  room.draft = std::move(draft);
  return Update{Update::Kind::draft};
}

}  // namespace rummi::play
