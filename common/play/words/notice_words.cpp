#include "play/words/notice_words.hpp"

#include <array>

namespace rummi::play {

NoticeWords words_of(const Notice& notice) {
  constexpr int kMostMinutesTold = 90;
  // By NoticeKind.
  constexpr std::array kTitles{
      "",           "push.turn",    "push.time_short", "push.nudge",  "push.waiting",    "push.started", "push.ended",
      "push.table", "push.invited", "push.next_game",  "push.let_in", "push.seat_asked", "push.test"};
  if (notice.kind == NoticeKind::none) return {};

  const Text names = joined(", ", literals(notice.names));
  const Text time = notice.minutes > kMostMinutesTold ? say("push.hours").with("count", (notice.minutes + 30) / 60)
                                                      : say("push.minutes").with("count", notice.minutes);
  const bool asking = notice.kind == NoticeKind::let_in || notice.kind == NoticeKind::seat_asked;
  const bool unstarted = notice.kind == NoticeKind::table || notice.kind == NoticeKind::invited;
  return {say(kTitles[static_cast<std::size_t>(notice.kind)]).with("name", notice.reader).with("time", time),
          joined(" · ", {asking || names.empty() ? names : say("push.with").with("names", names),
                         unstarted && notice.over_days ? say("push.over_days") : Text{}, literal(notice.club_name)})};
}

}  // namespace rummi::play
