#include "play/room/room_status.hpp"

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

bool is_away(const RoomView& room, game::Seat seat) {
  const Player& player = room.players[index(seat)];
  return !player.computer && !player.left && !room.presence.connected.has(seat);
}

Text seat_status(const RoomView& room, game::Seat seat) {
  const Player& player = room.players[index(seat)];
  if (player.left) return say("seat.left");
  if (is_away(room, seat)) return say("seat.away");
  if (room.phase() == Phase::lobby) return room.presence.host == seat ? say("seat.host") : Text{};
  if (room.presence.ready.has(seat)) return say("seat.ready");
  const bool opened = room.phase() != Phase::playing || room.match.round.opened[index(seat)];
  return opened ? help_given(player) : say("seat.not_opened");
}

std::vector<SeatRow> seat_rows(const RoomView& room) {
  const std::vector<int> totals = game::standings(room.match.results, room.seats(), room.rules).totals;
  std::vector<SeatRow> rows;
  for (int position = 0; position < room.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    const Player& player = room.players[position];
    rows.push_back({.seat = position,
                    .name = player_name(room.players, seat),
                    .computer = player.played_by_computer(),
                    .own = room.seat == seat,
                    .away = is_away(room, seat),
                    .moving = room.phase() == Phase::playing && room.match.round.mover == seat,
                    .ready = room.presence.ready.has(seat),
                    .tiles = room.phase() == Phase::lobby ? 0 : room.match.round.rack_sizes[position],
                    .total = totals[position],
                    .status = seat_status(room, seat),
                    .level = static_cast<int>(player.level)});
  }
  return rows;
}

SeatSet awaited(const RoomView& room) {
  if (!room.presence.waiting_for.empty()) return room.presence.waiting_for;
  SeatSet seats;
  for (int seat = 0; seat < room.seats(); ++seat) {
    if (!room.players[seat].played_by_computer()) seats.add(game::seat_at(seat));
  }
  return seats - room.presence.connected;
}

Text pause_story(const RoomView& room) {
  const game::Seat by = room.presence.paused_by;
  switch (room.presence.pause) {
    case Pause::storage: return say("pause.storage");
    case Pause::waiting: return say("pause.waiting").with("names", player_names(room.players, awaited(room)));
    case Pause::by_player:
      return say(by == room.seat ? "pause.by_you" : "pause.by_other").with("name", player_name(room.players, by));
    case Pause::none: break;
  }
  return {};
}

Text rematch_news(const RoomView& room, bool answered) {
  const SeatSet asking = room.presence.ready;
  if (answered) return say("results.waiting");
  if (asking.size() == 1) return say("results.wants_rematch").with("name", player_name(room.players, asking.first()));
  return asking.empty() ? Text{} : say("results.want_rematch").with("count", asking.size());
}

}  // namespace

RoomStatus status_of(const RoomView& room, DealCheck::Verdict deal) {
  const Presence& presence = room.presence;
  const bool answered =
      room.seat && (presence.pause == Pause::waiting ? presence.done_waiting : presence.ready).has(*room.seat);
  RoomStatus status{
      .seats = seat_rows(room),
      .code = room.code,
      .phase = room.phase(),
      .pause = presence.pause,
      .pause_story = pause_story(room),
      .seated = room.seat.has_value(),
      .hosting = room.seat == presence.host,
      .host_name = player_name(room.players, presence.host),
      .spectators_allowed = room.spectators_allowed,
      .hints_allowed = room.hints_allowed,
      .spectators = presence.spectators,
      .mover = index(room.match.round.mover),
      .round_title = say("table.round_of").with("round", room.match.round.number).with("rounds", room.rules.rounds),
      .pool = room.match.round.pool_size,
      .answered = answered,
      .rematch_news = rematch_news(room, answered),
      .deal_broken = deal == DealCheck::Verdict::broken};
  if (deal != DealCheck::Verdict::none)
    status.deal_verdict = say(status.deal_broken ? "results.deal_broken" : "results.deal_fair");
  if (room.seat && room.players[index(*room.seat)].lent) {
    status.lending_story = say("table.lent");
    status.lending_action = say("table.take_seat_back");
  } else if (const auto idle = seat_to_lend(room); idle && !room.may_move()) {
    status.lending_story = say("table.idle").with("name", player_name(room.players, *idle));
    status.lending_action = say("table.lend");
  }
  return status;
}

std::optional<game::Seat> seat_to_lend(const RoomView& room) {
  SeatSet own;
  own.add(room.presence.host);
  const SeatSet idle = room.presence.idle - own;
  return room.seat == room.presence.host && !idle.empty() ? std::optional(idle.first()) : std::nullopt;
}

}  // namespace rummi::play
