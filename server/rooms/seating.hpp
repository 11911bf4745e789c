#pragma once

// Who sits where. Each function gives the record after a change, or the reason why it cannot be made.

#include <span>

#include "game/result.hpp"
#include "rooms/room_record.hpp"
#include "rummi/v1/protocol.pb.h"
#include "runtime/visitor.hpp"

namespace rummi::rooms {

using Reseated = Result<RoomRecord, v1::ErrorCode>;

/// `name`, with a number after it if a reader could take it for one of `taken` or for a computer player.
std::string distinct_name(const std::string& name, std::span<const std::string> taken);

Member member_for(const Visitor& visitor);
RoomRecord new_room(const play::TitledRules& rules, Visitor host);

Reseated with_member(RoomRecord record, Member member);
Reseated with_seat_moved(RoomRecord record, std::uint32_t from, std::uint32_t to);
Reseated with_computer_replaced(RoomRecord record, std::uint32_t seat, Member computer);
/// A person who is removed may not come back, unless they are the host, removed while away by the one who stood in.
Reseated with_seat_removed(RoomRecord record, std::uint32_t seat, game::Seat host);

/// In a match. The seat keeps its tiles, its scores and the host's role, and has nothing else of who sat in it.
RoomRecord with_seat_given(RoomRecord record, game::Seat seat, const Visitor& taker, std::optional<FormerOwner> former);
/// In the lobby the seat goes; in a match the computer takes it over.
RoomRecord after_leaving(RoomRecord record, game::Seat seat, int rounds_played);
/// The player leaves, if they have not, and their seat loses their name.
RoomRecord without_name(RoomRecord record, PlayerId player, int rounds_played);
/// With no match, and without those who left it.
RoomRecord back_in_lobby(RoomRecord record);
/// With no match, and nobody in it.
RoomRecord closed(RoomRecord record);

}  // namespace rummi::rooms
