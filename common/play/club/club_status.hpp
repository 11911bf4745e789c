#pragma once

// A club's page as a screen shows it.

#include "play/club/league_table.hpp"
#include "play/club/member_list.hpp"
#include "play/room/entrance.hpp"

namespace rummi::play {

struct ClubTableRow {
  std::string code;
  /// The others who sit at it; with none, the player.
  std::vector<Face> faces;
  Text title;
  Text detail;
  Way way = Way::none;
  /// Of the button for that way.
  Text label;
  /// To be confirmed before it is closed; empty unless the player is a keeper.
  Text close_warning;
  RUMMI_FIELDS(code, faces, title, detail, way, label, close_warning)
};

struct NextGame {
  /// 0 for none.
  double time = 0;
  Text when;
  /// Who is coming, and who is not.
  Text answers;
  /// The player's own: 0 for coming, 1 for not, and -1 until they say.
  int answer = -1;
  bool weekly = false;
  /// Who has called which game off; empty where nobody has.
  Text called_off;
  /// To be confirmed before it is called off.
  Text call_off_warning;
  RUMMI_FIELDS(time, when, answers, answer, weekly, called_off, call_off_warning)
};

/// A member who can be invited to a match.
struct PartnerRow {
  int member = 0;
  std::string name;
  RUMMI_FIELDS(member, name)
};

struct ClubStatus {
  int id = 0;
  std::string name;
  /// False for an applicant, who sees only the name.
  bool admitted = false;
  bool keeper = false;
  std::string token;
  std::string time_zone;
  bool needs_approval = false;
  std::vector<Face> here;
  Text here_words;
  std::vector<MemberRow> requests;
  /// The one that the page leads to: where someone is waiting, or else the player's own live table. It has no way where
  /// there is neither, and the page then leads to a new table.
  ClubTableRow main_table;
  /// The rest. The player's own come first, and then those with a free seat.
  std::vector<ClubTableRow> tables;
  NextGame next_game;
  /// Who has solved it; empty for nobody.
  Text puzzle_news;
  /// The present month, and its leaders.
  int period = 0;
  std::vector<LeagueRow> leaders;
  std::vector<MemberRow> members;
  Text leave_warning;
  /// Who has lately let whose device in, a line each.
  Text let_in;
  std::vector<PartnerRow> partners;
  RUMMI_FIELDS(id, name, admitted, keeper, token, time_zone, needs_approval, here, here_words, requests, main_table,
               tables, next_game, puzzle_news, period, leaders, members, leave_warning, let_in, partners)
};

/// For the button that opens a club.
Text standing_words(ClubRole role);

/// `today` is the device's, in days since 1970.
ClubStatus status_of(const ClubView& club, int today);

}  // namespace rummi::play
