#include "play/room/score_table.hpp"

#include <algorithm>

#include "play/state/match_me.hpp"
#include "play/words/avatar.hpp"

namespace rummi::play {

void ScoreTable::show(const ScoreSheet& sheet, std::optional<game::Seat> own_seat) {
  if (sheet == sheet_ && own_seat == own_seat_) return;
  const bool same_rounds = sheet.rounds == sheet_.rounds;
  sheet_ = sheet;
  own_seat_ = own_seat;
  choose_round(same_rounds ? chosen_ : static_cast<int>(sheet.rounds.size()) - 1);
}

void ScoreTable::choose_round(int round) {
  chosen_ = std::max(0, std::min(round, static_cast<int>(sheet_.rounds.size()) - 1));
  ++revision_;
}

ScoreStatus ScoreTable::status() const {
  ScoreStatus status{
      .rounds = static_cast<int>(sheet_.rounds.size()),
      .chosen_round = chosen_,
      .round_outcome = round_outcome(sheet_, chosen_, own_seat_),
      .match_outcome = match_outcome(sheet_, own_seat_),
      .winner_words = match_outcome(sheet_, std::nullopt),
      .scoring_note = say(sheet_.rules.scoring == game::Scoring::penalty ? "sheet.lowest_wins" : "sheet.highest_wins"),
      .has_replay = sheet_.rounds_with_turns() > 0};
  if (sheet_.rules.match_winner == game::MatchWinner::rounds)
    status.scoring_note = say("option.match_winner.rounds.sentence");
  const game::Standings standings = sheet_.standings();
  for (int place = 1; place <= std::ssize(sheet_.players); ++place) {
    for (int seat = 0; seat < std::ssize(sheet_.players); ++seat) {
      if (standings.places[seat] == place) status.players.push_back(row_of(seat, standings));
    }
  }
  if (const auto own = std::ranges::find(status.players, true, &ScoreRow::own); own != status.players.end()) {
    status.own_result = joined(
        " · ",
        {say("results.own_place").with("place", own->place).with("count", static_cast<int>(status.players.size())),
         own->won, say("seat.points").with("count", own->total)});
  }
  return status;
}

ScoreRow ScoreTable::row_of(int seat, const game::Standings& standings) const {
  Player player = sheet_.players[seat];
  player.level = present_level(sheet_.players, game::seat_at(seat), sheet_.rounds, sheet_.rules);
  const bool by_rounds = sheet_.rules.match_winner == game::MatchWinner::rounds;
  const Text won = by_rounds ? say("sheet.rounds_won").with("count", standings.rounds_won[seat]) : Text{};
  ScoreRow row{
      .seat = seat,
      .name = player_name(sheet_.players, game::seat_at(seat)),
      .picture = picture_of(sheet_.players, game::seat_at(seat)),
      .colour = colour_of(sheet_.players, game::seat_at(seat)),
      .own = own_seat_ == game::seat_at(seat),
      .note = joined(", ", {won, help_given(player),
                            player.from_round > 0 ? say("sheet.from_round").with("round", player.from_round) : Text{},
                            player.left ? say("sheet.left") : Text{}, other_holders(player)}),
      .place = standings.places[seat],
      .total = standings.totals[seat],
      .won = won};
  for (const game::RoundResult& round : sheet_.rounds) {
    row.scores.push_back(round.scores[seat]);
    row.wins.push_back(round.won_by(game::seat_at(seat)));
  }
  if (!sheet_.rounds.empty()) row.rack = game::TileCounts(sheet_.rounds[chosen_].racks[seat]).tiles();
  row.rack_words = tile_names(row.rack);
  if (const int total = sheet_.rounds.empty() ? 0 : sheet_.rounds[chosen_].total_given(seat); total > 0)
    row.note = joined(", ", {row.note, say("sheet.rack_total").with("count", total)});
  return row;
}

Text round_outcome(const ScoreSheet& sheet, int round, std::optional<game::Seat> own_seat) {
  if (round >= std::ssize(sheet.rounds)) return say("sheet.no_rounds");
  const game::RoundResult& result = sheet.rounds[round];
  SeatSet winners;
  for (const game::Seat seat : result.winners) winners.add(seat);
  const Lineup lineup = lineup_of(round + 1, sheet.players, own_seat);
  const char* id = winners.first() == lineup.own_seat ? "sheet.you_won_round" : "sheet.won_round";
  return say(result.blocked() ? "sheet.blocked" : id)
      .with("round", round + 1)
      .with(result.blocked() ? "names" : "name", player_names(lineup.players, winners));
}

Text match_outcome(const ScoreSheet& sheet, std::optional<game::Seat> own_seat) {
  if (!sheet.room.empty()) return say("history.unfinished");
  if (sheet.abandoned) return say("sheet.abandoned").with("count", static_cast<int>(sheet.rounds.size()));
  const std::vector<int> places = sheet.standings().places;
  SeatSet winners;
  for (std::size_t seat = 0; seat < places.size(); ++seat) {
    if (places[seat] == 1) winners.add(game::seat_at(seat));
  }
  if (winners.size() != 1) return say("sheet.tie").with("names", player_names(sheet.players, winners));
  if (winners.first() == own_seat && !sheet.stood_in) return say("sheet.you_won");
  return say("sheet.won").with("name", player_name(sheet.players, winners.first()));
}

}  // namespace rummi::play
