#include "referee/newcomers.hpp"

#include <algorithm>

namespace rummi::referee {
namespace {

/// With a name that nobody else in the room has. `spared` is a seat whose name may be taken.
Visitor named_apart(const Situation& now, Visitor visitor, std::optional<game::Seat> spared = std::nullopt) {
  std::vector<std::string> taken;
  for (const game::Seat seat : game::all_seats(now.state.record().seats())) {
    if (seat != spared) taken.push_back(now.state.record()[seat].name);
  }
  for (const Viewer& viewer : now.audience.viewers()) {
    if (!viewer.seat && viewer.player != visitor.player) taken.push_back(viewer.name);
  }
  for (const Claim& claim : now.audience.claims()) {
    if (claim.by.player != visitor.player) taken.push_back(claim.by.name);
  }
  visitor.name = now.setup.distinct_name(visitor.name, taken);
  return visitor;
}

Decision watch(const Situation& now, const Visitor& visitor) {
  if (!now.state.record().spectators_allowed) return ErrorCode::no_spectators;
  const bool again = std::ranges::count(now.audience.viewers(), visitor.player, &Viewer::player) > 0;
  if (!again && now.audience.spectators() >= now.setup.most_spectators) return ErrorCode::room_full;
  return Admit{named_apart(now, visitor)};
}

const Claim* claim_named(const Situation& now, const std::string& name) {
  const auto claim = std::ranges::find(now.audience.claims(), name, [](const Claim& each) { return each.by.name; });
  return claim == now.audience.claims().end() ? nullptr : &*claim;
}

/// Even one who has left.
bool holds_a_seat(const RoomRecord& record, PlayerId player) {
  return std::ranges::count(record.members, player, &Chair::holder) > 0;
}

}  // namespace

Decision join(const Situation& now, const Visitor& visitor, const request::JoinRoom& wish) {
  RoomRecord record = now.state.record();
  if (const auto seat = record.seat_of(visitor.player)) {
    if (!record[*seat].has_stand_in(StandIn::Because::away)) return Admit{visitor};
    record[*seat].occupant = Person{};
    return Change{std::move(record)};
  }
  for (const game::Seat seat : game::all_seats(record.seats())) {
    const Holder* returning = record[seat].returning_holder(now.unix_seconds);
    if (returning != nullptr && returning->player == visitor.player)
      return Change{with_seat_given(record, seat, named_apart(now, visitor, seat), now.state.match().turn)};
  }
  if (record.has_removed(visitor.player)) return ErrorCode::removed_by_host;
  // Returning is not counted as a guess at the code, so its refusal must not tell that the room exists.
  if (wish.returning || record.people().empty() || record.solo) return ErrorCode::no_such_room;
  if (record.club != ClubId::none && !wish.told_of_club) return ErrorCode::club_table;
  return wish.watch ? watch(now, visitor) : take_free_seat(now, visitor);
}

bool may_regain_seat(const RoomRecord& record, PlayerId player) {
  if (const auto seat = record.seat_of(player)) return record[*seat].has_stand_in(StandIn::Because::away);
  return std::ranges::any_of(record.members, [&](const Chair& chair) {
    return std::ranges::count(chair.holders, player, &Holder::player) > 0;
  });
}

Decision take_free_seat(const Situation& now, const Visitor& visitor) {
  return as_decision(with_chair(now.state.record(), chair_for(named_apart(now, visitor))));
}

Decision claim_seat(const Situation& now, const Visitor& visitor, const request::ClaimSeat& wish) {
  const RoomRecord& record = now.state.record();
  if (record.solo || record.people().empty()) return ErrorCode::no_such_room;
  if (record.has_removed(visitor.player)) return ErrorCode::removed_by_host;
  if (record.seat_of(visitor.player)) return AlreadyDone{};
  if (wish.withdrawn) return WithdrawClaim{visitor.player};
  const auto seat = record.seat_numbered(wish.seat);
  if (!seat) return ErrorCode::no_such_seat;
  const bool taken = record[*seat].has_stand_in(StandIn::Because::left) || now.audience.connected().has(*seat);
  if (taken || !now.state.match_under_way() || holds_a_seat(record, visitor.player)) return ErrorCode::not_now;
  if (record[*seat].is_computer() && now.state.match().round.number == record.rules.rounds) return ErrorCode::not_now;
  const std::vector<Claim>& claims = now.audience.claims();
  const auto earlier = std::ranges::find(claims, visitor.player, [](const Claim& claim) { return claim.by.player; });
  if (earlier != claims.end() && earlier->refused) return ErrorCode::claim_refused;
  if (earlier == claims.end() && std::ssize(claims) >= now.setup.most_claims) return ErrorCode::room_full;
  return Claim{named_apart(now, visitor, seat), *seat};
}

Decision give_seat(const Situation& now, const request::GiveSeat& gift) {
  RoomRecord record = now.state.record();
  const auto seat = record.seat_numbered(gift.seat);
  if (!seat) return ErrorCode::no_such_seat;
  Chair& chair = record[*seat];
  const Claim* claim = claim_named(now, gift.name);
  const Visitor* taker = claim != nullptr && claim->seat == seat ? &claim->by : nullptr;
  for (const Viewer& viewer : now.audience.viewers()) {
    if (chair.is_computer() && !viewer.seat && viewer.name == gift.name) taker = &viewer;
  }
  if (taker == nullptr || holds_a_seat(record, taker->player)) return ErrorCode::not_now;
  if (chair.is_computer()) {
    if (now.state.phase() != play::Phase::between_rounds) return ErrorCode::not_now;
    chair.history.from_round = now.state.match().round.number + 1;
  } else if (now.time.roll().in_short_absence().has(*seat) && chair.returning_holder(now.unix_seconds) == nullptr) {
    // A short absence never costs a seat, so whoever is in one can still come back to it.
    chair.holders.back().may_return_until = now.unix_seconds + kShortAbsence.count();
  }
  return Change{with_seat_given(std::move(record), *seat, *taker, now.state.match().turn)};
}

Decision refuse_claim(const Situation& now, const std::string& name) {
  const Claim* claim = claim_named(now, name);
  return claim == nullptr ? Decision(AlreadyDone{}) : Claim{claim->by, claim->seat, true};
}

}  // namespace rummi::referee
