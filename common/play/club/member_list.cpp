#include "play/club/member_list.hpp"
#include "play/words/wording.hpp"

#include <algorithm>
#include <ranges>

namespace rummi::play {
namespace {

MemberRow row_of(const ClubMember& member, Text detail) {
  return {"member " + std::to_string(member.id), face_of(member.player), member.own, std::move(detail)};
}

MemberRow row_of(const ClubMember& member, const MemberDevice& device) {
  MemberRow row{"device " + std::to_string(device.id),
                {.name = device_name(device.kind)},
                false,
                device.own ? say("device.own") : last_use(device.last_used),
                {},
                true};
  if (device.may_drop)
    row.actions = {{MemberAct::drop_device,
                    member.id,
                    say("member.drop"),
                    say("member.drop_warning").with("device", row.face.name).with("name", member.player.name),
                    {},
                    0,
                    device.id}};
  return row;
}

/// Null for none.
const ClubMember* member_numbered(const ClubView& club, int id) {
  for (const std::vector<ClubMember>* list : {&club.members, &club.former_members}) {
    if (const auto found = std::ranges::find(*list, id, &ClubMember::id); found != list->end()) return &*found;
  }
  return nullptr;
}

Text merge_warning(const ClubMember& asker, const ClubMember& kept) {
  const auto about = [&](const char* id) { return say(id).with("name", kept.player.name); };
  return joined(" ", {about("member.hand_over_warning"),
                      asker.has_results ? about("member.hand_over_for_good").with("asker", asker.player.name) : Text{},
                      kept.role == ClubRole::keeper ? say("member.hand_over_keeper") : Text{}});
}

std::vector<MemberAction> actions_for(const ClubMember& member, ClubRole role) {
  const auto about = [&](const char* id) { return say(id).with("name", member.player.name); };
  if (member.own) return {};
  std::vector<MemberAction> actions{
      {MemberAct::ask_to_merge, member.id, say("member.claim"), about("member.claim_warning")}};
  if (role != ClubRole::keeper) return actions;
  if (member.role != ClubRole::keeper && !member.no_device)
    actions.push_back({MemberAct::make_keeper, member.id, say("member.make_keeper"), about("member.keeper_warning")});
  actions.push_back({MemberAct::remove, member.id, say("member.remove"), about("member.remove_warning"),
                     member.no_device ? Text{} : about("member.replace_question")});
  return actions;
}

}  // namespace

std::vector<MemberRow> member_rows(const ClubView& club) {
  std::vector<MemberRow> rows;
  for (const ClubMember& member : std::views::reverse(club.members)) {
    if (member.role == ClubRole::applicant) continue;
    Text standing =
        joined(" · ", {member.role == ClubRole::keeper ? say("member.keeper") : Text{},
                       member.here ? say("member.here") : Text{}, member.no_device ? say("member.no_device") : Text{}});
    rows.push_back(
        row_of(member, joined("\n", {std::move(standing), say("member.joined").with("date", date(member.joined_at))})));
    rows.back().actions = actions_for(member, club.role);
    for (const MemberDevice& device : member.devices) rows.push_back(row_of(member, device));
  }
  for (const ClubMember& member : club.former_members) {
    rows.push_back(row_of(member, say("member.former")));
    rows.back().actions = actions_for(member, ClubRole::member);
  }
  return rows;
}

std::vector<MemberRow> request_rows(const ClubView& club) {
  std::vector<MemberRow> rows;
  for (const ClubMember& member : club.members) {
    const ClubMember* same_as = member_numbered(club, member.claims);
    const bool applies = member.role == ClubRole::applicant;
    if (same_as == nullptr && !applies) continue;
    MemberRow& row = rows.emplace_back(row_of(member, say("member.applies")));
    row.key = "request " + std::to_string(member.id);
    if (same_as != nullptr) {
      const auto about = [&](const char* id) { return say(id).with("name", same_as->player.name); };
      row.detail = about(club.role == ClubRole::keeper ? "member.claims" : "member.own_claim");
      const Text warning = merge_warning(member, *same_as);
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
