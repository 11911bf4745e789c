#include "play/history/round_story.hpp"

#include <algorithm>

#include "play/history/summary.hpp"
#include "play/words/avatar.hpp"

namespace rummi::play {

PastTurnRow turn_row(const ReviewedMatch& match, review::TurnIndex at, const Lineup& lineup) {
  const game::Turn& turn = match.turns(at.round)[at.turn];
  const auto held = [&](int step) { return std::ssize(match.states(at.round)[step].racks[index(turn.seat)]); };
  const auto laid = static_cast<int>(held(at.turn) + turn.drawn - held(at.turn + 1));
  PastTurnRow row{at.turn + 1, colour_of(lineup.players, turn.seat), turn_story(turn, laid, lineup)};
  if (turn.ending == game::Ending::time_out && turn.drawn > 0) row.moment = say("replay.penalty");
  const review::OwnTurn* judged = match.judged(at);
  if (judged == nullptr || std::ssize(judged->possible) <= laid) return row;
  row.most = say("replay.possible").with("count", static_cast<int>(judged->possible.size()));
  if (judged->verdict == review::Verdict::missed || match.moment_at(at) != nullptr) row.moment = chance_words(*judged);
  return row;
}

RoundStory story_of(const ReviewedMatch& match, int round, const Lineup& lineup) {
  RoundStory story;
  for (int turn = 0; turn < std::ssize(match.turns(round)); ++turn)
    story.turns.push_back(turn_row(match, {round, turn}, lineup));
  std::vector<std::vector<int>> worths(lineup.players.size());
  for (const game::Round& state : match.states(round)) {
    for (std::size_t seat = 0; seat < worths.size(); ++seat) {
      worths[seat].push_back(game::rack_worth(state.racks[seat], match.sheet().rules));
      story.highest_worth = std::max(story.highest_worth, worths[seat].back());
    }
  }
  for (const std::vector<int>& worth : worths)
    story.curves.push_back(
        {colour_of(lineup.players, game::seat_at(story.curves.size())), curve_of(worth, 0, story.highest_worth)});
  return story;
}

Text comparison_of(const review::OwnTurn& turn) {
  if (turn.possible.empty()) return say("replay.no_play");
  if (turn.possible.size() == turn.laid.size()) return say("replay.none_larger");
  return sentences(turn.chance == review::Chance::way_out
                       ? say("replay.could_have_gone_out")
                       : say("replay.could_lay").with("count", static_cast<int>(turn.possible.size())),
                   turn.cost > 0        ? cost_words(turn)
                   : turn.stuck.empty() ? say("replay.no_cost")
                                        : Text{});
}

}  // namespace rummi::play
