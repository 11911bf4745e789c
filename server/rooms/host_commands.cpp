#include "rooms/host_commands.hpp"

#include "rooms/newcomers.hpp"

#include "protocol/protocol.hpp"

namespace rummi::rooms {
namespace {

using protocol::error;

Decision set_rules(const Situation& now, const v1::Rules& wish) {
  if (now.state.phase() != play::Phase::lobby) return error(v1::ERROR_MATCH_BEGUN);
  RoomRecord record = now.state.record();
  record.rules = protocol::decode(wish);
  return Change{std::move(record)};
}

/// From AddComputer or SetLevel.
Member computer_for(const auto& wish) { return {{.computer = true, .level = wish.level, .match_me = wish.match_me}}; }

Decision set_handicap(RoomRecord record, const v1::SetHandicap& wish) {
  if (wish.seat() >= record.members.size() || !record.members[wish.seat()].person())
    return error(v1::ERROR_NO_SUCH_SEAT);
  if (wish.extra_seconds() > play::kMostExtraSeconds) return error(v1::ERROR_MALFORMED);
  Member& member = record.members[wish.seat()];
  if (record.match != MatchId::none)
    member.earlier_extra_seconds = std::max(member.earlier_extra_seconds, member.handicap.extra_seconds);
  member.handicap.extra_seconds = static_cast<int>(wish.extra_seconds());
  member.handicap.may_hint = wish.may_hint();
  return Change{std::move(record)};
}

Decision lend_seat(const Situation& now, std::uint32_t seat) {
  const RoomState& state = now.state;
  RoomRecord record = state.record();
  if (seat >= record.members.size()) return error(v1::ERROR_NO_SUCH_SEAT);
  Member& member = record.members[seat];
  const bool away =
      state.match_under_way() && !member.played_by_computer() && !now.audience.connected().has(game::seat_at(seat));
  if (!away && !state.idle().has(game::seat_at(seat))) return error(v1::ERROR_NOT_NOW);
  member.lent = member.was_lent = true;
  member.lent_while_away = !state.idle().has(game::seat_at(seat));
  return Change{std::move(record)};
}

Decision abandon_match(const Situation& now, game::Seat seat) {
  const RoomRecord& record = now.state.record();
  if (now.state.phase() == play::Phase::lobby) return error(v1::ERROR_NOT_NOW);
  // Being the first back after an outage gives no right to end everyone's match.
  if (now.time.pause() == play::Pause::waiting && seat != record.seat_of(record.host)) return error(v1::ERROR_PAUSED);
  // Nor does having just been given the seat of someone who may be back in a moment.
  const auto& former = record.members[index(seat)].former;
  if (former && now.clock.unix_seconds() < former->until && now.state.match_under_way())
    return error(v1::ERROR_NOT_NOW);
  return Change{now.state.lobby()};
}

}  // namespace

Decision decide_for_host(const Situation& now, const v1::Command& command, game::Seat seat) {
  if (seat != now.time.presence(now.state).host) return error(v1::ERROR_NOT_HOST);
  RoomRecord record = now.state.record();
  const bool lobby = now.state.phase() == play::Phase::lobby;
  switch (command.kind_case()) {
    case v1::Command::kSetRules: return set_rules(now, command.set_rules());
    case v1::Command::kMoveSeat:
      return as_decision(with_seat_moved(std::move(record), command.move_seat().from(), command.move_seat().to()));
    case v1::Command::kAddComputer:
      return as_decision(with_member(std::move(record), computer_for(as<play::request::AddComputer>(command))));
    case v1::Command::kSetLevel:
      return as_decision(with_computer_replaced(std::move(record), command.set_level().seat(),
                                                computer_for(as<play::request::SetLevel>(command))));
    case v1::Command::kAllowHints:
      record.hints_chosen = command.allow_hints().allowed();
      return Change{std::move(record)};
    case v1::Command::kRemoveSeat:
      return as_decision(with_seat_removed(std::move(record), command.remove_seat().seat(), seat));
    case v1::Command::kStartMatch:
      if (!lobby) return error(v1::ERROR_MATCH_BEGUN);
      if (record.seats() < game::kFewestSeats) return error(v1::ERROR_TOO_FEW_PLAYERS);
      return start_match(now, std::move(record));
    case v1::Command::kAllowSpectators:
      record.spectators_allowed = command.allow_spectators().allowed();
      return Change{std::move(record)};
    case v1::Command::kSetHandicap: return set_handicap(std::move(record), command.set_handicap());
    case v1::Command::kLendSeat: return lend_seat(now, command.lend_seat().seat());
    case v1::Command::kGiveSeat: return give_seat(now, command.give_seat());
    case v1::Command::kRefuseClaim: return refuse_claim(now, command.refuse_claim().name());
    case v1::Command::kAbandonMatch: return abandon_match(now, seat);
    default: return error(v1::ERROR_UNKNOWN_COMMAND);
  }
}

Decision as_decision(Reseated seating) {
  if (!seating) return error(seating.error());
  return Change{*std::move(seating)};
}

}  // namespace rummi::rooms
