#include "play/room/catch_up.hpp"

#include <algorithm>
#include <utility>

#include "game/words.hpp"
#include "play/room/score_table.hpp"
#include "play/room/table_memory.hpp"
#include "play/room/turn_log.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr int kMostTurnsTold = 3;

/// `lost_draft` is whether the first of the player's own turns among them had tiles on the table.
Text story_of_turns(const RoomView& room, int missed, bool lost_draft) {
  const auto turns = std::span(room.log).last(std::min<std::size_t>(missed, room.log.size()));
  Text story = missed > kMostTurnsTold ? say("away.turns").with("count", missed) : Text{};
  int told = 0;
  for (const LoggedTurn& turn : turns) {
    const bool own = turn.turn.seat == room.seat;
    const bool ran_out = own && turn.turn.ending == game::Ending::time_out;
    if ((missed <= kMostTurnsTold || ran_out) && ++told <= kMostTurnsTold)
      story = sentences(std::move(story), story_of(turn, room));
    if (own && std::exchange(lost_draft, false) && ran_out && turn.laid.empty())
      story = sentences(std::move(story), say("away.draft_lost"));
  }
  return story;
}

/// Many turns are added up for each seat.
Text story_in_short(const RoomView& room, std::span<const LoggedTurn> turns) {
  Text story;
  for (const game::Seat seat : game::all_seats(room.seats())) {
    int laid = 0;
    int drawn = 0;
    for (const LoggedTurn& each : turns) {
      if (each.turn.seat != seat) continue;
      if (seat == room.seat && each.turn.ending == game::Ending::time_out) {
        story = sentences(std::move(story), story_of(each, room));
      } else {
        laid += static_cast<int>(each.laid.size());
        drawn += each.turn.drawn;
      }
    }
    if (laid > 0) story = sentences(std::move(story), turn_story({seat}, laid, {room.players, room.seat}));
    if (drawn > 0)
      story = sentences(std::move(story), say(seat == room.seat ? "away.own_forced" : "away.drew")
                                              .with("name", player_name(room.players, seat))
                                              .with("count", drawn));
  }
  return story;
}

Text story_of_rounds(const RoomView& room, int rounds_seen) {
  // Between rounds, the result is on the screen.
  if (room.phase() != Phase::playing || rounds_seen >= std::ssize(room.match.results)) return {};
  ScoreTable scores;
  scores.show({.rules = room.rules, .players = room.players, .rounds = room.match.results}, room.seat);
  return scores.status().round_outcome;
}

}  // namespace

void CatchUp::reset() {
  close();
  followed_.reset();
}

void CatchUp::follow_over_days(const RoomView& room, bool snapshot) {
  if (std::exchange(followed_, room.match.turn) == room.match.turn || (!snapshot && story_.empty())) return;
  const auto turns = std::span(room.log).subspan(turns_seen(room));
  const auto missed = static_cast<int>(turns.size());
  Text story = missed > kMostTurnsTold ? story_in_short(room, turns) : story_of_turns(room, missed, false);
  story_ = story.empty() ? Text{}
                         : say(turns_seen(room) > 0 ? "away.since" : "away.meanwhile").with("story", std::move(story));
}

void CatchUp::follow(const RoomView& room, bool snapshot) {
  if (!room.seat || !room.under_way()) return close();
  if (room.rules.over_days())
    follow_over_days(room, snapshot);
  else
    followed_ = room.match.turn;
  const std::string key = "seen/" + room.code;
  const std::string kept = device_.recall(key);
  const auto turn = static_cast<int>(count(room.match.turn));
  const std::string present =
      room.match_id + " " + std::to_string(turn) + " " + std::to_string(room.match.results.size());
  if (kept == present) return;
  device_.remember(key, present);
  if (!snapshot || room.rules.over_days() || !kept.starts_with(room.match_id + " ")) return;
  const std::vector<int> seen = game::numbers_in(kept.substr(room.match_id.size() + 1));
  if (seen.size() != 2 || seen[0] > turn) return;
  const bool had_draft =
      recall_table(device_, room).turn_drafted == game::TurnNumber{static_cast<std::uint32_t>(seen[0])};
  Text missed = sentences(story_of_rounds(room, seen[1]), story_of_turns(room, turn - seen[0], had_draft));
  if (!missed.empty()) story_ = say("away.meanwhile").with("story", std::move(missed));
}

}  // namespace rummi::play
