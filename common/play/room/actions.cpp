#include "play/room/actions.hpp"

#include <algorithm>
#include "game/options.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

using ActionKind = Action::Kind;

void add_lobby_actions(const RoomView& room, game::Seat seat, std::vector<Action>& actions) {
  const Player& player = room.players[index(seat)];
  const auto about = [&](const char* id) { return say(id).with("name", player_name(room.players, seat)); };
  if (index(seat) > 0) actions.push_back({ActionKind::move_up, index(seat), {}, about("lobby.move_up")});
  if (index(seat) + 1 < room.seats())
    actions.push_back({ActionKind::move_down, index(seat), {}, about("lobby.move_down")});
  if (seat != room.seat)
    actions.push_back({ActionKind::remove, index(seat), player.name, about("lobby.remove"),
                       player.computer ? Text{} : about("lobby.remove_warning")});
}

void add_help_actions(const RoomView& room, game::Seat seat, std::vector<Action>& actions) {
  const Player& player = room.players[index(seat)];
  if (room.rules.turn_seconds > 0 && !room.rules.over_days() && player.handicap.extra_seconds < kMostExtraSeconds)
    actions.push_back(
        {ActionKind::add_time, index(seat), {}, say("seat.add_time").with("seconds", kExtraTimeStep), {}, true});
  if (player.handicap.extra_seconds > 0)
    actions.push_back({ActionKind::usual_time, index(seat), {}, say("seat.usual_time"), {}, true});
  actions.push_back({ActionKind::switch_hints,
                     index(seat),
                     {},
                     say(player.handicap.may_hint ? "seat.take_hints" : "seat.give_hints"),
                     {},
                     true});
}

void add_gifts_to_spectators(const RoomView& room, game::Seat seat, std::vector<Action>& actions) {
  std::vector<std::string> names = room.presence.spectator_names;
  for (const SeatClaim& claim : room.presence.claims) {
    if (claim.seat == seat && std::ranges::count(names, claim.name) == 0) names.push_back(claim.name);
  }
  for (const std::string& name : names)
    actions.push_back({ActionKind::give_seat, index(seat), name, say("claim.give_to").with("name", name)});
}

/// Only a match that is the guest's alone can become theirs in the club.
bool may_invite(const RoomView& room, game::Seat seat) {
  const Player& player = room.players[index(seat)];
  const auto began_as_member = [&](game::Seat own) {
    return !room.presence.guests.has(own) && room.players[index(own)].from_round == 0;
  };
  return room.phase() == Phase::finished && room.seat && began_as_member(*room.seat) &&
         room.presence.guests.has(seat) && !player.nameless && player.shared_with.empty() && player.from_round == 0;
}

Action invitation_for(const RoomView& room, game::Seat seat) {
  return {ActionKind::invite, index(seat), {}, say("club.invite_guest").with("name", player_name(room.players, seat))};
}

void add_club_offers(const RoomView& room, std::vector<Offer>& offers) {
  for (const SeatLetIn& each : room.presence.let_in)
    offers.push_back({let_in_story(each.by, player_name(room.players, each.seat)), {}, true});
  for (const game::Seat seat : game::all_seats(room.seats())) {
    if (may_invite(room, seat))
      offers.push_back({say("club.guest_may_join").with("name", player_name(room.players, seat)),
                        {invitation_for(room, seat)},
                        true});
  }
}

void add_claim_offers(const RoomView& room, std::vector<Offer>& offers) {
  for (const SeatClaim& claim : room.presence.claims) {
    const bool computer = room.players[index(claim.seat)].computer;
    if (computer && room.phase() != Phase::between_rounds) continue;
    const char* id = computer ? "claim.asks_computer" : claim.same_name ? "claim.asks_own" : "claim.asks";
    const Text whose = room.under_way() && !claim.same_name ? say("claim.result_stays") : Text{};
    offers.push_back(
        {sentences(say(id).with("name", claim.name).with("owner", player_name(room.players, claim.seat)), whose),
         {{ActionKind::give_seat, index(claim.seat), claim.name, say("claim.give")},
          {ActionKind::refuse_claim, 0, claim.name, say("claim.refuse")}},
         true});
  }
}

}  // namespace

bool may_claim(const RoomView& room, game::Seat seat) {
  // A computer's seat changes hands only between rounds.
  const bool round_to_come = room.under_way() && !room.rules.over_days() && room.match.round.number < room.rules.rounds;
  return !room.seat && room.phase() != Phase::finished &&
         (room.players[index(seat)].computer ? round_to_come : is_away(room, seat));
}

Text waiting_words(const std::optional<Player>& host, bool computer) {
  if (!host) return say("claim.nobody_to_ask");
  return say(computer ? "claim.waiting_computer" : "claim.waiting").with("name", host->name);
}

