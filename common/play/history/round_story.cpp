#include "play/history/round_story.hpp"

#include <algorithm>

#include "play/words/avatar.hpp"

namespace rummi::play {
namespace {

Text moment_words(review::Moment moment) {
  switch (moment) {
    case review::Moment::could_go_out: return say("replay.could_go_out");
    case review::Moment::could_open: return say("replay.could_open");
    case review::Moment::penalty: return say("replay.penalty");
    case review::Moment::none: break;
  }
  return {};
}

}  // namespace

RoundStory story_of(const review::RoundReview& round, const game::Rules& rules, const Lineup& lineup) {
  RoundStory story;
  for (const review::TurnReview& turn : round.turns) {
    const auto laid = static_cast<int>(turn.laid.size());
    const auto most = static_cast<int>(turn.best.laid.size());
    story.turns.push_back({static_cast<int>(story.turns.size()) + 1, colour_of(lineup.players, turn.turn.seat),
                           turn_story(turn.turn, laid, lineup),
                           most > laid ? say("replay.possible").with("count", most) : Text{},
                           moment_words(turn.moment)});
  }
  std::vector<std::vector<int>> worths(lineup.players.size());
  for (const game::Round& state : round.states) {
    for (std::size_t seat = 0; seat < worths.size(); ++seat) {
      worths[seat].push_back(game::rack_worth(state.racks[seat], rules));
      story.highest_worth = std::max(story.highest_worth, worths[seat].back());
    }
  }
  for (const std::vector<int>& worth : worths)
    story.curves.push_back(
        {colour_of(lineup.players, game::seat_at(story.curves.size())), curve_of(worth, 0, story.highest_worth)});
  return story;
}

Text comparison_of(const review::TurnReview& turn, const Lineup& lineup) {
  const auto laid = static_cast<int>(turn.laid.size());
  const auto most = static_cast<int>(turn.best.laid.size());
  Text played = turn_story(turn.turn, laid, lineup);
  if (most == 0) return sentences(std::move(played), say("replay.no_play"));
  if (most == laid)
    return sentences(std::move(played), say(turn.best.exact ? "replay.was_most" : "replay.none_larger"));
  const bool marked = turn.moment != review::Moment::none;
  return joined(" ", {std::move(played),
                      say(turn.best.exact ? "replay.could_lay" : "replay.could_lay_at_least").with("count", most),
                      marked ? joined("", {moment_words(turn.moment), literal(".")}) : Text{}});
}

}  // namespace rummi::play
