#include "play/club/member_list.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

MemberRow row_of(const ClubMember& member, Text detail) {
  return {member.id, face_of(member.player, member.id), member.own, std::move(detail)};
}

std::vector<MemberAction> actions_for(const ClubMember& member, ClubRole role) {
  const auto about = [&](const char* id) { return say(id).with("name", member.player.name); };
  if (member.own) return {};
  std::vector<MemberAction> actions{
      {MemberAct::ask_to_merge, member.id, say("member.claim"), about("member.claim_warning")}};
  if (role != ClubRole::keeper) return actions;
  if (member.role != ClubRole::keeper)
    actions.push_back({MemberAct::make_keeper, member.id, say("member.make_keeper"), about("member.keeper_warning")});
  actions.push_back({MemberAct::remove, member.id, say("member.remove"), about("member.remove_warning"),
                     about("member.replace_question")});
  return actions;
}

}  // namespace

std::vector<MemberRow> member_rows(const ClubView& club) {
  std::vector<MemberRow> rows;
  for (const ClubMember& member : club.members) {
    if (member.role == ClubRole::applicant) continue;
    Text standing = joined(" · ", {member.role == ClubRole::keeper ? say("member.keeper") : Text{},
                                   member.here ? say("member.here") : Text{}});
    rows.push_back(
        row_of(member, joined("\n", {std::move(standing), say("member.joined").with("date", date(member.joined_at))})));
    rows.back().actions = actions_for(member, club.role);
  }
  std::ranges::reverse(rows);
  return rows;
}

std::vector<MemberRow> request_rows(const ClubView& club) {
  std::vector<MemberRow> rows;
  for (const ClubMember& member : club.members) {
    const auto same_as = std::ranges::find(club.members, member.claims, &ClubMember::id);
    const bool applies = member.role == ClubRole::applicant;
    if (same_as == club.members.end() && !applies) continue;
    MemberRow& row = rows.emplace_back(row_of(member, say("member.applies")));
    if (same_as != club.members.end()) {
      const auto about = [&](const char* id) { return say(id).with("name", same_as->player.name); };
      row.detail = about(club.role == ClubRole::keeper ? "member.claims" : "member.own_claim");
      const Text warning = sentences(about("member.hand_over_warning"),
                                     same_as->role == ClubRole::keeper ? say("member.hand_over_keeper") : Text{});
      // To ask to be merged with oneself takes the wish back.
      row.actions = {club.role == ClubRole::keeper
                         ? MemberAction{MemberAct::merge, member.id, say("member.hand_over"), warning, {}, same_as->id}
                         : MemberAction{MemberAct::ask_to_merge, member.id, say("action.cancel")}};
    }
    if (club.role != ClubRole::keeper) continue;
    if (applies)
      row.actions.push_back(
          {MemberAct::admit, member.id, say(row.actions.empty() ? "member.admit" : "member.admit_as_new")});
    row.actions.push_back({MemberAct::refuse, member.id, say("claim.refuse")});
  }
  return rows;
}

}  // namespace rummi::play