bool is_away(const RoomView& room, game::Seat seat) {
  const Player& player = room.players[index(seat)];
  const bool missed = !room.rules.over_days() || room.presence.idle.has(seat);
  return missed && !player.computer && !player.left && !room.presence.connected.has(seat);
}

std::vector<Action> ways_to_finish_later(const RoomView& room) {
  if (room.seat != room.presence.host || !room.under_way() || !room.offers_days || room.rules.over_days()) return {};
  return {{ActionKind::add_day, 0, {}, say("pace.finish"), say("pace.finish_warning")}};
}

std::vector<Action> pace_actions(const RoomView& room) {
  const int days = room.rules.turn_days;
  if (room.seat != room.presence.host || !room.under_way() || days == 0) return ways_to_finish_later(room);
  std::vector<Action> actions;
  const auto offer = [&](ActionKind kind, int wanted) {
    actions.push_back({kind, 0, {}, say("pace.set_days").with("count", wanted)});
  };
  if (days < game::option_named("turn_days")->highest) offer(ActionKind::add_day, days + 1);
  if (std::ranges::count_if(room.players, [](const Player& player) { return !player.computer && !player.left; }) >
      room.presence.connected.size())
    return actions;
  if (days > 1) offer(ActionKind::drop_day, days - 1);
  actions.push_back({ActionKind::play_live, 0, {}, say("pace.play_live"), say("pace.play_live_warning")});
  return actions;
}

std::vector<Action> actions_for(const RoomView& room, game::Seat seat) {
  const Player& player = room.players[index(seat)];
  const bool hosting = room.seat == room.presence.host;
  std::vector<Action> actions;
  const bool moving = room.phase() == Phase::playing && room.match.round.mover == seat && !player.played_by_computer();
  if (moving && seat != room.seat && !room.on_device()) {
    actions.push_back({ActionKind::nudge, index(seat), {}, say("seat.nudge")});
    if (!room.presence.connected.has(seat))
      actions.push_back({ActionKind::remind, index(seat), {}, say("seat.send_message")});
  }
  if (is_away(room, seat)) std::ranges::copy(ways_to_finish_later(room), std::back_inserter(actions));
  // Whatever a card offers is here too, for when that has been closed.
  if (seat == room.seat && player.lent)
    actions.push_back({ActionKind::take_seat_back, 0, {}, say("table.take_seat_back")});
  for (const SeatClaim& claim : room.presence.claims) {
    if (hosting && claim.seat == seat && !player.computer)
      actions.push_back(
          {ActionKind::give_seat, index(seat), claim.name, say("claim.give_to").with("name", claim.name)});
  }
  const bool idle = room.presence.idle.has(seat) && seat != room.seat;
  if (hosting && room.under_way() && (is_away(room, seat) || idle) && !player.lent)
    actions.push_back({ActionKind::lend_seat, index(seat), {}, say("table.lend")});
  if (may_invite(room, seat)) actions.push_back(invitation_for(room, seat));
  if (may_claim(room, seat)) actions.push_back({ActionKind::claim_seat, index(seat), {}, say("claim.ask")});
  if (hosting && player.computer && room.phase() == Phase::between_rounds) add_gifts_to_spectators(room, seat, actions);
  if (hosting && !player.computer && !player.left && (!room.solo || room.passed_round()))
    add_help_actions(room, seat, actions);
  if (hosting && room.phase() == Phase::lobby) add_lobby_actions(room, seat, actions);
  return actions;
}

std::vector<Offer> offers_in(const RoomView& room) {
  std::vector<Offer> offers;
  if (room.seat && room.players[index(*room.seat)].lent)
    offers.push_back({say("table.lent"), {{ActionKind::take_seat_back, 0, {}, say("table.take_seat_back")}}, true});
  if (!room.seat && room.phase() == Phase::lobby && room.seats() + std::ssize(room.presence.invited) < game::kMostSeats)
    offers.push_back({say("lobby.free_seat"), {{ActionKind::take_seat, 0, {}, say("join.sit")}}});
  if (room.seat == room.presence.host) add_claim_offers(room, offers);
  add_club_offers(room, offers);
  if (room.seat != room.presence.host) return offers;

  for (int seat = 0; seat < room.seats(); ++seat) {
    if (!room.presence.idle.has(game::seat_at(seat)) || game::seat_at(seat) == room.seat) continue;
    std::vector<Action> actions = ways_to_finish_later(room);
    actions.insert(actions.begin(), {ActionKind::lend_seat, seat, {}, say("table.lend")});
    offers.push_back(
        {say("table.idle").with("name", player_name(room.players, game::seat_at(seat))), std::move(actions), true});
  }
  return offers;
}

}  // namespace rummi::play
