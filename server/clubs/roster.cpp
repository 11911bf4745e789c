#include "clubs/roster.hpp"

#include <algorithm>
#include <map>

#include "unicode/user_text.hpp"

namespace rummi::clubs {
namespace {

using Role = play::ClubRole;

Error check_room_for(const Roster& roster, Role role, const ClubLimits& limits) {
  if (role == Role::applicant)
    return std::ranges::count(roster, role, &Member::role) < limits.applicants
               ? Error()
               : Error(ErrorCode::too_many_applicants, limits.applicants);
  return std::ranges::count_if(roster, &Member::is_admitted) < limits.members
             ? Error()
             : Error(ErrorCode::club_full, limits.members);
}

/// The member whose name a reader could take for this one; 0 for none. Among several it does not guess.
std::int64_t namesake_in(const Roster& roster, const std::string& name) {
  const std::vector<play::Player> shown = shown_players(roster);
  std::vector<std::int64_t> alike;
  for (std::size_t at = 0; at < roster.size(); ++at) {
    if (roster[at].is_admitted() &&
        (unicode::look_alike(roster[at].name, name) || unicode::look_alike(shown[at].name, name)))
      alike.push_back(roster[at].id);
  }
  return alike.size() == 1 ? alike[0] : 0;
}

void forget_wishes_to_be(Roster& roster, std::int64_t member) {
  for (Member& other : roster) {
    if (other.same_as == member) other.same_as = 0;
  }
}

/// The membership that they asked for becomes theirs, in place of their own.
Result<Roster, Error> merged(Roster roster, const Member& asker, std::int64_t same_as) {
  const auto kept = std::ranges::find(roster, same_as, &Member::id);
  if (kept == roster.end() || same_as != asker.same_as) return Error(ErrorCode::not_now);
  kept->player = asker.player;
  kept->role = std::max(kept->role, asker.role);
  kept->same_as = 0;
  std::erase_if(roster, [&](const Member& member) { return member.id == asker.id; });
  forget_wishes_to_be(roster, same_as);
  forget_wishes_to_be(roster, asker.id);
  return roster;
}

}  // namespace

std::vector<play::Player> shown_players(const Roster& roster) {
  std::vector<play::Player> shown(roster.size());
  std::map<std::string, int> namesakes;
  for (const bool present : {true, false}) {
    for (std::size_t at = 0; at < roster.size(); ++at) {
      const Member& member = roster[at];
      if ((member.role != Role::none) != present) continue;
      std::string name = present ? member.name : member.last_name;
      if (const int number = ++namesakes[name]; number > 1 && !name.empty())
        name = unicode::shortened(name, unicode::kLongestName - 6) + " (" + std::to_string(number) + ")";
      shown[at] = {.name = name, .nameless = name.empty(), .look = present ? member.look : play::Look{}};
    }
  }
  return shown;
}

Result<Roster, Error> after_application(Roster roster, const Application& application, const ClubLimits& limits) {
  const auto earlier = std::ranges::find(roster, application.player, &Member::player);
  if (earlier != roster.end() && earlier->role != Role::none) return roster;
  if (application.other_clubs >= limits.clubs_per_player)
    return Error(ErrorCode::too_many_clubs, limits.clubs_per_player);
  const std::int64_t namesake = namesake_in(roster, application.name);
  if (namesake != 0 && !application.same_person) return Error(ErrorCode::name_in_club);
  const std::int64_t same_as = application.same_person == true ? namesake : 0;
  Role role = application.founds_club ? Role::keeper : Role::member;
  if (same_as != 0 || application.needs_approval) role = Role::applicant;
  if (const Error refusal = check_room_for(roster, role, limits)) return refusal;

  Member& member = earlier != roster.end()
                       ? *earlier
                       : roster.emplace_back(Member{.player = application.player, .name = application.name});
  member.role = role;
  member.same_as = same_as;
  member.joined_at = application.time;
  return roster;
}

Result<Roster, Error> after_order(Roster roster, const MemberOrder& order, const ClubLimits& limits) {
  using Act = play::MemberAct;
  const auto target = std::ranges::find(roster, order.member, &Member::id);
  if (target == roster.end() || target->role == Role::none) return Error(ErrorCode::no_such_member);
  const bool applicant = target->role == Role::applicant;
  if (applicant && (order.act == Act::ask_to_merge || order.act == Act::make_keeper))
    return Error(ErrorCode::no_such_member);
  switch (order.act) {
    case Act::merge: return merged(roster, *target, order.same_as);
    case Act::remove: return after_leaving(std::move(roster), order.member);
    case Act::ask_to_merge:
      std::ranges::find(roster, order.by, &Member::id)->same_as = order.member == order.by ? 0 : order.member;
      return roster;
    case Act::refuse:
      if (applicant) return after_leaving(std::move(roster), order.member);
      break;
    case Act::admit:
      if (!applicant) return roster;
      if (const Error refusal = check_room_for(roster, Role::member, limits)) return refusal;
      target->role = Role::member;
      break;
    case Act::make_keeper: target->role = Role::keeper; break;
    case Act::none: return Error(ErrorCode::unknown_command);
  }
  target->same_as = 0;
  return roster;
}

Roster after_leaving(Roster roster, std::int64_t member) {
  const auto leaver = std::ranges::find(roster, member, &Member::id);
  if (leaver == roster.end()) return roster;
  if (leaver->is_admitted()) leaver->last_name = leaver->name;
  leaver->role = Role::none;
  leaver->coming.reset();
  leaver->same_as = 0;
  if (!leaver->has_results) roster.erase(leaver);
  forget_wishes_to_be(roster, member);

  const auto senior = std::ranges::min_element(
      roster, {}, [](const Member& each) { return std::pair(-static_cast<int>(each.role), each.joined_at); });
  if (senior != roster.end() && senior->is_admitted()) senior->role = Role::keeper;
  return roster;
}

}  // namespace rummi::clubs
