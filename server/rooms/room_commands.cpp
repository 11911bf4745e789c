#include "rooms/room.hpp"
#include "wire/protocol.hpp"
#include "wire/user_text.hpp"

namespace rummi::rooms {
namespace {

using wire::error;

std::variant<Change, v1::Error> outcome_of(Decision decision) {
  if (!decision) return error(decision.error());
  return Change{*std::move(decision)};
}

v1::Error carried_out() { return {}; }

}  // namespace

bool Room::needs_no_write(const Request& request) const {
  const v1::Command& command = request.command;
  const bool seated = state_.record().seat_of(request.from.player).has_value();
  if (command.has_join_room()) return seated || command.join_room().watch() || command.join_room().returning();
  return command.has_say() || command.has_draft() || (command.has_leave_room() && !seated) ||
         state_.has_done(request.key);
}

Room::Outcome Room::decide(const Request& request) {
  const v1::Command& command = request.command;
  if (request.for_order) return obey_order(request);
  if (command.has_join_room()) return join(request);
  if (state_.has_done(request.key)) return carried_out();
  if (command.has_say()) return say(request);
  if (const auto seat = state_.record().seat_of(request.from.player)) return decide_for_seat(command, *seat);
  if (!command.has_leave_room()) return error(v1::ERROR_NOT_SEATED);
  audience_.remove(request.from.connection);
  return carried_out();
}

Room::Outcome Room::obey_order(const Request& order) const {
  const PlayerId player = order.from.player;
  if (player == PlayerId{}) return Change{closed(state_.record())};
  if (order.command.has_remove_name()) return Change{without_name(state_.record(), player)};
  const auto seat = state_.record().seat_of(player);
  if (!seat) return carried_out();
  return Change{after_leaving(state_.record(), *seat)};
}

Room::Outcome Room::decide_for_seat(const v1::Command& command, game::Seat seat) {
  switch (command.kind_case()) {
    case v1::Command::kDone:
      return end_turn(seat, command.done().turn(), {game::Ending::done, wire::decode(command.done().sets())});
    case v1::Command::kDraw: return end_turn(seat, command.draw().turn(), {game::Ending::draw});
    case v1::Command::kDraft: return take_draft(seat, command.draft());
    case v1::Command::kTakeHint: return take_hint(seat, command.take_hint().turn());
    case v1::Command::kReady:
      if (command.ready().turn() != count(state_.match().turn)) return error(v1::ERROR_STALE_TURN);
      if (state_.phase() == wire::Phase::lobby || state_.match().in_play()) return error(v1::ERROR_NOT_NOW);
      attendance_.say_ready(seat);
      return carried_out();
    case v1::Command::kStopWaiting:
      if (!attendance_.waiting()) return error(v1::ERROR_NOT_NOW);
      attendance_.say_done_waiting(seat);
      return carried_out();
    case v1::Command::kSetPause: {
      if (!state_.match_under_way()) return error(v1::ERROR_NOT_NOW);
      RoomRecord record = state_.record();
      if (command.set_pause().paused() == record.paused_by.has_value()) return carried_out();
      record.paused_by = command.set_pause().paused() ? std::optional(seat) : std::nullopt;
      return Change{std::move(record)};
    }
    case v1::Command::kTakeSeatBack: return lend(seat, false);
    case v1::Command::kLeaveRoom: return Change{after_leaving(state_.record(), seat)};
    default: return decide_for_host(command, seat);
  }
}

Room::Outcome Room::decide_for_host(const v1::Command& command, game::Seat seat) {
  RoomRecord record = state_.record();
  if (seat != record.host_among(audience_.connected())) return error(v1::ERROR_NOT_HOST);
  const bool lobby = state_.phase() == wire::Phase::lobby;
  switch (command.kind_case()) {
    case v1::Command::kSetRules:
      if (!lobby) return error(v1::ERROR_MATCH_BEGUN);
      record.rules = wire::decode(command.set_rules());
      return Change{std::move(record)};
    case v1::Command::kMoveSeat:
      return outcome_of(with_seat_moved(std::move(record), command.move_seat().from(), command.move_seat().to()));
    case v1::Command::kAddComputer:
      return outcome_of(with_member(std::move(record),
                                    {{.computer = true, .level = wire::decode_level(command.add_computer().level())}}));
    case v1::Command::kSetLevel:
      return outcome_of(
          with_level(std::move(record), command.set_level().seat(), wire::decode_level(command.set_level().level())));
    case v1::Command::kAllowHints:
      record.hints_chosen = command.allow_hints().allowed();
      return Change{std::move(record)};
    case v1::Command::kRemoveSeat:
      return outcome_of(with_seat_removed(std::move(record), command.remove_seat().seat(), seat));
    case v1::Command::kStartMatch:
      if (!lobby) return error(v1::ERROR_MATCH_BEGUN);
      if (record.seats() < game::kFewestSeats) return error(v1::ERROR_TOO_FEW_PLAYERS);
      return next_match(std::move(record));
    case v1::Command::kAllowSpectators:
      record.spectators_allowed = command.allow_spectators().allowed();
      return Change{std::move(record)};
    case v1::Command::kLendSeat:
      if (command.lend_seat().seat() >= record.members.size()) return error(v1::ERROR_NO_SUCH_SEAT);
      return lend(game::seat_at(command.lend_seat().seat()), true);
    case v1::Command::kAbandonMatch:
      if (lobby) return error(v1::ERROR_NOT_NOW);
      // Being the first back after an outage gives no right to end everyone's match.
      if (pause() == wire::Pause::waiting && seat != record.seat_of(record.host)) return error(v1::ERROR_PAUSED);
      return Change{back_in_lobby(std::move(record))};
    default: return error(v1::ERROR_UNKNOWN_COMMAND);
  }
}

Room::Outcome Room::join(const Request& request) {
  const RoomRecord& record = state_.record();
  const Visitor& visitor = request.from;
  if (record.seat_of(visitor.player)) {
    admit(visitor);
    return carried_out();
  }
  if (record.has_removed(visitor.player)) return error(v1::ERROR_REMOVED_BY_HOST);
  // Returning is not counted as a guess at the code, so its refusal must not tell that the room exists.
  if (request.command.join_room().returning() || record.people().size() == 0) return error(v1::ERROR_NO_SUCH_ROOM);
  if (request.command.join_room().watch()) return watch(visitor);
  return outcome_of(with_member(record, {{.name = name_for(visitor)}, visitor.player}));
}

Room::Outcome Room::watch(const Visitor& visitor) {
  if (!state_.record().spectators_allowed) return error(v1::ERROR_NO_SPECTATORS);
  const bool again = std::ranges::count(audience_.viewers(), visitor.player, &Viewer::player) > 0;
  if (!again && audience_.spectators() >= services_.limits.spectators) return error(v1::ERROR_ROOM_FULL);
  admit({visitor.connection, visitor.player, name_for(visitor), visitor.run});
  return carried_out();
}

Room::Outcome Room::say(const Request& request) {
  const Viewer* speaker = audience_.find(request.from.connection);
  if (speaker == nullptr) return error(v1::ERROR_NOT_IN_ROOM);
  v1::ServerMessage message;
  v1::ChatLine& line = *message.mutable_chat();
  const v1::Say& said = request.command.say();
  if (said.phrase() != v1::PHRASE_NONE && v1::Phrase_IsValid(said.phrase())) {
    line.mutable_said()->set_phrase(said.phrase());
  } else if (const auto text = wire::clean_text(said.text(), wire::kLongestChat)) {
    line.mutable_said()->set_text(*text);
  } else {
    return error(v1::ERROR_BAD_CHAT, wire::kLongestChat);
  }
  if (speaker->seat) line.set_seat(index(*speaker->seat));
  line.set_name(speaker->seat ? state_.record().members[index(*speaker->seat)].name : speaker->name);
  audience_.tell_all(message);
  state_.remember(request.key);
  return carried_out();
}

Room::Outcome Room::take_draft(game::Seat seat, const v1::Draft& draft) {
  const game::TableChange change = wire::decode(draft.sets());
  if (v1::Error refusal = check_move(seat, draft.turn()); refusal.code() != v1::ERROR_NONE) return refusal;
  if (writing_ && countdown_.ran_out_by(services_.clock.now())) return error(v1::ERROR_STALE_TURN);
  if (const auto refusal = game::check_tiles(state_.match(), change)) return error(*refusal, state_.record().rules);
  show_draft(change);
  return carried_out();
}

Room::Outcome Room::end_turn(game::Seat seat, std::uint32_t turn, const game::Move& move) const {
  if (v1::Error refusal = check_move(seat, turn); refusal.code() != v1::ERROR_NONE) return refusal;
  auto played = game::apply(state_.match(), seat, game::TurnNumber{turn}, move);
  if (!played) return error(played.error(), state_.record().rules);
  return Change{.event = *std::move(played)};
}

Room::Outcome Room::lend(game::Seat seat, bool lent) const {
  RoomRecord record = state_.record();
  if (lent ? !state_.idle().has(seat) : !record.members[index(seat)].lent) return error(v1::ERROR_NOT_NOW);
  record.members[index(seat)].lent = lent;
  record.members[index(seat)].was_lent = true;
  return Change{std::move(record)};
}

Room::Outcome Room::take_hint(game::Seat seat, std::uint32_t turn) const {
  if (v1::Error refusal = check_move(seat, turn); refusal.code() != v1::ERROR_NONE) return refusal;
  RoomRecord record = state_.record();
  if (!record.hints_allowed()) return error(v1::ERROR_NO_HINTS);
  if (std::exchange(record.hinted_turn, state_.match().turn) == state_.match().turn) return carried_out();
  ++record.members[index(seat)].hints;
  return Change{std::move(record)};
}

v1::Error Room::check_move(game::Seat seat, std::uint32_t turn) const {
  if (state_.phase() == wire::Phase::lobby) return error(v1::ERROR_NOT_NOW);
  if (const auto refusal = game::check_turn(state_.match(), seat, game::TurnNumber{turn})) {
    return error(*refusal, state_.record().rules);
  }
  if (computer_moves()) return error(v1::ERROR_NOT_YOUR_TURN);
  return pause() == wire::Pause::none ? carried_out() : error(v1::ERROR_PAUSED);
}

std::string Room::name_for(const Visitor& visitor) const {
  std::vector<std::string> taken;
  for (const Member& member : state_.record().members) taken.push_back(member.name);
  for (const Viewer& viewer : audience_.viewers()) {
    if (!viewer.seat && viewer.player != visitor.player) taken.push_back(viewer.name);
  }
  return distinct_name(visitor.name, taken);
}

void Room::admit(const Visitor& visitor) {
  const auto seat = state_.record().seat_of(visitor.player);
  const Viewer* viewer = audience_.admit({visitor, seat});
  if (viewer == nullptr) return;
  if (seat) attendance_.came_back(*seat);
  follow_clock();
  tell_snapshot(*viewer);
}

}  // namespace rummi::rooms
