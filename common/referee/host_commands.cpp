#include "referee/host_commands.hpp"

#include <algorithm>

#include "referee/newcomers.hpp"

namespace rummi::referee {
namespace {

/// Nothing that was missed in live play counts against anyone afterwards.
void leave_live_play(const Situation& now, RoomRecord& record) {
  record.paused_by.reset();
  for (const game::Seat seat : game::all_seats(record.seats())) {
    Chair& chair = record[seat];
    if (chair.has_stand_in(StandIn::Because::away)) chair.occupant = Person{};
    chair.history.held_since = now.state.match().turn;
    const bool missed_result = !now.state.match().in_play() && !now.audience.connected().has(seat);
    chair.history.rounds_seen = now.state.rounds_played() - (missed_result ? 1 : 0);
  }
}

void return_to_live_play(const Situation& now, RoomRecord& record) {
  const Duration left = now.time.time_left(now.instant);
  record.clock.reset();
  if (left > Duration{} && left < std::chrono::seconds(record.rules.turn_seconds))
    record.clock = {now.state.match().turn, left};
}

Decision change_pace(const Situation& now, int days) {
  RoomRecord record = now.state.record();
  const int before = std::exchange(record.rules.turn_days, days);
  if (days == before) return AlreadyDone{};
  if (days < before && now.audience.connected() != record.people()) return ErrorCode::not_all_here;
  if (before == 0) leave_live_play(now, record);
  if (days == 0) return_to_live_play(now, record);
  return Change{std::move(record)};
}

}  // namespace

Decision for_host(const Situation& now, game::Seat /*host*/, const request::SetRules& wish) {
  RoomRecord record = now.state.record();
  if (wish.over_days() && !offers_days(now.setup, record)) return ErrorCode::no_days;
  if (now.state.phase() != play::Phase::lobby) {
    game::Rules rest = wish;
    rest.turn_days = record.rules.turn_days;
    const bool only_pace = rest == static_cast<const game::Rules&>(record.rules) && now.state.match_under_way();
    return only_pace ? change_pace(now, wish.turn_days) : ErrorCode::match_begun;
  }
  record.rules = wish;
  return Change{std::move(record)};
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::MoveSeat& wish) {
  return as_decision(with_seat_moved(now.state.record(), wish.from, wish.to));
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::AddComputer& wish) {
  return as_decision(with_chair(now.state.record(), {Computer{wish.level, wish.match_me}}));
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::SetLevel& wish) {
  return as_decision(with_computer_replaced(now.state.record(), wish.seat, {wish.level, wish.match_me}));
}

Decision for_host(const Situation& now, game::Seat host, const request::RemoveSeat& wish) {
  return as_decision(with_seat_removed(now.state.record(), wish.seat, host));
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::AllowHints& wish) {
  RoomRecord record = now.state.record();
  record.hints_allowed = wish.allowed;
  return Change{std::move(record)};
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::AllowSpectators& wish) {
  RoomRecord record = now.state.record();
  record.spectators_allowed = wish.allowed;
  return Change{std::move(record)};
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::SetHandicap& wish) {
  RoomRecord record = now.state.record();
  const auto seat = record.seat_numbered(wish.seat);
  if (!seat || !record[*seat].is_held()) return ErrorCode::no_such_seat;
  if (wish.handicap.extra_seconds > play::kMostExtraSeconds) return ErrorCode::malformed;
  Chair& chair = record[*seat];
  if (record.match != MatchId::none)
    chair.history.earlier_extra_seconds = std::max(chair.history.earlier_extra_seconds, chair.handicap.extra_seconds);
  chair.handicap = wish.handicap;
  return Change{std::move(record)};
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::StartMatch& /*wish*/) {
  if (now.state.phase() != play::Phase::lobby) return ErrorCode::match_begun;
  // A server still has such rooms from earlier versions, each for one last match.
  if (now.state.record().solo && !now.setup.on_device && now.state.record().first_turn != game::TurnNumber{})
    return ErrorCode::no_solo;
  if (now.state.record().seats() < game::kFewestSeats) return ErrorCode::too_few_players;
  return start_match(now, now.state.record());
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::LendSeat& wish) {
  RoomRecord record = now.state.record();
  const auto seat = record.seat_numbered(wish.seat);
  if (!seat) return ErrorCode::no_such_seat;
  const bool idle = now.state.idle().has(*seat);
  const bool away = now.state.match_under_way() && !now.state.over_days() && record[*seat].played_by_person() &&
                    !now.audience.connected().has(*seat);
  if (!idle && !away) return ErrorCode::not_now;
  record[*seat].occupant = StandIn{idle ? StandIn::Because::idle : StandIn::Because::away};
  record[*seat].history.was_lent = true;
  return Change{std::move(record)};
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::GiveSeat& wish) {
  return give_seat(now, wish);
}

Decision for_host(const Situation& now, game::Seat /*host*/, const request::RefuseClaim& wish) {
  return refuse_claim(now, wish.name);
}

Decision for_host(const Situation& now, game::Seat host, const request::AbandonMatch& /*wish*/) {
  const RoomRecord& record = now.state.record();
  if (now.state.phase() == play::Phase::lobby) return ErrorCode::not_now;
  // Being the first back after an outage gives no right to end everyone's match.
  if (now.time.pause() == play::Pause::waiting && host != record.seat_of(record.host)) return ErrorCode::paused;
  // Nor does having just been given the seat of someone who may be back in a moment.
  if (record[host].may_be_taken_back(now.unix_seconds) && now.state.match_under_way()) return ErrorCode::not_now;
  return Change{now.state.lobby()};
}

}  // namespace rummi::referee
