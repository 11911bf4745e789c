// Who is in a club: admission, namesakes and succession. Each function gives the roster after a change, or refuses it.
#pragma once

#include <vector>

#include "game/result.hpp"
#include "play/state/club_view.hpp"
#include "play/state/error.hpp"
#include "referee/ids.hpp"
#include "runtime/limits.hpp"

namespace rummi::clubs {

/// With no role, someone who has gone and whose results stay.
struct Member {
  /// 0 until it is stored.
  std::int64_t id = 0;
  PlayerId player{};
  play::ClubRole role = play::ClubRole::none;
  /// The player's present name and look.
  std::string name;
  play::Look look;
  /// The name that they had when they last left.
  std::string last_name;
  std::optional<bool> coming;
  /// The member whom they say that they are, and wish to be merged with; 0 for none.
  std::int64_t same_as = 0;
  std::int64_t joined_at = 0;
  bool has_results = false;

  bool is_admitted() const { return role >= play::ClubRole::member; }
  bool operator==(const Member&) const = default;
};

/// In the order of their ids. A club whose roster has nobody admitted is closed.
using Roster = std::vector<Member>;

/// For each member in turn, with a number after a name that another has. A present member keeps it plain.
std::vector<play::Player> shown_players(const Roster& roster);

struct Application {
  PlayerId player{};
  std::string name;
  /// Their answer to whether a member of that name is they; nothing until they have been asked.
  std::optional<bool> same_person;
  bool founds_club = false;
  bool needs_approval = false;
  /// How many other clubs they are in.
  int other_clubs = 0;
  std::int64_t time = 0;
};

Result<Roster, Error> after_application(Roster roster, const Application& application, const ClubLimits& limits);

/// What one member does about another. Their right to it has been checked.
struct MemberOrder {
  play::MemberAct act = play::MemberAct::none;
  std::int64_t by = 0;
  std::int64_t member = 0;
  /// For a merge: whom the keeper saw them say that they are.
  std::int64_t same_as = 0;
};

Result<Roster, Error> after_order(Roster roster, const MemberOrder& order, const ClubLimits& limits);

/// A club that loses its last keeper gets its earliest member for one.
Roster after_leaving(Roster roster, std::int64_t member);

}  // namespace rummi::clubs
