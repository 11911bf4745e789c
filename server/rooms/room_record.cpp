#include "rooms/room_record.hpp"

#include <algorithm>

namespace rummi::rooms {

std::optional<game::Seat> RoomRecord::seat_of(PlayerId player) const {
  const auto member = std::ranges::find(members, player, &Member::id);
  if (member == members.end() || !member->person()) return std::nullopt;
  return game::seat_at(member - members.begin());
}

play::SeatSet RoomRecord::people() const {
  play::SeatSet seated;
  for (int seat = 0; seat < seats(); ++seat) {
    if (members[seat].person()) seated.add(game::seat_at(seat));
  }
  return seated;
}

bool RoomRecord::has_removed(PlayerId player) const { return std::ranges::find(removed, player) != removed.end(); }

bool RoomRecord::hints_allowed(std::optional<game::Seat> seat) const {
  if (seat && members[index(*seat)].handicap.may_hint) return true;
  return hints_chosen.value_or(seats() > 1 && std::ranges::count(members, false, &Member::computer) == 1);
}

game::Seat RoomRecord::host_among(play::SeatSet candidates) const {
  const auto own = game::seat_at((std::ranges::find(members, host, &Member::id) - members.begin()) % seats());
  game::Seat seat = own;
  for (int tried = 0; tried < seats() && !candidates.has(seat); ++tried) seat = next(seat, seats());
  return seat;
}

v1::StoredRoom encode(const RoomRecord& record) {
  v1::StoredRoom stored;
  *stored.mutable_rules() = protocol::encode(record.rules, record.rules.title);
  stored.set_solo(record.solo);
  stored.set_club(static_cast<std::uint32_t>(record.club));
  for (const Member& member : record.members) {
    v1::StoredMember& added = *stored.add_members();
    *added.mutable_player() = protocol::encode(member);
    added.set_player_id(static_cast<std::int64_t>(member.id));
    added.set_was_lent(member.was_lent);
    added.set_lent_while_away(member.lent_while_away);
    added.set_first_player_id(static_cast<std::int64_t>(member.first_owner));
    added.set_earlier_extra_seconds(member.earlier_extra_seconds);
    if (member.former) {
      added.set_former_player_id(static_cast<std::int64_t>(member.former->id));
      added.set_former_player_until(member.former->until);
    }
  }
  stored.set_host(static_cast<std::int64_t>(record.host));
  stored.set_spectators_allowed(record.spectators_allowed);
  stored.set_match(static_cast<std::int64_t>(record.match));
  if (record.paused_by) stored.set_paused_by(index(*record.paused_by));
  for (const PlayerId player : record.removed) stored.add_removed(static_cast<std::int64_t>(player));
  for (const CommandKey key : record.commands) stored.add_commands(static_cast<std::uint64_t>(key));
  if (record.hints_chosen) stored.set_hints_allowed(*record.hints_chosen);
  if (record.hinted_turn) stored.set_hinted_turn(count(*record.hinted_turn));
  stored.set_first_turn(count(record.first_turn));
  if (record.clock) {
    stored.mutable_clock()->set_turn(count(record.clock->turn));
    stored.mutable_clock()->set_left_ms(static_cast<std::uint32_t>(record.clock->left.count()));
  }
  return stored;
}

RoomRecord decode(const v1::StoredRoom& stored) {
  RoomRecord record{.rules = protocol::decode(stored.rules()),
                    .host = PlayerId{stored.host()},
                    .spectators_allowed = stored.spectators_allowed(),
                    .match = MatchId{stored.match()},
                    .solo = stored.solo(),
                    .club = ClubId{stored.club()}};
  const int fewest = record.match == MatchId::none ? 1 : game::kFewestSeats;
  protocol::require(stored.members_size() >= fewest && stored.members_size() <= game::kMostSeats,
                    "a room has too few seats, or too many");
  for (const v1::StoredMember& member : stored.members()) {
    record.members.push_back(
        {protocol::decode(member.player()), PlayerId{member.player_id()}, member.was_lent(), member.lent_while_away()});
    record.members.back().first_owner = PlayerId{member.first_player_id()};
    record.members.back().earlier_extra_seconds =
        static_cast<int>(std::min<std::uint32_t>(member.earlier_extra_seconds(), play::kMostExtraSeconds));
    if (member.former_player_id() != 0)
      record.members.back().former = {PlayerId{member.former_player_id()}, member.former_player_until()};
  }
  protocol::require(record.seat_of(record.host).has_value() && stored.match() >= 0,
                    "a room has no proper host or match");
  if (stored.has_paused_by())
    protocol::require_seat(record.paused_by.emplace(game::seat_at(stored.paused_by())), record.seats());
  for (const std::int64_t player : stored.removed()) record.removed.push_back(PlayerId{player});
  for (const std::uint64_t key : stored.commands()) record.commands.push_back(CommandKey{key});
  if (stored.has_hints_allowed()) record.hints_chosen = stored.hints_allowed();
  if (stored.has_hinted_turn()) record.hinted_turn = game::TurnNumber{stored.hinted_turn()};
  record.first_turn = game::TurnNumber{stored.first_turn()};
  if (stored.has_clock()) record.clock = {game::TurnNumber{stored.clock().turn()}, Duration(stored.clock().left_ms())};
  return record;
}

}  // namespace rummi::rooms
