#include "referee/seating.hpp"

namespace rummi::referee {

RoomRecord new_room(const play::TitledRules& rules, const Visitor& host) {
  return {.rules = rules, .members = {chair_for(host)}, .host = host.player};
}

Reseated with_chair(RoomRecord record, Chair chair) {
  if (record.match != MatchId::none) return ErrorCode::match_begun;
  if (!record.has_free_seat()) return ErrorCode::room_full;
  record.members.push_back(std::move(chair));
  return record;
}

Reseated with_seat_moved(RoomRecord record, int from, int to) {
  if (record.match != MatchId::none) return ErrorCode::match_begun;
  if (!record.seat_numbered(from) || !record.seat_numbered(to)) return ErrorCode::no_such_seat;
  Chair moved = std::move(record.members[from]);
  record.members.erase(record.members.begin() + from);
  record.members.insert(record.members.begin() + to, std::move(moved));
  return record;
}

Reseated with_computer_replaced(RoomRecord record, int seat, Computer computer) {
  if (record.match != MatchId::none) return ErrorCode::match_begun;
  if (!record.seat_numbered(seat) || !record.members[seat].is_computer()) return ErrorCode::no_such_seat;
  record.members[seat] = {computer};
  return record;
}

Reseated with_seat_removed(RoomRecord record, int seat, game::Seat host) {
  constexpr std::size_t kRemovedRemembered = 100;
  if (record.match != MatchId::none) return ErrorCode::match_begun;
  if (record.seat_numbered(seat).value_or(host) == host) return ErrorCode::no_such_seat;
  const Chair& chair = record.members[seat];
  if (chair.is_held() && chair.holder != record.host) record.removed.push_back(chair.holder);
  if (record.removed.size() > kRemovedRemembered) record.removed.erase(record.removed.begin());
  return after_leaving(std::move(record), game::seat_at(seat), 0);
}

Reseated with_invitations(RoomRecord record, const ClubRoll& roll, const std::vector<int>& members) {
  for (const int number : members) {
    const ClubRoll::Member* member = roll.find(MemberId{number});
    if (member == nullptr || member->standing != ClubRoll::Member::Standing::admitted || member->players.empty())
      return ErrorCode::no_such_member;
    if (member->id == record.members[0].member || record.awaits(member->id)) continue;
    if (!record.has_free_seat()) return ErrorCode::room_full;
    record.invitations.push_back({member->id});
    record.rules = {game::at_pace(record.rules, true), record.rules.title};
  }
  return record;
}

RoomRecord with_answer(RoomRecord record, MemberId member, bool accepted) {
  for (Invitation& invitation : record.invitations) {
    if (invitation.member == member && invitation.accepted != true) invitation.accepted = accepted;
  }
  return record;
}

RoomRecord with_seat_given(RoomRecord record, const Handover& handover) {
  Chair& chair = record[handover.seat];
  const Visitor& taker = handover.taker;
  const bool in_match = record.match != MatchId::none;
  FormerHolder loser{{},
                     chair.holder,
                     in_match,
                     in_match && std::ranges::none_of(chair.former, &FormerHolder::began),
                     handover.may_return_until,
                     handover.taken_back,
                     chair.member};
  loser.shown = Chair{chair.is_computer() ? chair.occupant : Person{},
                      {},
                      chair.name,
                      chair.look,
                      chair.handicap,
                      {chair.history.hints}}
                    .shown();

  if (const FormerHolder* earlier = chair.former_holder(taker.player); earlier != nullptr || !handover.same_person) {
    chair.handicap = earlier != nullptr ? earlier->shown.handicap : play::Handicap{};
    chair.history.hints = earlier != nullptr ? earlier->shown.hints : 0;
    chair.history.earlier_extra_seconds = 0;
    if (loser.shown.handicap.extra_seconds > 0) record.clock.reset();
  }
  std::erase_if(chair.former, [&](const FormerHolder& each) { return each.player == taker.player; });
  chair.former.push_back(std::move(loser));
  if (record.host == chair.holder) record.host = taker.player;
  chair.history.was_lent = chair.history.was_lent || !chair.played_by_person();
  chair.history.held_since = handover.turn;
  chair.occupant = Person{};
  chair.holder = taker.player;
  chair.member = MemberId::none;
  chair.name = taker.name;
  chair.look = taker.look;
  return record;
}

RoomRecord with_holder(RoomRecord record, game::Seat seat, PlayerId player) {
  // A player holds one seat, so one that they have left goes to the device whose place they take.
  for (Chair& chair : record.members) {
    if (chair.holder == player) chair.holder = record[seat].holder;
  }
  if (record.host == record[seat].holder) record.host = player;
  record[seat].holder = player;
  std::erase_if(record[seat].former, [&](const FormerHolder& each) { return each.player == player; });
  return record;
}

RoomRecord after_leaving(RoomRecord record, game::Seat seat, int rounds_played) {
  record[seat].occupant = StandIn{StandIn::Because::left, rounds_played + 1};
  record.host = record[record.host_among(record.people())].holder;
  const bool stays = record.match != MatchId::none || record.people().empty();
  return stays ? record : back_in_lobby(std::move(record));
}

RoomRecord without_name(RoomRecord record, const EraseName& erased, int rounds_played) {
  std::vector<PlayerId> leaving;
  for (Chair& chair : record.members) {
    for (FormerHolder& each : chair.former) {
      if (!erased.names(each.player, each.member)) continue;
      each.shown = {.nameless = true};
      each.may_return_until = 0;
    }
    if (!erased.names(chair.holder, chair.member)) continue;
    chair.name.clear();
    chair.look = {};
    leaving.push_back(chair.holder);
  }
  for (const PlayerId player : leaving) {
    if (const auto seat = record.seat_of(player)) record = after_leaving(std::move(record), *seat, rounds_played);
  }
  return record;
}

RoomRecord back_in_lobby(RoomRecord record) {
  std::erase_if(record.members, [](const Chair& chair) { return chair.has_stand_in(StandIn::Because::left); });
  for (Chair& chair : record.members) {
    chair.history = {};
    if (record.match != MatchId::none) chair.former.clear();
    if (record.club == ClubId::none) chair.member = MemberId::none;
    if (!chair.is_computer()) chair.occupant = Person{};
  }
  record.hinted_turn.reset();
  record.match = MatchId::none;
  record.paused_by.reset();
  record.rematch = {};
  return record;
}

RoomRecord closed(RoomRecord record) {
  for (Chair& chair : record.members) chair.occupant = StandIn{StandIn::Because::left};
  record.match = MatchId::none;
  return record;
}

}  // namespace rummi::referee
