#include "referee/newcomers.hpp"

#include <algorithm>

namespace rummi::referee {
namespace {

/// With a name that nobody else in the room has. `spared` is a seat whose name may be taken.
Visitor named_apart(const Situation& now, Visitor visitor, std::optional<game::Seat> spared = std::nullopt) {
  if (const auto* member = now.state.club().held_by(visitor.player);
      member != nullptr && member->standing == ClubRoll::Member::Standing::admitted)
    visitor.name = member->name;
  std::vector<std::string> taken;
  for (const game::Seat seat : game::all_seats(now.state.record().seats())) {
    if (seat != spared) taken.push_back(now.state.record()[seat].name);
  }
  for (const Viewer& viewer : now.audience.viewers()) {
    if (!viewer.seat && viewer.player != visitor.player) taken.push_back(viewer.name);
  }
  for (const SeatRequest& request : now.audience.requests().open()) {
    if (request.by.player != visitor.player) taken.push_back(request.by.name);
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

std::optional<SeatRequest> request_named(const Situation& now, const std::string& name) {
  for (const SeatRequest& request : now.audience.requests().open()) {
    if (request.by.name == name) return request;
  }
  return std::nullopt;
}

bool has_name_of(const Situation& now, const Visitor& visitor, const Chair& chair) {
  return chair.is_held() &&
         now.setup.distinct_name(visitor.name, {&chair.name, 1}) != now.setup.distinct_name(visitor.name, {});
}

bool is_here_on_another_device(const Situation& now, const Visitor& visitor) {
  const auto seat = now.state.club().members_seat(now.state.record(), visitor.player);
  return std::ranges::any_of(now.audience.viewers(), [&](const Viewer& viewer) {
    return (viewer.player == visitor.player || (seat && viewer.seat == seat)) && viewer.device != visitor.device;
  });
}

/// Their seat, which may be with another of their member's devices, or with the computer while they were away.
std::optional<Decision> to_own_seat(const Situation& now, const Visitor& visitor) {
  const auto seat = now.state.club().members_seat(now.state.record(), visitor.player);
  if (!seat) return std::nullopt;
  if (!may_regain_seat(now.state, visitor.player)) return Admit{visitor};
  RoomRecord record = with_holder(now.state.record(), *seat, visitor.player);
  if (record[*seat].has_stand_in(StandIn::Because::away)) record[*seat].occupant = Person{};
  return Change{std::move(record)};
}

/// Even one who has left.
bool holds_a_seat(const RoomRecord& record, PlayerId player) {
  return std::ranges::count(record.members, player, &Chair::holder) > 0;
}

/// On any of their member's devices.
bool was_removed(const Situation& now, PlayerId player) {
  const ClubRoll::Member* member = now.state.club().held_by(player);
  return std::ranges::any_of(member != nullptr ? member->players : std::vector{player},
                             [&](PlayerId each) { return now.state.record().has_removed(each); });
}

/// For someone who has held that seat. Nothing where they come like anyone else.
std::optional<Decision> come_back(const Situation& now, const Visitor& visitor, const request::JoinRoom& wish,
                                  game::Seat seat) {
  const FormerHolder& earlier = *now.state.record()[seat].former_holder(visitor.player);
  const bool may_take_back =
      now.unix_seconds < earlier.may_return_until && !holds_a_seat(now.state.record(), visitor.player);
  if (may_take_back && wish.take_back)
    return Change{with_seat_given(
        now.state.record(),
        {.seat = seat, .taker = named_apart(now, visitor, seat), .turn = now.state.match().turn, .taken_back = true})};
  if (wish.watch || !(may_take_back || wish.returning)) return std::nullopt;
  return earlier.taken_back ? Error(ErrorCode::seat_taken_back) : Error(ErrorCode::seat_given, may_take_back ? 1 : 0);
}

std::optional<game::Seat> seat_wanted(const RoomRecord& record, const request::ClaimSeat& wish) {
  if (wish.name.empty()) return record.seat_numbered(wish.seat);
  return record.seat_numbered(
      static_cast<int>(std::ranges::find(record.members, wish.name, &Chair::name) - record.members.begin()));
}

}  // namespace

Decision join(const Situation& now, const Visitor& visitor, const request::JoinRoom& wish) {
  if (wish.yields && is_here_on_another_device(now, visitor)) return ErrorCode::seat_taken;
  const RoomRecord& record = now.state.record();
  if (auto decision = to_own_seat(now, visitor)) return *std::move(decision);
  if (const auto seat = record.former_seat_of(visitor.player)) {
    if (auto decision = come_back(now, visitor, wish, *seat)) return *std::move(decision);
  }
  if (was_removed(now, visitor.player)) return ErrorCode::removed_by_host;
  // Returning is not counted as a guess at the code, so its refusal must not tell that the room exists.
  if (wish.returning || record.people().empty() || record.solo) return ErrorCode::no_such_room;
  if (record.club != ClubId::none && !wish.told_of_club) return ErrorCode::club_table;
  if (wish.watch) return watch(now, visitor);
  const auto namesake =
      std::ranges::find_if(record.members, [&](const Chair& chair) { return has_name_of(now, visitor, chair); });
  if (wish.asks_about_namesake && namesake != record.members.end())
    return Error(ErrorCode::name_at_table, static_cast<int>(namesake - record.members.begin()));
  return take_free_seat(now, visitor);
}

bool may_regain_seat(const RoomState& state, PlayerId player) {
  const RoomRecord& record = state.record();
  if (const auto seat = state.club().members_seat(record, player))
    return record[*seat].holder != player || record[*seat].has_stand_in(StandIn::Because::away);
  return record.former_seat_of(player).has_value();
}

Decision take_free_seat(const Situation& now, const Visitor& visitor) {
  if (auto decision = to_own_seat(now, visitor)) return *std::move(decision);
  return as_decision(with_chair(with_answer(now.state.record(), now.state.member_of(visitor.player), true),
                                chair_for(named_apart(now, visitor))));
}

Decision decline_invitation(const Situation& now, const Visitor& visitor) {
  const MemberId member = now.state.member_of(visitor.player);
  if (!now.state.record().awaits(member)) return AlreadyDone{};
  return Change{with_answer(now.state.record(), member, false)};
}

Decision claim_seat(const Situation& now, const Visitor& visitor, const request::ClaimSeat& wish) {
  const RoomRecord& record = now.state.record();
  if (record.solo || record.people().empty()) return ErrorCode::no_such_room;
  if (was_removed(now, visitor.player)) return ErrorCode::removed_by_host;
  if (record.seat_of(visitor.player)) return AlreadyDone{};
  if (wish.withdrawn) return WithdrawClaim{visitor.player};
  if (auto decision = to_own_seat(now, visitor)) return *std::move(decision);
  const auto seat = seat_wanted(record, wish);
  if (!seat) return ErrorCode::no_such_seat;
  const Chair& chair = record[*seat];
  const bool round_to_come = now.state.match_under_way() && now.state.match().round.number < record.rules.rounds;
  const bool can_be_given =
      chair.is_computer() ? round_to_come : chair.is_held() && now.state.phase() != play::Phase::finished;
  if (!can_be_given || holds_a_seat(record, visitor.player)) return ErrorCode::not_now;
  if (now.state.over_days() && !now.state.idle().has(*seat)) return ErrorCode::seat_kept;
  if (now.audience.connected().has(*seat)) return ErrorCode::seat_in_use;

  const SeatRequest* earlier = now.audience.requests().of(visitor.player);
  if (earlier != nullptr && earlier->refused) return ErrorCode::claim_refused;
  if (earlier == nullptr && std::ssize(now.audience.requests().open()) >= now.setup.most_claims)
    return ErrorCode::room_full;
  return SeatRequest{named_apart(now, visitor, seat), *seat, chair.holder, has_name_of(now, visitor, chair)};
}

Decision give_seat(const Situation& now, const request::GiveSeat& gift) {
  RoomRecord record = now.state.record();
  const auto seat = record.seat_numbered(gift.seat);
  if (!seat) return ErrorCode::no_such_seat;
  Chair& chair = record[*seat];
  const auto asked = request_named(now, gift.name);
  const Visitor* taker = asked && asked->seat == seat ? &asked->by : nullptr;
  for (const Viewer& viewer : now.audience.viewers()) {
    if (chair.is_computer() && !viewer.seat && viewer.name == gift.name) taker = &viewer;
  }
  if (taker == nullptr || holds_a_seat(record, taker->player)) return ErrorCode::not_now;
  if (chair.is_computer()) {
    if (now.state.phase() != play::Phase::between_rounds) return ErrorCode::not_now;
    chair.history.from_round = now.state.match().round.number + 1;
  }
  Handover handover{*seat, *taker, now.state.match().turn, asked && asked->same_name};
  // A short absence never costs a seat, so whoever is in one can still come back to it.
  if (const Duration left = now.time.roll().short_absence_left(*seat, now.instant); left > Duration{})
    handover.may_return_until = now.unix_seconds + std::chrono::ceil<std::chrono::seconds>(left).count();
  return Change{with_seat_given(std::move(record), handover)};
}

Decision refuse_claim(const Situation& now, const std::string& name) {
  auto asked = request_named(now, name);
  if (!asked) return AlreadyDone{};
  asked->refused = true;
  return *std::move(asked);
}

}  // namespace rummi::referee
