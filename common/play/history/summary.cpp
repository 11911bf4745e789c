#include "play/history/summary.hpp"

#include "play/room/score_table.hpp"
#include "play/table/walkthrough.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

Text course_of(const ScoreSheet& sheet, game::Seat seat) {
  const game::Standings standings = sheet.standings();
  return joined(" · ", {player_name(sheet.players, seat),
                        say("review.place")
                            .with("place", standings.places[index(seat)])
                            .with("count", static_cast<int>(sheet.players.size())),
                        say("sheet.rounds_won").with("count", standings.rounds_won[index(seat)]),
                        say("seat.points").with("count", standings.totals[index(seat)])});
}

std::vector<Text> praise_for(const review::MatchReview& review) {
  const review::Strengths& strengths = review.strengths;
  std::vector<Text> lines;
  if (!strengths.went_out.empty())
    lines.push_back(say("review.went_out").with("count", static_cast<int>(strengths.went_out.size())));
  if (review.tally.taken > 0)
    lines.push_back(say("review.taken").with("taken", review.tally.taken).with("count", review.tally.chances));
  if (const auto& play = strengths.largest_play)
    lines.push_back(say("review.largest").with("count", play->tiles).with("round", play->at.round + 1));
  if (const auto& play = strengths.hardest_play)
    lines.push_back(
        say("review.hardest").with("technique", technique_name(play->hardest)).with("round", play->at.round + 1));
  return lines;
}

}  // namespace

Text chance_words(const review::OwnTurn& turn) {
  if (turn.chance == review::Chance::way_out) return say("replay.could_go_out");
  if (turn.chance == review::Chance::opening) return say("replay.could_open");
  return say(turn.laid.empty() ? "review.unlaid" : "review.unlaid_more")
      .with("count", static_cast<int>(turn.possible.size() - turn.laid.size()));
}

Text cost_words(const review::OwnTurn& turn) {
  return say(turn.chance == review::Chance::way_out ? "review.cost_exact" : "review.cost_stuck")
      .with("points", turn.cost)
      .with("count", static_cast<int>(turn.stuck.size()));
}

Summary summary_of(const ReviewedMatch& match, game::Seat seat, std::optional<game::Seat> own_seat) {
  const ScoreSheet& sheet = match.sheet();
  Summary summary{
      .outcome = match_outcome(sheet, own_seat), .course = course_of(sheet, seat), .note = say("review.working")};
  if (!own_seat) summary.players = player_names(sheet.players).parts;
  const review::MatchReview* review = match.review_of(seat);
  if (review == nullptr) return summary;
  summary.praise = praise_for(*review);
  for (const review::KeyMoment& moment : review->moments) {
    const review::TurnIndex at = moment.turn.at;
    summary.moments.push_back({static_cast<int>(summary.moments.size()), chance_words(moment.turn),
                               say("review.where").with("round", at.round + 1).with("turn", at.turn + 1),
                               cost_words(moment.turn)});
  }
  summary.note = sentences(summary.moments.empty() ? say("review.no_moments") : Text{},
                           played_throughout(sheet.players[index(seat)]) ? Text{} : say("review.not_all_own"));
  return summary;
}

}  // namespace rummi::play
