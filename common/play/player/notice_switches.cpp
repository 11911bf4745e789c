#include "play/player/notice_switches.hpp"

#include <array>

#include "play/state/notice.hpp"

namespace rummi::play {
namespace {

struct NoticeSwitch {
  const char* key;
  const char* title;
  std::uint32_t kinds;
};

constexpr std::uint32_t bit(NoticeKind kind) { return 1U << static_cast<unsigned>(kind); }

constexpr std::array kNoticeSwitches{
    NoticeSwitch{"notices/turn", "notify.turn", bit(NoticeKind::turn)},
    NoticeSwitch{"notices/time", "notify.time", bit(NoticeKind::time_short)},
    NoticeSwitch{"notices/nudge", "notify.nudge", bit(NoticeKind::nudge) | bit(NoticeKind::waiting)},
    NoticeSwitch{"notices/match", "notify.match", bit(NoticeKind::started) | bit(NoticeKind::ended)},
    NoticeSwitch{"notices/table", "notify.table", bit(NoticeKind::table) | bit(NoticeKind::invited)},
    NoticeSwitch{"notices/game", "notify.game", bit(NoticeKind::next_game)},
    NoticeSwitch{"notices/let_in", "notify.let_in", bit(NoticeKind::let_in) | bit(NoticeKind::seat_asked)}};

}  // namespace

std::vector<SwitchRow> notice_switches(const Device& device) {
  std::vector<SwitchRow> rows;
  rows.reserve(kNoticeSwitches.size());
  for (const NoticeSwitch& each : kNoticeSwitches)
    rows.push_back({each.key, say(each.title), device.recall(each.key) != "false"});
  return rows;
}

std::uint32_t muted_notices(const Device& device) {
  std::uint32_t muted = 0;
  for (const NoticeSwitch& each : kNoticeSwitches) muted |= device.recall(each.key) == "false" ? each.kinds : 0;
  return muted;
}

}  // namespace rummi::play
