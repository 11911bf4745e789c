#include "rooms/newcomers.hpp"

#include "protocol/protocol.hpp"
#include "rooms/host_commands.hpp"

namespace rummi::rooms {
namespace {

using protocol::error;

/// With a name that nobody else in the room has. `spared` is a seat whose name may be taken.
Visitor named_apart(const Situation& now, Visitor visitor, std::optional<game::Seat> spared = std::nullopt) {
  std::vector<std::string> taken;
  for (const Member& member : now.state.record().members) taken.push_back(member.name);
  if (spared) taken.erase(taken.begin() + index(*spared));
  for (const Viewer& viewer : now.audience.viewers()) {
    if (!viewer.seat && viewer.player != visitor.player) taken.push_back(viewer.name);
  }
  for (const Claim& claim : now.audience.claims()) {
    if (claim.by.player != visitor.player) taken.push_back(claim.by.name);
  }
  visitor.name = distinct_name(visitor.name, taken);
  return visitor;
}

Decision watch(const Situation& now, const Visitor& visitor) {
  if (!now.state.record().spectators_allowed) return error(v1::ERROR_NO_SPECTATORS);
  const bool again = std::ranges::count(now.audience.viewers(), visitor.player, &Viewer::player) > 0;
  if (!again && now.audience.spectators() >= now.limits.spectators) return error(v1::ERROR_ROOM_FULL);
  return Admit{named_apart(now, visitor)};
}

std::optional<game::Seat> former_seat(const RoomRecord& record, PlayerId player) {
  const auto member = std::ranges::find_if(
      record.members, [&](const Member& each) { return each.former && each.former->id == player; });
  return member == record.members.end() ? std::nullopt : std::optional(game::seat_at(member - record.members.begin()));
}

const Claim* claim_named(const Situation& now, const std::string& name) {
  const auto claim = std::ranges::find(now.audience.claims(), name, [](const Claim& each) { return each.by.name; });
  return claim == now.audience.claims().end() ? nullptr : &*claim;
}

bool has_had_seat(const RoomRecord& record, PlayerId player) {
  return std::ranges::count(record.members, player, &Member::id) > 0;
}

}  // namespace

Decision join(const Situation& now, const Visitor& visitor, const v1::JoinRoom& wish) {
  RoomRecord record = now.state.record();
  if (const auto seat = record.seat_of(visitor.player)) {
    Member& member = record.members[index(*seat)];
    if (!std::exchange(member.lent_while_away, false)) return Admit{visitor};
    member.lent = false;
    return Change{std::move(record)};
  }
  if (const auto seat = former_seat(record, visitor.player)) {
    if (now.clock.unix_seconds() < record.members[index(*seat)].former.value_or(FormerOwner{}).until)
      return Change{with_seat_given(std::move(record), *seat, named_apart(now, visitor, seat), std::nullopt)};
  }
  if (record.has_removed(visitor.player)) return error(v1::ERROR_REMOVED_BY_HOST);
  // Returning is not counted as a guess at the code, so its refusal must not tell that the room exists.
  if (wish.returning() || record.people().empty() || record.solo) return error(v1::ERROR_NO_SUCH_ROOM);
  if (record.club != ClubId::none && !wish.told_of_club()) return error(v1::ERROR_CLUB_TABLE);
  return wish.watch() ? watch(now, visitor) : take_free_seat(now, visitor);
}

bool regains_seat(const RoomRecord& record, PlayerId player) {
  const auto seat = record.seat_of(player);
  return seat ? record.members[index(*seat)].lent_while_away : former_seat(record, player).has_value();
}

Decision take_free_seat(const Situation& now, const Visitor& visitor) {
  return as_decision(with_member(now.state.record(), member_for(named_apart(now, visitor))));
}

Decision claim_seat(const Situation& now, const Visitor& visitor, const v1::ClaimSeat& wish) {
  const std::uint32_t seat = wish.seat();
  const RoomRecord& record = now.state.record();
  if (record.solo || record.people().empty()) return error(v1::ERROR_NO_SUCH_ROOM);
  if (record.has_removed(visitor.player)) return error(v1::ERROR_REMOVED_BY_HOST);
  if (record.seat_of(visitor.player)) return AlreadyDone{};
  if (wish.withdrawn()) return WithdrawClaim{visitor.player};
  if (seat >= record.members.size()) return error(v1::ERROR_NO_SUCH_SEAT);
  const bool taken = record.members[seat].left || now.audience.connected().has(game::seat_at(seat));
  if (taken || !now.state.match_under_way() || has_had_seat(record, visitor.player)) return error(v1::ERROR_NOT_NOW);
  if (record.members[seat].computer && now.state.match().round.number == record.rules.rounds)
    return error(v1::ERROR_NOT_NOW);
  const std::vector<Claim>& claims = now.audience.claims();
  const auto earlier = std::ranges::find(claims, visitor.player, [](const Claim& claim) { return claim.by.player; });
  if (earlier != claims.end() && earlier->refused) return error(v1::ERROR_CLAIM_REFUSED);
  if (earlier == claims.end() && claims.size() >= now.limits.seat_claims) return error(v1::ERROR_ROOM_FULL);
  return Claim{named_apart(now, visitor, game::seat_at(seat)), game::seat_at(seat)};
}

Decision give_seat(const Situation& now, const v1::GiveSeat& gift) {
  const RoomRecord& record = now.state.record();
  if (gift.seat() >= record.members.size()) return error(v1::ERROR_NO_SUCH_SEAT);
  const game::Seat seat = game::seat_at(gift.seat());
  const Member& member = record.members[gift.seat()];
  const Claim* claim = claim_named(now, gift.name());
  const Visitor* taker = claim != nullptr && claim->seat == seat ? &claim->by : nullptr;
  for (const Viewer& viewer : now.audience.viewers()) {
    if (member.computer && !viewer.seat && viewer.name == gift.name()) taker = &viewer;
  }
  if (taker == nullptr || has_had_seat(record, taker->player)) return error(v1::ERROR_NOT_NOW);
  if (member.computer && now.state.phase() != play::Phase::between_rounds) return error(v1::ERROR_NOT_NOW);

  // A short absence never costs a seat, so whoever is in one can still come back to it.
  const std::int64_t until =
      now.clock.unix_seconds() + std::chrono::seconds(kShortAbsence / std::chrono::seconds(1)).count();
  std::optional<FormerOwner> former = member.former;
  if ((!former || former->until <= now.clock.unix_seconds()) && now.time.is_briefly_away(seat))
    former = {member.id, until};
  RoomRecord given = with_seat_given(record, seat, *taker, former);
  if (member.computer) given.members[gift.seat()].from_round = now.state.match().round.number + 1;
  return Change{std::move(given)};
}

Decision refuse_claim(const Situation& now, const std::string& name) {
  const Claim* claim = claim_named(now, name);
  return claim == nullptr ? Decision(AlreadyDone{}) : Claim{claim->by, claim->seat, true};
}

}  // namespace rummi::rooms
