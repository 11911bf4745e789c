#include "clubs/news.hpp"

#include <algorithm>
#include <set>

namespace rummi::clubs {
namespace {

using Kind = play::NewsKind;
using Role = play::ClubRole;

Role role_of(const Member* member) { return member != nullptr ? member->role : Role::none; }

Kind why_out(const Member& was, const Roster& after, bool by_own_device) {
  if (after.empty()) return Kind::closed;
  if (role_of(member_with(after, was.id)) != Role::none) return Kind::dropped;
  if (by_own_device) return Kind::left;
  return was.is_admitted() ? Kind::removed : Kind::refused;
}

Kind change_within(const Member* was, const Member* is) {
  if (is == nullptr || is->role == Role::none) return Kind::none;
  if (was != nullptr && was->id != is->id) return Kind::admitted;
  if (was != nullptr && was->role == is->role)
    return is->is_admitted() && was->same_as != MemberId::none && is->same_as == MemberId::none ? Kind::not_confirmed
                                                                                                : Kind::none;
  if (is->role == Role::applicant) return Kind::waiting;
  return is->role == Role::keeper ? Kind::made_keeper : Kind::admitted;
}

}  // namespace

std::vector<News> news_between(const Roster& before, const Roster& after, PlayerId doer) {
  std::set<PlayerId> players;
  for (const Roster* roster : {&before, &after}) {
    for (const Member& member : *roster) std::ranges::copy(member.players(), std::inserter(players, players.end()));
  }
  players.erase(doer);

  std::vector<News> news;
  for (const PlayerId player : players) {
    const Member* was = member_held_by(before, player);
    const Member* is = member_held_by(after, player);
    const bool is_out = role_of(was) != Role::none && role_of(is) == Role::none;
    const Kind kind = is_out ? why_out(*was, after, was == member_held_by(before, doer)) : change_within(was, is);
    if (kind != Kind::none) news.push_back({player, kind});
    if (was == nullptr || is == nullptr || was->id != is->id) continue;
    for (const MemberDevice& device : is->devices) {
      if (!device.dropped && std::ranges::count(was->devices, device.id, &MemberDevice::id) == 0)
        news.push_back({player, Kind::device_added, device.id});
    }
  }
  return news;
}

bool has_new_request(const Roster& before, const Roster& after) {
  const auto asks = [](const Member* member) {
    return role_of(member) == Role::applicant || (member != nullptr && member->same_as != MemberId::none);
  };
  return std::ranges::any_of(
      after, [&](const Member& member) { return asks(&member) && !asks(member_with(before, member.id)); });
}

}  // namespace rummi::clubs
