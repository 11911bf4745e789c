#pragma once

// A club's members, and what the player can do about each.

#include "play/club/face.hpp"
#include "play/state/club_view.hpp"

namespace rummi::play {

/// A button. A client shows its label, and sends the rest as a MemberDeed.
struct MemberAction {
  MemberAct act = MemberAct::none;
  int member = 0;
  Text label;
  /// To be confirmed first; empty for most.
  Text warning;
  /// Once it is done, the keeper is asked this, and a yes replaces the club's link. Empty for most.
  Text link_question;
  int same_as = 0;
  int device = 0;
  RUMMI_FIELDS(act, member, label, warning, link_question, same_as, device)
};

/// A member, or one of the devices of the member above it.
struct MemberRow {
  std::string key;
  Face face;
  bool own = false;
  Text detail;
  std::vector<MemberAction> actions;
  bool is_device = false;
  RUMMI_FIELDS(key, face, own, detail, actions, is_device)
};

/// The latest to join comes first, and former members last. Applicants are not among them.
std::vector<MemberRow> member_rows(const ClubView& club);
/// What waits for a keeper's answer; and for anyone, their own wish to be merged.
std::vector<MemberRow> request_rows(const ClubView& club);

}  // namespace rummi::play
