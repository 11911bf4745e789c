#include "clubs/roster.hpp"

#include <algorithm>
#include <map>

#include "unicode/user_text.hpp"

namespace rummi::clubs {
namespace {

using Role = play::ClubRole;

const MemberDevice* device_of(const Member& member, PlayerId player) {
  const auto found = std::ranges::find_if(
      member.devices, [&](const MemberDevice& device) { return device.player == player && !device.dropped; });
  return found == member.devices.end() ? nullptr : &*found;
}

/// Someone who has gone can still be asked for, while their results stay under a name.
bool can_be_claimed(const Member& member) {
  return member.is_admitted() || (member.role == Role::none && member.has_results && !member.name.empty());
}

bool can_be_subject(const Member& member, play::MemberAct act) {
  if (act == play::MemberAct::ask_to_merge) return can_be_claimed(member);
  if (act == play::MemberAct::drop_device) return true;
  return act == play::MemberAct::make_keeper ? member.is_active() : member.role != Role::none;
}

void admit(Member& member, Role role) {
  member.role = std::max({member.role, role, Role::member});
  member.removed = false;
}

Error check_room_for(const Roster& roster, Role role, const ClubLimits& limits) {
  if (role == Role::applicant)
    return std::ranges::count(roster, role, &Member::role) < limits.applicants
               ? Error()
               : Error(ErrorCode::too_many_applicants, limits.applicants);
  return std::ranges::count_if(roster, &Member::is_admitted) < limits.members
             ? Error()
             : Error(ErrorCode::club_full, limits.members);
}

/// The member whose name a reader could take for this one, a present one first. Among several it does not guess.
MemberId namesake_in(const Roster& roster, const std::string& name) {
  const std::vector<play::Player> shown = shown_players(roster);
  for (const bool present : {true, false}) {
    std::vector<MemberId> alike;
    for (std::size_t at = 0; at < roster.size(); ++at) {
      if (can_be_claimed(roster[at]) && roster[at].is_admitted() == present &&
          (unicode::look_alike(roster[at].name, name) || unicode::look_alike(shown[at].name, name)))
        alike.push_back(roster[at].id);
    }
    if (!alike.empty()) return alike.size() == 1 ? alike[0] : MemberId::none;
  }
  return MemberId::none;
}

void forget_wishes_to_be(Roster& roster, MemberId member) {
  for (Member& other : roster) {
    if (other.same_as == member) other.same_as = MemberId::none;
  }
}

/// The asker's devices are added to the member whom they have asked to be, and the asker is no more.
Result<Roster, Error> merged(Roster roster, const Member& asker, const Member& keeper, const MemberOrder& order,
                             const ClubLimits& limits) {
  const auto kept = std::ranges::find(roster, order.same_as, &Member::id);
  if (kept == roster.end() || order.same_as != asker.same_as) return Error(ErrorCode::not_now);
  if (const Error refusal =
          kept->is_admitted() || asker.is_admitted() ? Error() : check_room_for(roster, Role::member, limits))
    return refusal;
  if (!kept->is_admitted()) kept->joined_at = asker.joined_at;
  admit(*kept, asker.role);
  for (MemberDevice& device : kept->devices) device.dropped = device.dropped || device.banned;
  for (const MemberDevice& device : asker.devices)
    kept->devices.push_back(device.dropped ? device
                                           : MemberDevice{0, device.player, order.time, keeper.id, keeper.name});
  for (Member& member : roster) {
    for (MemberDevice& device : member.devices) {
      if (device.let_in_by == asker.id) device.let_in_by = order.same_as;
    }
  }
  std::erase_if(roster, [&](const Member& member) { return member.id == asker.id; });
  forget_wishes_to_be(roster, asker.id);
  return roster;
}

Result<Roster, Error> without_device(Roster roster, const MemberOrder& order) {
  Member& member = *std::ranges::find(roster, order.member, &Member::id);
  const auto device = std::ranges::find(member.devices, order.device, &MemberDevice::id);
  if (device == member.devices.end() || device->dropped) return Error(ErrorCode::no_such_member);
  if (member.players().size() < 2) return Error(ErrorCode::not_now);
  if (!may_drop(roster, order.by, member, *device)) return Error(ErrorCode::not_keeper);
  device->dropped = true;
  return roster;
}

}  // namespace

std::vector<PlayerId> Member::players() const {
  std::vector<PlayerId> all;
  for (const MemberDevice& device : devices) {
    if (!device.dropped) all.push_back(device.player);
  }
  return all;
}

const Member* member_with(const Roster& roster, MemberId id) {
  const auto found = std::ranges::find(roster, id, &Member::id);
  return found == roster.end() ? nullptr : &*found;
}

const Member* member_held_by(const Roster& roster, PlayerId player) {
  const auto found =
      std::ranges::find_if(roster, [&](const Member& member) { return device_of(member, player) != nullptr; });
  return found == roster.end() ? nullptr : &*found;
}

std::vector<play::Player> shown_players(const Roster& roster) {
  std::vector<play::Player> shown(roster.size());
  std::map<std::string, int> namesakes;
  for (const bool present : {true, false}) {
    for (std::size_t at = 0; at < roster.size(); ++at) {
      const Member& member = roster[at];
      if ((member.role != Role::none) != present || !(present || member.has_results)) continue;
      std::string name = member.name;
      if (const int number = ++namesakes[name]; number > 1 && !name.empty())
        name = unicode::shortened(name, unicode::kLongestName - 6) + " (" + std::to_string(number) + ")";
      shown[at] = {.name = name, .nameless = name.empty(), .look = present ? member.look : play::Look{}};
    }
  }
  return shown;
}

referee::ClubRoll roll_of(const Roster& roster, std::int64_t revision) {
  using Standing = referee::ClubRoll::Member::Standing;
  referee::ClubRoll roll{revision};
  for (const Member& member : roster) {
    if (!member.is_admitted() && !member.has_results && !member.removed) continue;
    const Standing gone = member.removed ? Standing::removed : Standing::left;
    auto& entry = roll.members.emplace_back(referee::ClubRoll::Member{
        member.id, member.is_admitted() ? Standing::admitted : gone, member.name, member.players()});
    const auto newest = std::ranges::max_element(member.devices, {}, &MemberDevice::id);
    if (newest == member.devices.end()) continue;
    entry.newest_device = newest->id;
    if (newest->let_in_by != MemberId::none) entry.let_in_by = newest->let_in_name;
  }
  return roll;
}

bool may_drop(const Roster& roster, PlayerId by, const Member& member, const MemberDevice& device) {
  const Member* doer = member_held_by(roster, by);
  const MemberDevice* own = device_of(member, by);
  if (doer == nullptr || device.dropped || member.players().size() < 2) return false;
  return doer->role == Role::keeper || (own != nullptr && own->id <= device.id);
}

Error with_limit(ErrorCode code, const ClubLimits& limits) {
  if (code == ErrorCode::too_many_clubs) return {code, limits.clubs_per_player};
  if (code == ErrorCode::too_many_applicants) return {code, limits.applicants};
  return {code, code == ErrorCode::club_full ? limits.members : 0};
}

Result<Roster, Error> after_application(Roster roster, const Application& application, const ClubLimits& limits) {
  const Member* earlier = member_held_by(roster, application.player);
  if (earlier != nullptr && earlier->role != Role::none) return roster;
  if (application.other_clubs >= limits.clubs_per_player)
    return Error(ErrorCode::too_many_clubs, limits.clubs_per_player);
  const MemberId namesake =
      earlier != nullptr && earlier->has_results ? MemberId::none : namesake_in(roster, application.name);
  if (namesake != MemberId::none && !application.same_person) return Error(ErrorCode::name_in_club);

  const MemberId same_as = application.same_person == true ? namesake : MemberId::none;
  Role role = application.founds_club ? Role::keeper : Role::member;
  if (same_as != MemberId::none || application.needs_approval) role = Role::applicant;
  if (const Error refusal = check_room_for(roster, role, limits)) return refusal;
  Member& member =
      earlier != nullptr
          ? roster[earlier - roster.data()]
          : roster.emplace_back(Member{.devices = {{.player = application.player, .since = application.time}}});
  member.role = role;
  member.removed = member.removed && !member.is_admitted();
  member.name = application.name;
  member.look = application.look;
  member.same_as = same_as;
  member.joined_at = application.time;
  return roster;
}

Result<Roster, Error> after_order(Roster roster, const MemberOrder& order, const ClubLimits& limits) {
  using Act = play::MemberAct;
  const auto target = std::ranges::find(roster, order.member, &Member::id);
  const Member* doer = member_held_by(roster, order.by);
  if (target == roster.end() || doer == nullptr || !can_be_subject(*target, order.act))
    return Error(ErrorCode::no_such_member);

  switch (order.act) {
    case Act::merge: return merged(roster, *target, *doer, order, limits);
    case Act::remove: return after_leaving(std::move(roster), order.member, target->is_active());
    case Act::drop_device: return without_device(std::move(roster), order);
    case Act::ask_to_merge:
      // Otherwise a device that was let in could put itself out of reach of the earlier ones' undoing.
      if (order.member != doer->id && doer->players().front() != order.by) return Error(ErrorCode::not_now);
      roster[doer - roster.data()].same_as = order.member == doer->id ? MemberId::none : order.member;
      return roster;
    case Act::refuse:
      if (!target->is_admitted()) return after_leaving(std::move(roster), order.member);
      break;
    case Act::admit:
      if (target->is_admitted()) return roster;
      if (const Error refusal = check_room_for(roster, Role::member, limits)) return refusal;
      admit(*target, Role::member);
      break;
    case Act::make_keeper: target->role = Role::keeper; break;
    case Act::none: return Error(ErrorCode::unknown_command);
  }
  target->same_as = MemberId::none;
  return roster;
}

Result<Roster, Error> with_relative(Roster roster, const std::string& name, std::int64_t time,
                                    const ClubLimits& limits) {
  if (std::ranges::any_of(
          roster, [&](const Member& member) { return member.is_admitted() && unicode::look_alike(member.name, name); }))
    return Error(ErrorCode::name_taken);
  if (const Error refusal = check_room_for(roster, Role::member, limits)) return refusal;
  roster.push_back({.role = Role::member, .name = name, .joined_at = time});
  return roster;
}

Roster after_leaving(Roster roster, MemberId member, bool removed) {
  const auto leaver = std::ranges::find(roster, member, &Member::id);
  if (leaver == roster.end()) return roster;
  leaver->role = Role::none;
  leaver->removed = leaver->removed || removed;
  leaver->coming.reset();
  leaver->same_as = MemberId::none;
  // Nobody can be a member who has left nothing behind, or has no name.
  if (!leaver->has_results || leaver->name.empty()) forget_wishes_to_be(roster, member);
  if (!leaver->has_results && !leaver->removed) roster.erase(leaver);

  const auto senior = std::ranges::min_element(roster, {}, [](const Member& each) {
    return std::tuple(!each.is_active(), -static_cast<int>(each.role), each.joined_at);
  });
  if (senior != roster.end() && senior->is_active()) senior->role = Role::keeper;
  return roster;
}

Roster after_ban(Roster roster, PlayerId player) {
  const Member* member = member_held_by(roster, player);
  if (member == nullptr) return roster;
  const MemberId id = member->id;
  if (member->players().size() < 2)
    return member->role == Role::none ? roster : after_leaving(std::move(roster), id, true);
  for (MemberDevice& device : roster[member - roster.data()].devices)
    device.dropped = device.dropped || device.player == player;
  return roster;
}

Roster after_erasure(Roster roster, PlayerId player) {
  const Member* held = member_held_by(roster, player);
  if (held == nullptr) return roster;
  Member& member = roster[held - roster.data()];
  member.name.clear();
  member.look = {};
  member.devices.clear();
  const MemberId id = member.id;
  for (Member& other : roster) {
    for (MemberDevice& device : other.devices) {
      if (device.let_in_by == id) device.let_in_name.clear();
    }
  }
  return after_leaving(std::move(roster), id);
}

Roster with_applicants_admitted(Roster roster, const ClubLimits& limits) {
  for (Member& member : roster) {
    if (member.role == Role::applicant && member.same_as == MemberId::none &&
        !check_room_for(roster, Role::member, limits))
      admit(member, Role::member);
  }
  return roster;
}

}  // namespace rummi::clubs
