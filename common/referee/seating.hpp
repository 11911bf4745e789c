// Who sits where. Each function gives the record after a change, or the reason why it cannot be made.
#pragma once

#include "game/result.hpp"
#include "play/state/error.hpp"
#include "referee/club_roll.hpp"
#include "referee/request.hpp"
#include "referee/room_record.hpp"

namespace rummi::referee {

using Reseated = Result<RoomRecord, ErrorCode>;

RoomRecord new_room(const play::TitledRules& rules, const Visitor& host);

/// The seats that are kept for invited members count as taken.
Reseated with_chair(RoomRecord record, Chair chair);
Reseated with_seat_moved(RoomRecord record, int from, int to);
Reseated with_computer_replaced(RoomRecord record, int seat, Computer computer);
/// A person who is removed may not come back, unless they are the host, removed while away by the one who stood in.
Reseated with_seat_removed(RoomRecord record, int seat, game::Seat host);

/// For a club's table that has just been made.
Reseated with_invitations(RoomRecord record, const ClubRoll& roll, const std::vector<int>& members);
/// Someone who has declined can still accept. For anyone who is not invited, it stays as it is.
RoomRecord with_answer(RoomRecord record, MemberId member, bool accepted);

struct Handover {
  game::Seat seat{};
  Visitor taker;
  game::TurnNumber turn{};
  /// The taker is the seat's player in another browser, and keeps their extra time and hints.
  bool same_person = false;
  /// For whoever loses the seat, as in FormerHolder.
  std::int64_t may_return_until = 0;
  bool taken_back = false;
};

/// The seat keeps its tiles, its scores and the host's role. Someone who has held it before gets back what was theirs.
RoomRecord with_seat_given(RoomRecord record, const Handover& handover);

/// The same person, on another of their member's devices.
RoomRecord with_holder(RoomRecord record, game::Seat seat, PlayerId player);
/// In the lobby the seat goes; in a match the computer takes it over.
RoomRecord after_leaving(RoomRecord record, game::Seat seat, int rounds_played);
/// Whoever it names leaves, if they have not, and every seat that they have held loses their name.
RoomRecord without_name(RoomRecord record, const EraseName& erased, int rounds_played);
/// With no match, and without those who left it.
RoomRecord back_in_lobby(RoomRecord record);
/// With no match, and nobody in it.
RoomRecord closed(RoomRecord record);

}  // namespace rummi::referee
