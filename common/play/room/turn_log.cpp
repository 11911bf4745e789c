#include "play/room/turn_log.hpp"

#include <algorithm>
#include <ranges>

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

int colour_of_arrival(const RoomView& room, game::SetId set, game::Tile tile) {
  for (const LoggedTurn& turn : std::views::reverse(room.log)) {
    const auto arrived = std::ranges::find(turn.arrivals, set, &game::TableSet::id);
    if (arrived != turn.arrivals.end() && std::ranges::count(arrived->tiles, tile) > 0)
      return colour_of(room.players, turn.turn.seat);
  }
  return 0;
}

Text latest_news(const RoomView& room) {
  Text news;
  for (const LoggedTurn& turn : std::span(room.log).last(std::min<std::size_t>(2, room.log.size())))
    news = sentences(std::move(news), story_of(turn, room));
  return news;
}

std::size_t turns_seen(const RoomView& room) {
  const auto by_hand = [&](const LoggedTurn& each) {
    return each.turn.seat == room.seat && !each.turn.automatic && each.turn.ending != game::Ending::time_out;
  };
  return room.log.rend() - std::ranges::find_if(std::views::reverse(room.log), by_hand);
}

game::Table table_after(const RoomView& room, std::size_t turns) {
  game::Table table;
  for (const LoggedTurn& each : std::span(room.log).first(turns)) table = changed(std::move(table), each.turn.change);
  return table;
}

Text story_of(const LoggedTurn& turn, const RoomView& room) {
  return turn_story(turn.turn, static_cast<int>(turn.laid.size()),
                    lineup_of(room.match.round.number, room.players, room.seat));
}

}  // namespace rummi::play
