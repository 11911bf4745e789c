// Who is in a club: admission, devices, namesakes and succession. Each change gives the roster after it, or a refusal.
#pragma once

#include <span>

#include "game/result.hpp"
#include "play/state/club_view.hpp"
#include "play/state/error.hpp"
#include "referee/club_roll.hpp"
#include "runtime/limits.hpp"

namespace rummi::clubs {

/// One of the players who hold a member. Screens call it a device, since that is what a new player usually is.
struct MemberDevice {
  /// They rise as devices are added; 0 until it is stored.
  std::int64_t id = 0;
  PlayerId player{};
  std::int64_t since = 0;
  /// The keeper who let it in, and their name; none for the player who joined.
  MemberId let_in_by = MemberId::none;
  std::string let_in_name;
  /// It no longer counts, and is kept to show who let it in.
  bool dropped = false;
  /// Of the device that the player used last.
  play::DeviceKind kind = play::DeviceKind::unknown;
  std::int64_t last_used = 0;
  bool banned = false;

  bool operator==(const MemberDevice&) const = default;
};

/// A place in a club. With no role it is someone who has gone, and who keeps their devices, seats and results.
struct Member {
  /// None until it is stored.
  MemberId id = MemberId::none;
  play::ClubRole role = play::ClubRole::none;
  /// They did not go of their own accord.
  bool removed = false;
  /// Empty once they have had it removed.
  std::string name;
  play::Look look;
  std::optional<bool> coming;
  /// The member whom they say that they are.
  MemberId same_as = MemberId::none;
  std::int64_t joined_at = 0;
  /// That of a match under way counts too.
  bool has_results = false;
  std::vector<MemberDevice> devices;

  bool is_admitted() const { return role >= play::ClubRole::member; }
  /// Admitted, and with a device to act from.
  bool is_active() const { return is_admitted() && !players().empty(); }
  /// Those that have not been dropped.
  std::vector<PlayerId> players() const;
  bool operator==(const Member&) const = default;
};

/// In the order of their ids. A club whose roster has nobody active is closed.
using Roster = std::vector<Member>;

/// Both give null for none.
const Member* member_with(const Roster& roster, MemberId id);
const Member* member_held_by(const Roster& roster, PlayerId player);
/// For each member in turn, with a number after a name that another has. A present member keeps it plain.
std::vector<play::Player> shown_players(const Roster& roster);
referee::ClubRoll roll_of(const Roster& roster, std::int64_t revision);
/// Keepers may drop any device but a member's last. So that a newcomer cannot lock them out, a member's own device may
/// drop only itself and those that came after it.
bool may_drop(const Roster& roster, PlayerId by, const Member& member, const MemberDevice& device);

/// With the limit that the code speaks of, if it is one of a roster's.
Error with_limit(ErrorCode code, const ClubLimits& limits);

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
  play::Look look;
};

/// A player who has been in the club resumes their member.
Result<Roster, Error> after_application(Roster roster, const Application& application, const ClubLimits& limits);

/// What a player does about a member. The role that it needs has been checked.
struct MemberOrder {
  play::MemberAct act = play::MemberAct::none;
  PlayerId by{};
  MemberId member{};
  /// For a merge: whom the keeper saw them say that they are.
  MemberId same_as{};
  std::int64_t device = 0;
  std::int64_t time = 0;
};

Result<Roster, Error> after_order(Roster roster, const MemberOrder& order, const ClubLimits& limits);

/// A member with no device, who plays only with real tiles.
Result<Roster, Error> with_relative(Roster roster, const std::string& name, std::int64_t time,
                                    const ClubLimits& limits);

/// A club that loses its last keeper gets its earliest member for one.
Roster after_leaving(Roster roster, MemberId member, bool removed = false);
/// The player's member is removed, unless it has another device.
Roster after_ban(Roster roster, PlayerId player);
/// The player's member leaves, and loses its name and all its devices.
Roster after_erasure(Roster roster, PlayerId player);
/// The earliest first, while there is room. Whoever says that they are a member still waits for a keeper.
Roster with_applicants_admitted(Roster roster, const ClubLimits& limits);

}  // namespace rummi::clubs
