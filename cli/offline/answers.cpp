#include "offline/answers.hpp"

#include <fmt/format.h>

#include <fmt/ranges.h>
#include <algorithm>
#include <chrono>

#include "game/notation.hpp"
#include "game/opening.hpp"
#include "game/scoring.hpp"
#include "game/words.hpp"
#include "offline/percentile.hpp"
#include "solver/tidy.hpp"

namespace rummi::cli {
namespace {

std::string explain(game::Refusal refusal, const game::Position& position, const game::Sets& draft) {
  const game::TileCounts before = game::tiles_of(position.table);
  const game::TileCounts after = game::tiles_of(draft);
  switch (refusal) {
    case game::Refusal::tile_taken: return game::to_text((before - after).tiles()) + " must stay on the table";
    case game::Refusal::not_your_tile:
      return "the rack does not hold " + game::to_text((after - before - game::TileCounts(position.rack)).tiles());
    case game::Refusal::invalid_set:
      return game::to_text(*std::ranges::find_if_not(
                 draft, [&](const game::Tiles& set) { return game::is_set(set, position.rules.run_end); })) +
             " is neither a group nor a run";
    case game::Refusal::nothing_played: return "no tile came from the rack";
    case game::Refusal::opening_touches_table: return "an opening must leave the table's sets as they are";
    case game::Refusal::opening_too_low:
      return fmt::format("the opening is worth {} and needs {}", game::opening_total(position, draft),
                         position.rules.opening_points);
    case game::Refusal::joker_set_locked:
      return "a set with a joker must stay whole until the joker is replaced from the rack";
    default: return "a freed joker must go into a new set";
  }
}

solver::Goal goal_in(const Json& question) {
  const std::string goal = game::plain_word(text_at(question, "goal", "tiles"));
  if (goal != "tiles" && goal != "points") {
    throw BadQuestion("goal must be tiles or points, not " + game::in_quotes(goal));
  }
  return goal == "tiles" ? solver::Goal::tiles : solver::Goal::points;
}

std::string sheet_row(const std::string& title, const auto& cells) {
  return fmt::format("{:<9}{:>8}", title, fmt::join(cells, ""));
}

}  // namespace

Answer judge(const Json& question) {
  const game::Position position = position_in(question);
  const game::Sets draft = draft_in(question);
  const auto refusal = game::judge(position, draft);
  if (!refusal) return {{{"legal", true}}, "Legal."};
  return {{{"legal", false}, {"reason", name(*refusal)}},
          fmt::format("Not legal ({}): {}.", name(*refusal), explain(*refusal, position, draft)),
          false};
}

Answer score(const Json& question) {
  const game::Rules rules = rules_in(question);
  const std::vector<game::RoundResult> rounds = rounds_in(question);
  const int seats = static_cast<int>(rounds[0].racks.size());
  const game::Standings standings = game::standings(rounds, seats, rules);

  std::vector<std::string> headings(seats);
  for (int seat = 0; seat < seats; ++seat) headings[seat] = fmt::format("Seat {}", seat);
  std::vector<std::string> rows{sheet_row("", headings)};
  Json scores = Json::array();
  for (const game::RoundResult& round : rounds) {
    scores.push_back(round.scores);
    rows.push_back(sheet_row(fmt::format("Round {}", scores.size()), round.scores));
  }
  rows.push_back(sheet_row("Total", standings.totals));
  rows.push_back(sheet_row("Place", standings.places));
  return {{{"scores", scores}, {"totals", standings.totals}, {"places", standings.places}},
          fmt::format("{}", fmt::join(rows, "\n"))};
}

Answer solve(const Json& question) {
  const game::Position position = position_in(question);
  const solver::Goal goal = goal_in(question);
  const auto started = std::chrono::steady_clock::now();
  const solver::Play best = solver::solve(position, goal);
  const std::chrono::duration<double, std::micro> taken = std::chrono::steady_clock::now() - started;

  const solver::Play play = solver::tidy(position, goal, best);
  const bool found = !play.laid.empty();
  const std::string after = game::to_text(play.after);
  const int points = game::rack_worth(play.laid, position.rules);
  std::string words = "There is no play: draw a tile.";
  if (found) {
    words = fmt::format("Lay {} ({} {}, {} points). The table becomes:\n{}", game::to_text(play.laid), play.laid.size(),
                        play.laid.size() == 1 ? "tile" : "tiles", points, after);
  }
  if (!play.exact) words += "\nA better play may exist.";
  return {{{"tiles", play.laid.size()},
           {"points", points},
           {"after", after},
           {"exact", play.exact},
           {"micros", rounded(taken.count(), 1)}},
          words,
          found};
}

}  // namespace rummi::cli
