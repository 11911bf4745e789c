#pragma once

#include "referee/room_record.hpp"

namespace rummi::referee {

/// Who is in a club, as far as its tables need to know.
struct ClubRoll {
  struct Member {
    enum class Standing : std::uint8_t { admitted, left, removed };

    MemberId id{};
    Standing standing = Standing::admitted;
    std::string name;
    std::vector<PlayerId> players;
    /// Devices are numbered as they are added, in all clubs together.
    std::int64_t newest_device = 0;
    /// The keeper who let that one in, unless the member joined with it.
    std::optional<std::string> let_in_by;
  };

  std::int64_t revision = 0;
  /// None for a club that has been closed.
  std::vector<Member> members;

  /// Both give null for none.
  const Member* find(MemberId id) const;
  const Member* held_by(PlayerId player) const;
  /// The held seats whose members stand so.
  play::SeatSet seats_of(const RoomRecord& record, Member::Standing standing) const;
  /// The seat of the player's member, whichever of their players holds it just now.
  std::optional<game::Seat> members_seat(const RoomRecord& record, PlayerId player) const;
};

void name_invited(play::Presence& presence, const RoomRecord& record, const ClubRoll& roll);
/// Gives each seat that has no member the one that its holder has.
void note_members(RoomRecord& record, const ClubRoll& roll);

/// The record of a club's table after the roll has changed; nothing where it is in step. A seat passes from a device
/// that has been dropped to another of its member's, and the table to a member who is seated there. With none, it
/// leaves the club, unless a match is under way that counts for a member who has not been removed.
std::optional<RoomRecord> in_step_with(const ClubRoll& roll, const RoomRecord& record, bool match_under_way);

}  // namespace rummi::referee
