#include "referee/decisions.hpp"

#include <utility>

#include "referee/host_commands.hpp"
#include "referee/newcomers.hpp"
#include "solver/solve.hpp"

namespace rummi::referee {
namespace {

/// A reaction at the table shows for a moment only. People can still talk while the disk is full.
bool is_kept(const play::Say& said, const RoomState& state, Moment::Storage storage) {
  return storage != Moment::Storage::failing && !(said.phrase > play::kNudge && state.match_under_way());
}

Decision say(const Situation& now, const PlayerCommand& sent, play::Say said) {
  const Viewer* speaker = now.audience.find(sent.from.connection);
  if (speaker == nullptr) return ErrorCode::not_in_room;
  const MemberId member = now.state.member_of(speaker->player);
  if (said.phrase == play::kNudge) {
    if (now.state.phase() != play::Phase::playing || speaker->seat == now.state.match().round.mover ||
        now.storage == Moment::Storage::failing)
      return ErrorCode::not_now;
    if (now.state.chat().has_nudged(speaker->player, member, now.state.match().turn)) return ErrorCode::already_nudged;
  }
  const bool is_phrase = said.phrase > 0 && said.phrase <= play::kLastPhrase;
  if (!is_phrase && said.text.value_or("").empty()) return Error(ErrorCode::bad_chat, play::kLongestChat);
  const std::string& name = speaker->seat ? now.state.record()[*speaker->seat].name : speaker->name;
  play::ChatLine line{speaker->seat, name, std::move(said), 0, now.unix_seconds};
  if (!is_kept(line.said, now.state, now.storage)) return Relay{std::move(line), sent.key};
  line.number = now.state.chat().next_number(now.state.record().members);
  return Change{.said = SpokenLine{std::move(line), speaker->player, member, now.state.match().turn, sent.key}};
}

Error check_move(const Situation& now, game::Seat seat, game::TurnNumber turn) {
  const RoomState& state = now.state;
  if (state.phase() == play::Phase::lobby) return ErrorCode::not_now;
  if (const auto refusal = game::check_turn(state.match(), seat, turn)) return error_of(*refusal, state.record().rules);
  if (state.computer_moves()) return ErrorCode::not_your_turn;
  return now.time.pause() == play::Pause::none ? ErrorCode::none : ErrorCode::paused;
}

Decision end_turn(const Situation& now, game::Seat seat, game::TurnNumber turn, const game::Move& move) {
  if (const Error refusal = check_move(now, seat, turn)) return refusal;
  auto played = game::apply(now.state.match(), seat, turn, move);
  if (!played) return error_of(played.error(), now.state.record().rules);
  return Change{.event = *std::move(played)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::Done& done) {
  return end_turn(now, seat, done.turn, {game::Ending::done, done.sets});
}

Decision for_seat(const Situation& now, game::Seat seat, const request::Draw& draw) {
  return end_turn(now, seat, draw.turn, {game::Ending::draw});
}

Decision for_seat(const Situation& now, game::Seat seat, const request::Draft& draft) {
  if (const Error refusal = check_move(now, seat, draft.turn)) return refusal;
  if (now.storage != Moment::Storage::idle && now.time.ran_out_by(now.instant)) return ErrorCode::stale_turn;
  if (const auto refusal = game::check_tiles(now.state.match(), draft.sets))
    return error_of(*refusal, now.state.record().rules);
  return ShowDraft{draft.sets};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::TakeHint& hint) {
  if (const Error refusal = check_move(now, seat, hint.turn)) return refusal;
  RoomRecord record = now.state.record();
  if (!record.has_hints() && !record[seat].handicap.may_hint) return ErrorCode::no_hints;
  if (std::exchange(record.hinted_turn, hint.turn) == hint.turn) return AlreadyDone{};
  ++record[seat].history.hints;
  return Change{std::move(record)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::Ready& ready) {
  if (ready.turn != now.state.match().turn) return ErrorCode::stale_turn;
  if (now.state.phase() == play::Phase::lobby || now.state.match().in_play()) return ErrorCode::not_now;
  if (now.state.phase() == play::Phase::finished && now.state.record().solo && !now.setup.on_device)
    return ErrorCode::not_now;
  if (!now.state.over_days()) return MarkReady{seat};
  RoomRecord record = now.state.record();
  if (now.state.phase() != play::Phase::finished || record.rematch.has(seat)) return AlreadyDone{};
  record.rematch.add(seat);
  return Change{std::move(record)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::MarkSeen& seen) {
  RoomRecord record = now.state.record();
  Chair& chair = record[seat];
  const int rounds = std::min(seen.rounds, now.state.rounds_played());
  const int line = std::min(seen.line, now.state.chat().next_number({}) - 1);
  if (rounds <= chair.history.rounds_seen && line <= chair.line_read) return AlreadyDone{};
  chair.history.rounds_seen = std::max(chair.history.rounds_seen, rounds);
  chair.line_read = std::max(chair.line_read, line);
  return Change{.record = std::move(record), .quiet = true};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::StopWaiting& /*wish*/) {
  return now.time.pause() == play::Pause::waiting ? Decision(StopWaiting{seat}) : ErrorCode::not_now;
}

Decision for_seat(const Situation& now, game::Seat seat, const request::SetPause& wish) {
  if (!now.state.match_under_way()) return ErrorCode::not_now;
  RoomRecord record = now.state.record();
  if (wish.paused == record.paused_by.has_value()) return AlreadyDone{};
  record.paused_by = wish.paused ? std::optional(seat) : std::nullopt;
  return Change{std::move(record)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::TakeSeatBack& /*wish*/) {
  RoomRecord record = now.state.record();
  if (record[seat].played_by_person()) return ErrorCode::not_now;
  record[seat].occupant = Person{};
  return Change{std::move(record)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::SetLook& wish) {
  RoomRecord record = now.state.record();
  if (std::exchange(record[seat].look, wish.look) == wish.look) return AlreadyDone{};
  return Change{std::move(record)};
}

Decision for_seat(const Situation& now, game::Seat seat, const request::LeaveRoom& /*wish*/) {
  return Change{after_leaving(now.state.record(), seat, now.state.rounds_played())};
}

Decision for_seat(const Situation& /*now*/, game::Seat /*seat*/, const request::TakeSeat& /*wish*/) {
  return AlreadyDone{};
}

Decision decide_on(const Situation& now, const PlayerCommand& sent) {
  const play::Request& command = sent.command;
  if (const auto* wish = std::get_if<request::JoinRoom>(&command)) return join(now, sent.from, *wish);
  if (const auto* wish = std::get_if<request::ClaimSeat>(&command)) return claim_seat(now, sent.from, *wish);
  if (std::holds_alternative<request::DeclineInvitation>(command)) return decline_invitation(now, sent.from);
  if (now.state.has_done(sent.key)) return AlreadyDone{};
  if (const auto* said = std::get_if<play::Say>(&command)) return say(now, sent, *said);
  const auto seat = now.state.record().seat_of(sent.from.player);
  if (!seat) {
    if (std::holds_alternative<request::TakeSeat>(command)) return take_free_seat(now, sent.from);
    return std::holds_alternative<request::LeaveRoom>(command) ? Decision(DropSpectator{sent.from.connection})
                                                               : ErrorCode::not_seated;
  }
  const auto dispatch = [&now, from = *seat](const auto& wish) -> Decision {
    if constexpr (requires { for_seat(now, from, wish); }) {
      return for_seat(now, from, wish);
    } else if constexpr (requires { for_host(now, from, wish); }) {
      return from == now.time.acting_host(now.state) ? for_host(now, from, wish) : ErrorCode::not_host;
    } else {
      return ErrorCode::unknown_command;
    }
  };
  return std::visit(dispatch, command);
}

Decision decide_on(const Situation& now, CloseRoom /*order*/) { return Change{closed(now.state.record())}; }

Decision decide_on(const Situation& now, RemovePlayer order) {
  const auto seat = now.state.record().seat_of(order.player);
  return seat ? for_seat(now, *seat, request::LeaveRoom{}) : AlreadyDone{};
}

Decision decide_on(const Situation& /*now*/, Wake /*order*/) { return AlreadyDone{}; }

Decision decide_on(const Situation& now, const EraseName& order) {
  Change change{without_name(now.state.record(), order, now.state.rounds_played())};
  for (const SpokenLine& spoken : now.state.chat().lines()) {
    if (order.names(spoken.player, spoken.member) || order.names(spoken.player, now.state.member_of(spoken.player)))
      change.unsaid.push_back(spoken.line.number);
  }
  return change;
}

}  // namespace

Decision decide(const Situation& now, const Request& asked) {
  Decision decision = std::visit([&](const auto& content) { return decide_on(now, content); }, asked);
  if (auto* change = std::get_if<Change>(&decision);
      change != nullptr && change->record && change->record->club != ClubId::none)
    note_members(*change->record, now.state.club());
  return decision;
}

bool needs_no_write(const RoomState& state, const Request& asked, Moment::Storage storage) {
  const auto* sent = std::get_if<PlayerCommand>(&asked);
  if (sent == nullptr) return false;
  const bool seated = state.record().seat_of(sent->from.player).has_value();
  if (const auto* wish = std::get_if<request::JoinRoom>(&sent->command))
    return !may_regain_seat(state, sent->from.player) && (seated || wish->watch || wish->returning);
  const auto* said = std::get_if<play::Say>(&sent->command);
  return (said != nullptr && !is_kept(*said, state, storage)) ||
         std::holds_alternative<request::Draft>(sent->command) ||
         (std::holds_alternative<request::LeaveRoom>(sent->command) && !seated) || state.has_done(sent->key);
}

Change start_match(const Situation& now, RoomRecord record) {
  record.invitations.clear();
  record.match = new_match_id(now.unix_seconds, now.setup.random.bits());
  game::Deal deal = game::next_deal({record.rules, record.seats()}, now.setup.random, solver::can_open);
  return {std::move(record), std::move(deal)};
}

Decision as_decision(Reseated seating) { return seating ? Decision(Change{*std::move(seating)}) : seating.error(); }

}  // namespace rummi::referee
