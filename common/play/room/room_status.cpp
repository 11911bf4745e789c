#include "play/room/room_status.hpp"

#include "play/room/levels.hpp"
#include "play/state/match_me.hpp"
#include "play/words/avatar.hpp"

namespace rummi::play {
namespace {

Text seat_status(const RoomView& room, game::Seat seat) {
  Player player = room.players[index(seat)];
  player.level = present_level(room.players, seat, room.match.results, room.rules);
  if (player.left) return say("seat.left");
  if (is_away(room, seat)) return say("seat.away");
  if (room.phase() == Phase::lobby)
    return joined(", ", {room.presence.host == seat ? say("seat.host") : Text{}, help_given(player)});
  if (room.presence.ready.has(seat)) return say("seat.ready");
  if (room.phase() != Phase::playing || room.match.round.opened[index(seat)]) return help_given(player);
  // There is little room, so a computer's level is told as well only where it may just have changed.
  const Text strength = player.match_me ? say("seat.strength").with("number", strength_of(player.level)) : Text{};
  return joined(", ", {say("seat.not_opened"), player.computer ? strength : help_given(player)});
}

std::vector<SeatRow> seat_rows(const RoomView& room) {
  const std::vector<int> totals = game::standings(room.match.results, room.seats(), room.rules).totals;
  std::vector<SeatRow> rows;
  for (int position = 0; position < room.seats(); ++position) {
    const game::Seat seat = game::seat_at(position);
    const Player& player = room.players[position];
    rows.push_back({.seat = position,
                    .name = player_name(room.players, seat),
                    .picture = picture_of(room.players, seat),
                    .colour = colour_of(room.players, seat),
                    .computer = player.played_by_computer(),
                    .own = room.seat == seat,
                    .away = is_away(room, seat),
                    .helped = player.handicap.extra_seconds > 0 || player.handicap.may_hint,
                    .moving = room.phase() == Phase::playing && room.match.round.mover == seat,
                    .ready = room.presence.ready.has(seat),
                    .tiles = room.phase() == Phase::lobby ? 0 : room.match.round.rack_sizes[position],
                    .total = totals[position],
                    .status = seat_status(room, seat),
                    .level = level_choice_of(player),
                    .actions = actions_for(room, seat)});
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

Text waiting_story(const RoomView& room) {
  const SeatSet missing = awaited(room);
  const auto about = [&](const char* id) {
    return say(id).with("names", player_names(room.players, missing)).with("count", missing.size());
  };
  if (!room.seat) return about("pause.waiting");
  const game::Seat host = room.presence.host;
  const Text other_way =
      say(missing.has(host) ? "pause.days_soon" : "pause.days_by_host").with("name", player_name(room.players, host));
  return joined(
      " ", {about("pause.waiting"), about("pause.cost"), room.offers_days && room.seat != host ? other_way : Text{}});
}

Text pause_story(const RoomView& room) {
  const game::Seat by = room.presence.paused_by;
  switch (room.presence.pause) {
    case Pause::storage: return say(room.on_device() ? "own.storage" : "pause.storage");
    case Pause::waiting: return waiting_story(room);
    case Pause::by_player:
      if (room.passed_round()) return say("pass.to").with("name", player_name(room.players, by));
      return say(by == room.seat ? "pause.by_you" : "pause.by_other").with("name", player_name(room.players, by));
    case Pause::none: break;
  }
  return {};
}

/// Nothing where there are none.
Text about_people(const char* id, const std::vector<std::string>& names) {
  return names.empty() ? Text{}
                       : say(id).with("names", list_of(literals(names))).with("count", static_cast<int>(names.size()));
}

Text spectator_names(const Presence& presence) {
  if (presence.spectator_names.empty() && presence.spectators > 0)
    return say("lobby.watching").with("count", presence.spectators);
  return about_people("lobby.watchers", presence.spectator_names);
}

Text club_note(const RoomView& room) { return room.club_table ? say("invite.club_table") : Text{}; }

std::vector<SetPicture> pictures_of(const BestPlay& play) {
  std::vector<SetPicture> pictures;
  game::TileCounts from_rack(play.tiles);
  for (const game::TableSet& set : play.change.sets) {
    if (set.tiles.empty()) continue;
    SetPicture& picture = pictures.emplace_back(SetPicture{set.tiles, {}, tile_names(set.tiles)});
    for (const game::Tile tile : set.tiles) {
      picture.own.push_back(from_rack[tile] > 0);
      if (from_rack[tile] > 0) from_rack.add(tile, -1);
    }
  }
  return pictures;
}

Text ready_news(const RoomView& room, bool answered) {
  const SeatSet asking = room.presence.ready;
  if (room.phase() == Phase::between_rounds)
    return asking.empty() ? Text{}
                          : say("results.are_ready")
                                .with("names", player_names(room.players, asking))
                                .with("count", asking.size());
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
      .tiles_hidden = presence.pause == Pause::by_player,
      .solo = room.solo,
      .on_device = room.on_device(),
      .passed_round = room.passed_round(),
      .offers_rematch = room.seat && (!room.solo || room.on_device()),
      .resume_label = room.passed_round() ? say("pass.i_am").with("name", player_name(room.players, presence.paused_by))
                                          : say("pause.resume"),
      .seated = room.seat.has_value(),
      .hosting = room.seat == presence.host,
      .host_name = player_name(room.players, presence.host),
      .spectators_allowed = room.spectators_allowed,
      .hints_allowed = room.hints_allowed,
      .spectators = presence.spectators,
      .spectator_names = spectator_names(presence),
      .mover = index(room.match.round.mover),
      .round_title = say("table.round_of").with("round", room.match.round.number).with("rounds", room.rules.rounds),
      .pool = room.match.round.pool_size,
      .answered = answered,
      .ready_news = ready_news(room, answered),
      .deal_broken = deal == DealCheck::Verdict::broken,
      .match_id = room.match_id,
      .club_note = club_note(room),
      .over_days = room.rules.over_days(),
      .offers_days = room.offers_days,
      .pace_actions = pace_actions(room),
      .invitations =
          sentences(about_people("lobby.declined", presence.declined), about_people("lobby.invited", presence.invited)),
      .club = static_cast<int>(room.club)};
  if (presence.pause == Pause::waiting || presence.pause == Pause::by_player)
    status.pause_actions = ways_to_finish_later(room);
  if (deal != DealCheck::Verdict::none)
    status.deal_verdict = say(status.deal_broken ? "results.deal_broken" : "results.deal_fair");
  if (room.phase() != Phase::finished || room.best_play.laid == 0) return status;
  const Players then = lineup_of(room.best_play.round, room.players, room.seat).players;
  status.best_play =
      say("results.best_play").with("name", player_name(then, room.best_play.seat)).with("count", room.best_play.laid);
  status.best_sets = pictures_of(room.best_play);
  return status;
}

}  // namespace rummi::play
