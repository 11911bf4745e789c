#include "rooms/decisions.hpp"

#include "protocol/protocol.hpp"
#include "rooms/host_commands.hpp"
#include "rooms/newcomers.hpp"
#include "rooms/seating.hpp"
#include "solver/solve.hpp"
#include "unicode/user_text.hpp"

namespace rummi::rooms {
namespace {

using protocol::error;

Decision say(const Situation& now, const PlayerCommand& sent) {
  const Viewer* speaker = now.audience.find(sent.from.connection);
  if (speaker == nullptr) return error(v1::ERROR_NOT_IN_ROOM);
  v1::ChatLine line;
  const v1::Say& said = sent.command.say();
  if (said.phrase() == v1::PHRASE_NUDGE) {
    if (now.state.phase() != play::Phase::playing || speaker->seat == now.state.match().round.mover)
      return error(v1::ERROR_NOT_NOW);
    if (now.audience.has_nudged(speaker->player, now.state.match().turn)) return error(v1::ERROR_ALREADY_NUDGED);
  }
  if (said.phrase() != v1::PHRASE_NONE && v1::Phrase_IsValid(said.phrase())) {
    line.mutable_said()->set_phrase(said.phrase());
  } else if (const auto text = unicode::clean_text(said.text(), unicode::kLongestChat)) {
    line.mutable_said()->set_text(*text);
  } else {
    return error(v1::ERROR_BAD_CHAT, unicode::kLongestChat);
  }
  if (speaker->seat) line.set_seat(index(*speaker->seat));
  line.set_name(speaker->seat ? now.state.record().members[index(*speaker->seat)].name : speaker->name);
  return Say{std::move(line), sent.key, speaker->player};
}

/// Nothing where the seat may act in that turn.
std::optional<v1::Error> check_move(const Situation& now, game::Seat seat, std::uint32_t turn) {
  const RoomState& state = now.state;
  if (state.phase() == play::Phase::lobby) return error(v1::ERROR_NOT_NOW);
  if (const auto refusal = game::check_turn(state.match(), seat, game::TurnNumber{turn}))
    return error(*refusal, state.record().rules);
  if (state.computer_moves()) return error(v1::ERROR_NOT_YOUR_TURN);
  if (now.time.pause() != play::Pause::none) return error(v1::ERROR_PAUSED);
  return std::nullopt;
}

Decision show_draft(const Situation& now, game::Seat seat, const play::request::Draft& draft) {
  game::TableChange change = draft.sets;
  if (const auto refusal = check_move(now, seat, count(draft.turn))) return *refusal;
  if (now.writing && now.time.ran_out_by(now.clock.now())) return error(v1::ERROR_STALE_TURN);
  if (const auto refusal = game::check_tiles(now.state.match(), change))
    return error(*refusal, now.state.record().rules);
  return ShowDraft{std::move(change)};
}

Decision end_turn(const Situation& now, game::Seat seat, std::uint32_t turn, const game::Move& move) {
  if (const auto refusal = check_move(now, seat, turn)) return *refusal;
  auto played = game::apply(now.state.match(), seat, game::TurnNumber{turn}, move);
  if (!played) return error(played.error(), now.state.record().rules);
  return Change{.event = *std::move(played)};
}

Decision take_hint(const Situation& now, game::Seat seat, std::uint32_t turn) {
  if (const auto refusal = check_move(now, seat, turn)) return *refusal;
  RoomRecord record = now.state.record();
  if (!record.hints_allowed(seat)) return error(v1::ERROR_NO_HINTS);
  if (std::exchange(record.hinted_turn, now.state.match().turn) == now.state.match().turn) return AlreadyDone{};
  ++record.members[index(seat)].hints;
  return Change{std::move(record)};
}

Decision mark_ready(const RoomState& state, game::Seat seat, std::uint32_t turn) {
  if (turn != count(state.match().turn)) return error(v1::ERROR_STALE_TURN);
  if (state.phase() == play::Phase::lobby || state.match().in_play()) return error(v1::ERROR_NOT_NOW);
  return MarkReady{seat};
}

Decision set_pause(const RoomState& state, game::Seat seat, bool paused) {
  if (!state.match_under_way()) return error(v1::ERROR_NOT_NOW);
  RoomRecord record = state.record();
  if (paused == record.paused_by.has_value()) return AlreadyDone{};
  record.paused_by = paused ? std::optional(seat) : std::nullopt;
  return Change{std::move(record)};
}

Decision take_seat_back(RoomRecord record, game::Seat seat) {
  if (!std::exchange(record.members[index(seat)].lent, false)) return error(v1::ERROR_NOT_NOW);
  return Change{std::move(record)};
}

Decision set_look(RoomRecord record, game::Seat seat, play::Look look) {
  if (std::exchange(record.members[index(seat)].look, look) == look) return AlreadyDone{};
  return Change{std::move(record)};
}

Decision decide_for_seat(const Situation& now, const v1::Command& command, game::Seat seat) {
  switch (command.kind_case()) {
    case v1::Command::kDone:
      return end_turn(now, seat, command.done().turn(), {game::Ending::done, as<play::request::Done>(command).sets});
    case v1::Command::kDraw: return end_turn(now, seat, command.draw().turn(), {game::Ending::draw});
    case v1::Command::kDraft: return show_draft(now, seat, as<play::request::Draft>(command));
    case v1::Command::kTakeHint: return take_hint(now, seat, command.take_hint().turn());
    case v1::Command::kReady: return mark_ready(now.state, seat, command.ready().turn());
    case v1::Command::kStopWaiting:
      return now.time.pause() == play::Pause::waiting ? Decision(StopWaiting{seat}) : error(v1::ERROR_NOT_NOW);
    case v1::Command::kSetPause: return set_pause(now.state, seat, command.set_pause().paused());
    case v1::Command::kTakeSeatBack: return take_seat_back(now.state.record(), seat);
    case v1::Command::kLeaveRoom: return Change{after_leaving(now.state.record(), seat, now.state.rounds_played())};
    case v1::Command::kSetLook: return set_look(now.state.record(), seat, as<play::request::SetLook>(command).look);
    case v1::Command::kTakeSeat: return AlreadyDone{};
    default: return decide_for_host(now, command, seat);
  }
}

Decision decide_on(const Situation& now, const PlayerCommand& sent) {
  const v1::Command& command = sent.command;
  if (command.has_join_room()) return join(now, sent.from, command.join_room());
  if (command.has_claim_seat()) return claim_seat(now, sent.from, command.claim_seat());
  if (now.state.has_done(sent.key)) return AlreadyDone{};
  if (command.has_say()) return say(now, sent);
  const auto seat = now.state.record().seat_of(sent.from.player);
  if (!seat && command.has_take_seat()) return take_free_seat(now, sent.from);
  if (!seat)
    return command.has_leave_room() ? Decision(DropSpectator{sent.from.connection}) : error(v1::ERROR_NOT_SEATED);
  try {
    return decide_for_seat(now, command, *seat);
  } catch (const protocol::Malformed&) {
    return error(command.has_set_rules() ? v1::ERROR_BAD_RULES : v1::ERROR_MALFORMED);
  }
}

Decision decide_on(const Situation& now, CloseRoom /*order*/) { return Change{closed(now.state.record())}; }

Decision decide_on(const Situation& now, RemovePlayer order) {
  const auto seat = now.state.record().seat_of(order.player);
  return seat ? Decision(Change{after_leaving(now.state.record(), *seat, now.state.rounds_played())}) : AlreadyDone{};
}

Decision decide_on(const Situation& now, EraseName order) {
  return Change{without_name(now.state.record(), order.player, now.state.rounds_played())};
}

}  // namespace

Decision decide(const Situation& now, const Request& request) {
  return std::visit([&](const auto& content) { return decide_on(now, content); }, request.content);
}

bool needs_no_write(const RoomState& state, const Request& request) {
  const PlayerCommand* sent = request.of_player();
  if (sent == nullptr) return false;
  const v1::Command& command = sent->command;
  const bool seated = state.record().seat_of(sent->from.player).has_value();
  if (command.has_join_room() && regains_seat(state.record(), sent->from.player)) return false;
  if (command.has_join_room()) return seated || command.join_room().watch() || command.join_room().returning();
  return command.has_say() || command.has_draft() || (command.has_leave_room() && !seated) || state.has_done(sent->key);
}

Change start_match(const Situation& now, RoomRecord record) {
  record.match = new_match_id(now.clock.unix_seconds(), now.random.bits());
  game::Deal deal = game::next_deal({record.rules, record.seats()}, now.random, solver::can_open);
  return {std::move(record), std::move(deal)};
}

}  // namespace rummi::rooms
