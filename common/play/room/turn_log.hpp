#pragma once

#include "play/state/room_view.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct LogRow {
  /// From 1.
  int step = 0;
  int colour = 0;
  Text words;
  game::Tiles laid;
  Text laid_words;
  RUMMI_FIELDS(step, colour, words, laid, laid_words)
};

/// Every turn of the round, the latest first.
std::vector<LogRow> log_rows(const RoomView& room);
/// That of the seat which last put such a tile in that set.
int colour_of_arrival(const RoomView& room, game::SetId set, game::Tile tile);
/// What the last two did.
Text latest_news(const RoomView& room);
/// How many turns of the round's log there are up to the last that the player made themselves.
std::size_t turns_seen(const RoomView& room);
/// The table as it was after so many.
game::Table table_after(const RoomView& room, std::size_t turns);
Text story_of(const LoggedTurn& turn, const RoomView& room);

}  // namespace rummi::play
