#include "records/record.hpp"

#include <google/protobuf/util/json_util.h>

#include <google/protobuf/util/time_util.h>

#include <utility>

#include "game/notation.hpp"
#include "game/words.hpp"
#include "protocol/journal.hpp"
#include "rummi/v1/record.pb.h"

namespace rummi::records {
namespace {

void add_deal(v1::MatchRecord::Round& round, const game::Deal& deal) {
  round.set_order(game::to_text(deal.order));
  round.set_lead(index(deal.lead));
  round.set_starter(index(deal.starter));
  round.set_salt(game::to_hex(std::string(deal.salt.begin(), deal.salt.end())));
  round.set_seal(game::to_hex(protocol::seal_of({deal.order, deal.salt})));
  for (const game::TurnedUp& turned : deal.turned_up) {
    auto& shown = *round.add_turned_up();
    shown.set_seat(index(turned.seat));
    shown.set_tile(game::to_text(turned.tile));
  }
}

void add_turn(v1::MatchRecord::Round& round, const game::Turn& turn) {
  auto& played = *round.add_turns();
  played.set_seat(index(turn.seat));
  played.set_ending(std::string(play::kEndingWords[static_cast<std::size_t>(turn.ending)]));
  for (const game::TableSet& set : turn.change.sets) {
    auto& changed = *played.add_sets();
    changed.set_id(static_cast<std::uint32_t>(set.id));
    changed.set_tiles(game::to_text(set.tiles));
  }
  played.set_drawn(turn.drawn);
  if (turn.automatic) played.set_automatic(true);
}

void add_play(v1::MatchRecord::Round& round, const play::PastRound& played) {
  add_deal(round, played.deal);
  for (const game::Turn& turn : played.turns) add_turn(round, turn);
}

void add_result(v1::MatchRecord::Round& round, const game::RoundResult& result) {
  for (int seat = 0; seat < std::ssize(result.racks); ++seat) round.add_racks(game::rack_text(result, seat));
  for (const int score : result.scores) round.add_scores(score);
}

}  // namespace

std::string utc_text(std::int64_t seconds) {
  using google::protobuf::util::TimeUtil;
  return TimeUtil::ToString(TimeUtil::SecondsToTimestamp(seconds));
}

std::string record_json(const play::PastMatch& match) {
  const play::ScoreSheet& sheet = match.summary;
  v1::MatchRecord record;
  record.set_version(play::kRecordVersion);
  record.set_id(sheet.id);
  record.set_started_at(utc_text(sheet.started_at));
  record.set_ended_at(utc_text(sheet.ended_at));
  *record.mutable_rules() = protocol::encode(sheet.rules);
  for (const play::Player& player : sheet.players) *record.add_players() = protocol::encode(player);
  for (std::size_t at = 0; at < (sheet.sheet ? sheet.rounds.size() : match.rounds.size()); ++at) {
    v1::MatchRecord::Round& round = *record.add_rounds();
    if (!sheet.sheet) add_play(round, match.rounds[at]);
    add_result(round, sheet.rounds[at]);
  }
  if (sheet.sheet) record.set_entered_by(sheet.sheet->entered_by);
  const game::Standings standings = sheet.standings();
  for (const int total : standings.totals) record.add_totals(total);
  for (const int place : standings.places) record.add_places(place);
  record.set_abandoned(sheet.abandoned);
  if (sheet.origin != play::Origin::server)
    record.set_origin(std::string(play::kOriginWords[static_cast<std::size_t>(sheet.origin)]));

  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
#if GOOGLE_PROTOBUF_VERSION < 5026000
  options.always_print_primitive_fields = true;
#else
  options.always_print_fields_with_no_presence = true;
#endif
  std::string json;
  protocol::require(google::protobuf::util::MessageToJsonString(record, &json, options).ok(),
                    "the record is not valid text");
  return json;
}

}  // namespace rummi::records
