#include "rooms/seating.hpp"

#include <algorithm>

#include "unicode/user_text.hpp"

namespace rummi::rooms {
namespace {

constexpr std::size_t kRemovedRemembered = 100;

/// What clients call a computer player, in any language, alone or with its number.
bool looks_like_computer(const std::string& name) {
  constexpr std::array kNames{
#include "computer_names.inc"
  };
  for (const std::string word : kNames) {
    for (int number = 0; number <= game::kMostSeats; ++number) {
      if (unicode::look_alike(name, number == 0 ? word : word + std::to_string(number))) return true;
    }
  }
  return false;
}

}  // namespace

std::string distinct_name(const std::string& name, std::span<const std::string> taken) {
  std::string candidate = name;
  for (int number = 2;; ++number) {
    const auto alike = [&](const std::string& other) { return unicode::look_alike(candidate, other); };
    if (!looks_like_computer(candidate) && std::ranges::none_of(taken, alike)) return candidate;
    const std::string suffix = " (" + std::to_string(number) + ")";
    candidate = unicode::shortened(name, unicode::kLongestName - static_cast<int>(suffix.size())) + suffix;
  }
}

Member member_for(const Visitor& visitor) { return {{.name = visitor.name, .look = visitor.look}, visitor.player}; }

RoomRecord new_room(const play::TitledRules& rules, Visitor host) {
  host.name = distinct_name(host.name, {});
  return {.rules = rules, .members = {member_for(host)}, .host = host.player};
}

Reseated with_member(RoomRecord record, Member member) {
  if (record.match != MatchId::none) return v1::ERROR_MATCH_BEGUN;
  if (record.seats() == game::kMostSeats) return v1::ERROR_ROOM_FULL;
  record.members.push_back(std::move(member));
  return record;
}

Reseated with_seat_moved(RoomRecord record, std::uint32_t from, std::uint32_t to) {
  if (record.match != MatchId::none) return v1::ERROR_MATCH_BEGUN;
  if (std::max(from, to) >= record.members.size()) return v1::ERROR_NO_SUCH_SEAT;
  Member moved = std::move(record.members[from]);
  record.members.erase(record.members.begin() + from);
  record.members.insert(record.members.begin() + to, std::move(moved));
  return record;
}

Reseated with_computer_replaced(RoomRecord record, std::uint32_t seat, Member computer) {
  if (record.match != MatchId::none) return v1::ERROR_MATCH_BEGUN;
  if (seat >= record.members.size() || !record.members[seat].computer) return v1::ERROR_NO_SUCH_SEAT;
  record.members[seat] = std::move(computer);
  return record;
}

Reseated with_seat_removed(RoomRecord record, std::uint32_t seat, game::Seat host) {
  if (record.match != MatchId::none) return v1::ERROR_MATCH_BEGUN;
  if (seat >= record.members.size() || game::seat_at(seat) == host) return v1::ERROR_NO_SUCH_SEAT;
  const Member& member = record.members[seat];
  if (member.person() && member.id != record.host) record.removed.push_back(member.id);
  if (record.removed.size() > kRemovedRemembered) record.removed.erase(record.removed.begin());
  return after_leaving(std::move(record), game::seat_at(seat), 0);
}

RoomRecord with_seat_given(RoomRecord record, game::Seat seat, const Visitor& taker,
                           std::optional<FormerOwner> former) {
  Member& member = record.members[index(seat)];
  if (record.host == member.id) record.host = taker.player;
  if (member.first_owner == PlayerId::computer) member.first_owner = member.id;
  member.id = taker.player;
  member.name = taker.name;
  member.look = taker.look;
  member.former = former;
  member.left_in_round = 0;
  member.level = game::Level::medium;
  member.was_lent = member.was_lent || member.played_by_computer();
  member.computer = member.lent = member.lent_while_away = member.left = member.nameless = member.match_me = false;
  return record;
}

RoomRecord after_leaving(RoomRecord record, game::Seat seat, int rounds_played) {
  Member& member = record.members[index(seat)];
  member.left = true;
  member.left_in_round = rounds_played + 1;
  member.lent = member.lent_while_away = false;
  record.host = record.members[index(record.host_among(record.people()))].id;
  const bool stays = record.match != MatchId::none || record.people().empty();
  return stays ? record : back_in_lobby(std::move(record));
}

RoomRecord without_name(RoomRecord record, PlayerId player, int rounds_played) {
  for (Member& member : record.members) {
    if (member.id != player) continue;
    member.name.clear();
    member.look = {};
    member.nameless = true;
  }
  const auto seat = record.seat_of(player);
  return seat ? after_leaving(std::move(record), *seat, rounds_played) : record;
}

RoomRecord back_in_lobby(RoomRecord record) {
  std::erase_if(record.members, [](const Member& member) { return member.left; });
  for (Member& member : record.members) {
    member.lent = member.was_lent = member.lent_while_away = false;
    member.first_owner = PlayerId::computer;
    member.hints = member.from_round = member.earlier_extra_seconds = 0;
    member.former.reset();
  }
  record.hinted_turn.reset();
  record.match = MatchId::none;
  record.paused_by.reset();
  return record;
}

RoomRecord closed(RoomRecord record) {
  for (Member& member : record.members) member.left = true;
  record.match = MatchId::none;
  return record;
}

}  // namespace rummi::rooms
