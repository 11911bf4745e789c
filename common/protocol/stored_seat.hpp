#pragma once

#include "referee/room_record.hpp"

namespace rummi::protocol {

/// A chair as it is stored.
struct StoredSeat {
  play::Player player;
  PlayerId player_id{};
  bool was_lent = false;
  bool lent_while_away = false;
  PlayerId former_player_id{};
  std::int64_t former_player_until = 0;
  PlayerId first_player_id{};
  int earlier_extra_seconds = 0;
  game::TurnNumber held_since_turn{};
  std::vector<referee::FormerHolder> former;
  MemberId member{};
  std::int64_t known_device = 0;
  int rounds_seen = 0;
  int line_read = 0;

  RUMMI_MESSAGE(StoredMember, player, player_id, was_lent, lent_while_away, former_player_id, former_player_until,
                first_player_id, earlier_extra_seconds, held_since_turn, former, member, known_device, rounds_seen,
                line_read)
};

StoredSeat stored_form(const referee::Chair& chair);
/// Throws Malformed.
referee::Chair chair_of(const StoredSeat& stored);

}  // namespace rummi::protocol
