#include "records/record_reader.hpp"

#include <google/protobuf/util/json_util.h>
#include <google/protobuf/util/time_util.h>

#include <algorithm>
#include <charconv>
#include <istream>

#include "game/notation.hpp"
#include "game/typed_tiles.hpp"
#include "game/view.hpp"
#include "game/words.hpp"
#include "protocol/journal.hpp"
#include "records/record.hpp"
#include "rummi/v1/record.pb.h"
#include "solver/solve.hpp"

namespace rummi::records {
namespace {

using Cause = play::RecordFault;

void require_readable(bool condition, Cause cause, const char* words) {
  if (!condition) throw UnreadableRecord(cause, words);
}

/// Runs `read`, and puts `where` before the cause if it fails.
void reading(const std::string& where, const auto& read) {
  try {
    read();
  } catch (const protocol::Malformed& cause) {
    throw protocol::Malformed(where + ": " + cause.what());
  }
}

std::string tile_bytes(const std::string& text) {
  const auto tiles = game::read_tiles(text);
  if (!tiles) throw protocol::Malformed(tiles.error());
  return protocol::encode(*tiles);
}

std::string from_hex(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); at += 2) {
    const std::string pair(text.substr(at, 2));
    unsigned char value = 0;
    protocol::require(std::from_chars(pair.data(), pair.data() + pair.size(), value, 16).ptr - pair.data() == 2,
                      "a salt or a seal is not hexadecimal");
    bytes.push_back(static_cast<char>(value));
  }
  return bytes;
}

std::int64_t unix_seconds(std::string text) {
  std::ranges::replace(text, ' ', 'T');
  google::protobuf::Timestamp time;
  protocol::require(google::protobuf::util::TimeUtil::FromString(text, &time),
                    "a date is not like 2026-12-25T18:30:00Z");
  return time.seconds();
}

game::Deal deal_of(const v1::MatchRecord::Round& round) {
  v1::Deal deal;
  deal.set_order(tile_bytes(round.order()));
  deal.set_lead(round.lead());
  deal.set_starter(round.starter());
  deal.set_salt(from_hex(round.salt()));
  for (const v1::MatchRecord::Shown& shown : round.turned_up()) {
    const std::string tile = tile_bytes(shown.tile());
    protocol::require(tile.size() == 1, "a tile that is turned up must be one tile");
    v1::TurnedUp& turned = *deal.add_turned_up();
    turned.set_seat(shown.seat());
    turned.set_tile(static_cast<unsigned char>(tile[0]));
  }
  return protocol::decode(deal);
}

game::Turn turn_of(const v1::MatchRecord::PlayedTurn& played) {
  v1::Turn turn;
  turn.set_seat(played.seat());
  turn.set_ending(static_cast<v1::Ending>(std::ranges::find(play::kEndingWords, game::plain_word(played.ending())) -
                                          play::kEndingWords.begin()));
  turn.set_drawn(played.drawn());
  turn.set_automatic(played.automatic());
  for (const v1::MatchRecord::ChangedSet& changed : played.sets()) {
    v1::TableSet& set = *turn.add_sets();
    set.set_id(changed.id());
    set.set_tiles(tile_bytes(changed.tiles()));
  }
  return protocol::decode(turn).turn;
}

void require_same(const char* what, const auto& written, const std::vector<int>& right) {
  protocol::require(std::ssize(written) == std::ssize(right), "there is not one figure for each seat");
  for (int seat = 0; seat < std::ssize(right); ++seat) {
    if (std::cmp_equal(written[seat], right[seat])) continue;
    throw protocol::Malformed(std::string("the ") + what + " of seat " + std::to_string(seat) + " is " +
                              std::to_string(written[seat]) + ", and should be " + std::to_string(right[seat]));
  }
}

void replay_turn(game::Match& match, const game::Turn& turn) {
  const game::Seat mover = match.round.mover;
  protocol::require(
      !turn.automatic ||
          solver::solve(game::position_of(match.rules, game::view_of(match, mover).round, mover), solver::Goal::tiles)
              .laid.empty(),
      "it is automatic, although there was a legal play");
  protocol::replay(match, turn);
}

