#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/state/fields.hpp"

namespace rummi::play {

enum class NoticeKind : std::uint8_t {
  none,
  turn,
  time_short,
  nudge,
  waiting,
  started,
  ended,
  table,
  invited,
  next_game,
  let_in,
  seat_asked,
  test
};

/// proto/rummi/v1/notice.proto explains the fields.
struct Notice {
  NoticeKind kind = NoticeKind::none;
  std::string room;
  std::uint32_t club = 0;
  std::int64_t subject = 0;
  std::string reader;
  std::string club_name;
  std::vector<std::string> names;
  int minutes = 0;
  bool over_days = false;
  bool to_show = false;
  RUMMI_MESSAGE(Notice, kind, room, club, subject, reader, club_name, names, minutes, over_days, to_show)
};

}  // namespace rummi::play
