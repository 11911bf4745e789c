#include "records/sheet_csv.hpp"

#include "play/state/match_me.hpp"
#include "play/words/wording.hpp"
#include "records/record.hpp"

namespace rummi::records {
namespace {

std::string csv_line(std::initializer_list<std::string> cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) line += cell + separator;
  line.back() = '\r';
  return line + '\n';
}

std::string plain_name(const play::Player& player) {
  return player.computer ? "Computer" : player.nameless ? "Former player" : player.name;
}

std::string name_at_table(const play::Players& players, game::Seat seat) {
  const play::Text shown = play::player_name(players, seat);
  return shown.kind == play::Text::Kind::literal ? shown.value : plain_name(players[index(seat)]);
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

std::string csv_header(char separator) {
  return csv_line({"\uFEFFmatch", "ended_at", "rules", "scoring", "round", "seat", "player", "rack", "score", "total",
                   "place", "house_rules", "name", "level", "abandoned", "won", "origin", "entered_by"},
                  separator);
}

std::string csv_rows(const play::ScoreSheet& sheet, char separator) {
  const game::Standings standings = sheet.standings();
  std::string rows;
  for (std::size_t round = 0; round < sheet.rounds.size(); ++round) {
    const game::RoundResult& result = sheet.rounds[round];
    const play::Lineup lineup = play::lineup_of(static_cast<int>(round) + 1, sheet.players, std::nullopt);
    for (std::size_t seat = 0; seat < sheet.players.size(); ++seat) {
      const play::Player& player = sheet.players[seat];
      const game::Level level =
          play::present_level(sheet.players, game::seat_at(seat), std::span(sheet.rounds).first(round), sheet.rules);
      // An id of digits alone would be read as a number and rounded.
      rows += csv_line(
          {"#" + sheet.id, utc_text(sheet.ended_at), std::string(name(sheet.rules.preset)),
           sheet.rules.scoring == game::Scoring::penalty ? "penalty" : "zero_sum", std::to_string(round + 1),
           std::to_string(seat), csv_text(plain_name(player)), game::rack_text(result, static_cast<int>(seat)),
           std::to_string(result.scores[seat]), std::to_string(standings.totals[seat]),
           std::to_string(standings.places[seat]), sheet.rules == game::rules_of(sheet.rules.preset) ? "false" : "true",
           csv_text(name_at_table(lineup.players, game::seat_at(seat))),
           player.computer ? std::string(name(level)) : "", sheet.abandoned ? "true" : "false",
           !sheet.abandoned && standings.places[seat] == 1 ? "true" : "false",
           std::string(play::kOriginWords[static_cast<std::size_t>(sheet.origin)]),
           sheet.sheet ? csv_text(sheet.sheet->entered_by) : ""},
          separator);
    }
  }
  return rows;
}

}  // namespace rummi::records