play::PastRound replay_round(const v1::MatchRecord::Round& round, game::Match& match) {
  play::PastRound played;
  const std::string where = "round " + std::to_string(match.round.number + 1);
  reading(where + ", the deal", [&] {
    const bool lead_moves_on =
        match.round.number == 0 || game::seat_at(round.lead()) == next(match.round.lead, match.seats);
    protocol::replay(match, played.deal = deal_of(round));
    protocol::require(lead_moves_on && game::starter_fits(played.deal, match.rules, match.seats),
                      "its starter is not chosen by the rules");
    protocol::require(protocol::seal_of({played.deal.order, played.deal.salt}) == from_hex(round.seal()),
                      "its order does not match its seal");
  });
  for (int turn = 0; turn < round.turns_size(); ++turn) {
    reading(where + ", turn " + std::to_string(turn + 1),
            [&] { replay_turn(match, played.turns.emplace_back(turn_of(round.turns(turn)))); });
  }
  reading(where, [&] {
    protocol::require(!match.in_play(), "its turns stop before it has ended");
    protocol::require(round.racks_size() == match.seats, "there is not one rack for each seat");
    for (int seat = 0; seat < match.seats; ++seat) {
      const game::TileCounts written(protocol::decode_tiles(tile_bytes(round.racks(seat))));
      if (written == game::TileCounts(match.round.racks[seat])) continue;
      throw protocol::Malformed("the rack of seat " + std::to_string(seat) + " should be " +
                                game::to_text(match.round.racks[seat]));
    }
    require_same("score", round.scores(), match.results.back().scores);
  });
  return played;
}

game::RoundResult rescored(const v1::MatchRecord::Round& round, const play::ScoreSheet& summary) {
  game::RoundResult given;
  reading("round " + std::to_string(summary.rounds.size() + 1), [&] {
    protocol::require(round.racks_size() == std::ssize(summary.players), "there is not one rack for each seat");
    for (const std::string& rack : round.racks())
      protocol::require(game::add_rack(given, rack), "a rack is neither tiles nor a total");
    protocol::require(!game::fault_in(given), "no round could end with its racks");
    given = game::score_round(given.racks, summary.rules, given.worths);
    require_same("score", round.scores(), given.scores);
  });
  return given;
}

v1::MatchRecord parse_record(const std::string& json) {
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  v1::MatchRecord record;
  const auto status = google::protobuf::util::JsonStringToMessage(json, &record, options);
  if (!status.ok()) {
    const std::string cause(status.message());
    throw UnreadableRecord(Cause::not_a_record, "it is not a match record: " +
                                                    cause.substr(0, std::min<std::size_t>(cause.find('\n'), 200)));
  }
  require_readable(record.version() > 0, Cause::not_a_record, "it is not a match record: it has no version");
  require_readable(record.version() <= play::kRecordVersion, Cause::too_new, "it is from a newer version of Rummi");
  return record;
}

}  // namespace

std::optional<std::string> next_record_text(std::istream& file) {
  auto text = play::next_record_text([&] { return file.get(); });
  if (!text) throw UnreadableRecord(text.error().fault, text.error().words);
  return text->empty() ? std::nullopt : std::optional(*std::move(text));
}

play::PastMatch read_record(const std::string& json) {
  const v1::MatchRecord record = parse_record(json);
  v1::MatchSummary heading;
  heading.set_id(record.id());
  heading.set_started_at(unix_seconds(record.started_at()));
  heading.set_ended_at(unix_seconds(record.ended_at()));
  *heading.mutable_rules() = record.rules();
  *heading.mutable_players() = record.players();
  heading.set_abandoned(record.abandoned());
  if (record.has_origin())
    heading.set_origin(static_cast<v1::Origin>(
        std::ranges::find(play::kOriginWords, game::plain_word(record.origin())) - play::kOriginWords.begin()));

  if (heading.origin() == v1::ORIGIN_REAL_TILES) heading.mutable_sheet()->set_entered_by(record.entered_by());
  play::PastMatch read{protocol::decode(heading), {}};
  game::Match match{read.summary.rules, record.players_size()};
  for (const v1::MatchRecord::Round& round : record.rounds()) {
    if (!heading.has_sheet()) read.rounds.push_back(replay_round(round, match));
    read.summary.rounds.push_back(heading.has_sheet() ? rescored(round, read.summary) : match.results.back());
  }
  const auto missing = read.summary.rules.rounds - std::ssize(read.summary.rounds);
  protocol::require(record.abandoned() ? missing > 0 : missing == 0, "its rounds are not as many as its rules say");
  require_same("total", record.totals(), read.summary.standings().totals);
  require_same("place", record.places(), read.summary.standings().places);
  return read;
}

}  // namespace rummi::records
