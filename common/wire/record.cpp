#include "wire/record.hpp"

#include <google/protobuf/util/json_util.h>
#include <google/protobuf/util/time_util.h>

#include <utility>

#include "game/notation.hpp"
#include "rummi/v1/record.pb.h"
#include "wire/journal.hpp"

namespace rummi::wire {
namespace {

std::string utc_text(std::int64_t seconds) {
  using google::protobuf::util::TimeUtil;
  return TimeUtil::ToString(TimeUtil::SecondsToTimestamp(seconds));
}

void add_deal(v1::MatchRecord::Round& round, const game::Deal& deal) {
  round.set_order(game::to_text(deal.order));
  round.set_lead(index(deal.lead));
  round.set_starter(index(deal.starter));
  round.set_salt(to_hex(encode(deal.salt)));
  round.set_seal(to_hex(seal_of({deal.order, deal.salt})));
  for (const game::TurnedUp& turned : deal.turned_up) {
    auto& shown = *round.add_turned_up();
    shown.set_seat(index(turned.seat));
    shown.set_tile(game::to_text(turned.tile));
  }
}

void add_turn(v1::MatchRecord::Round& round, const game::Turn& turn) {
  auto& played = *round.add_turns();
  played.set_seat(index(turn.seat));
  played.set_ending(std::string(kEndingWords[static_cast<std::size_t>(turn.ending)]));
  for (const game::TableSet& set : turn.change.sets) {
    auto& changed = *played.add_sets();
    changed.set_id(static_cast<std::uint32_t>(set.id));
    changed.set_tiles(game::to_text(set.tiles));
  }
  played.set_drawn(turn.drawn);
}

void add_round(v1::MatchRecord::Round& round, const PastRound& played, const game::RoundResult& result) {
  add_deal(round, played.deal);
  for (const game::Turn& turn : played.turns) add_turn(round, turn);
  for (const game::Tiles& rack : result.racks) round.add_racks(game::to_text(rack));
  for (const int score : result.scores) round.add_scores(score);
}

std::string csv_line(std::initializer_list<std::string> cells, char separator) {
  std::string line;
  for (const std::string& cell : cells) line += cell + separator;
  line.back() = '\r';
  return line + '\n';
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first.
std::string csv_text(std::string_view text) {
  std::string cell = text.find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return cell + '"';
}

}  // namespace

std::string record_json(const PastMatch& match) {
  const ScoreSheet& sheet = match.sheet;
  v1::MatchRecord record;
  record.set_version(kRecordVersion);
  record.set_id(sheet.id);
  record.set_started_at(utc_text(sheet.started_at));
  record.set_ended_at(utc_text(sheet.ended_at));
  *record.mutable_rules() = encode(sheet.rules);
  for (const Player& player : sheet.players) *record.add_players() = encode(player);
  for (std::size_t round = 0; round < match.rounds.size(); ++round) {
    add_round(*record.add_rounds(), match.rounds[round], sheet.rounds[round]);
  }
  const game::Standings standings = sheet.standings();
  for (const int total : standings.totals) record.add_totals(total);
  for (const int place : standings.places) record.add_places(place);
  record.set_abandoned(sheet.abandoned);

  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
#if GOOGLE_PROTOBUF_VERSION < 5026000
  options.always_print_primitive_fields = true;
#else
  options.always_print_fields_with_no_presence = true;
#endif
  std::string json;
  require(google::protobuf::util::MessageToJsonString(record, &json, options).ok(), "the record is not valid text");
  return json;
}

std::string csv_header(char separator) {
  return csv_line(
      {"\uFEFFmatch", "ended_at", "rules", "scoring", "round", "seat", "player", "rack", "score", "total", "place"},
      separator);
}

std::string csv_rows(const ScoreSheet& sheet, char separator) {
  const game::Standings standings = sheet.standings();
  std::string rows;
  for (std::size_t round = 0; round < sheet.rounds.size(); ++round) {
    const game::RoundResult& result = sheet.rounds[round];
    for (std::size_t seat = 0; seat < sheet.players.size(); ++seat) {
      const Player& player = sheet.players[seat];
      const std::string who = player.computer ? "Computer" : player.nameless ? "Former player" : player.name;
      // An id of digits alone would be read as a number and rounded.
      rows += csv_line(
          {"#" + sheet.id, utc_text(sheet.ended_at), std::string(name(sheet.rules.preset)),
           sheet.rules.scoring == game::Scoring::penalty ? "penalty" : "zero_sum", std::to_string(round + 1),
           std::to_string(seat), csv_text(who), game::to_text(result.racks[seat]), std::to_string(result.scores[seat]),
           std::to_string(standings.totals[seat]), std::to_string(standings.places[seat])},
          separator);
    }
  }
  return rows;
}

}  // namespace rummi::wire
