#include "play/room/turn_log.hpp"

#include <algorithm>

#include "play/words/avatar.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

std::vector<LogRow> log_rows(const RoomView& room) {
  std::vector<LogRow> rows;
  for (auto step = static_cast<int>(room.log.size()); step > 0; --step) {
    const LoggedTurn& turn = room.log[step - 1];
    rows.push_back(
        {step, colour_of(room.players, turn.turn.seat), story_of(turn, room), turn.laid, tile_names(turn.laid)});
  }
  return rows;
}

Text latest_news(const RoomView& room) {
  Text news;
  for (const LoggedTurn& turn : std::span(room.log).last(std::min<std::size_t>(2, room.log.size())))
    news = sentences(std::move(news), story_of(turn, room));
  return news;
}

Text story_of(const LoggedTurn& turn, const RoomView& room) {
  return turn_story(turn.turn, static_cast<int>(turn.laid.size()),
                    lineup_of(room.match.round.number, room.players, room.seat));
}

}  // namespace rummi::play
