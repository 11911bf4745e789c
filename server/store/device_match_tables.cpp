#include "store/device_match_tables.hpp"

#include <algorithm>

#include "protocol/checks.hpp"
#include "protocol/codec.hpp"
#include "protocol/journal.hpp"
#include "protocol/protocol.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"
#include "referee/own_match.hpp"
#include "store/standings_tables.hpp"

namespace rummi::store {
namespace {

/// It passes all that `rummi-cli verify` will ask of it, and its players have nothing but what such a match can give.
play::PastMatch checked(const std::string& bytes, const play::Player& sender) {
  v1::KeptMatch message;
  protocol::require(protocol::parse(bytes, message), "it is not a match");
  play::PastMatch past = protocol::decode(message);
  play::ScoreSheet& summary = past.summary;
  protocol::require(past.rounds.size() == summary.rounds.size() && !summary.abandoned && !summary.rules.over_days(),
                    "it is not finished");
  summary.origin = play::Origin::device;
  for (play::Player& player : summary.players)
    player = player.computer ? play::Player{.computer = true, .level = player.level, .match_me = player.match_me}
                             : play::Player{.name = sender.name, .hints = player.hints, .look = sender.look};
  for (const play::PastRound& round : past.rounds) {
    for (const game::Turn& turn : round.turns) protocol::check(turn, static_cast<int>(summary.players.size()));
  }
  return records::read_record(records::record_json(past));
}

bool is_past_quota(Database& database, const players::SentMatch& sent) {
  const auto since = [&](std::int64_t time) {
    return database.integer("SELECT count(*) FROM device_matches WHERE player_id = ? AND kept_at > ?", sent.player,
                            time);
  };
  return since(sent.time - referee::kDaySeconds) >= sent.limits.per_player_and_day ||
         since(0) >= sent.limits.per_player ||
         database.integer("SELECT count(*) FROM device_matches") >= sent.limits.in_all;
}

}  // namespace

Result<DeviceMatch, ErrorCode> replay_device_match(Database& database, const players::SentMatch& sent) {
  Rows own = database.query("SELECT name, picture, colour FROM players WHERE id = ? AND NOT erased", sent.player);
  if (!own.next()) return ErrorCode::no_solo;
  try {
    const play::PastMatch past = checked(sent.bytes, {.name = own.text(0), .look = {own.count(1), own.count(2)}});
    const auto state = referee::state_of({past});
    if (!state || state->record().people().size() != 1) return ErrorCode::bad_match;
    referee::MatchSheet sheet = state->sheet(referee::MatchSheet::Outcome::finished);
    sheet.members[index(state->record().people().first())].id = sent.player;
    const std::int64_t ended = std::min(past.summary.ended_at, sent.time);
    return DeviceMatch{{sheet, play::Origin::device, std::min(past.summary.started_at, ended), ended}, past.rounds};
  } catch (const protocol::Malformed&) {
    return ErrorCode::bad_match;
  }
}

Result<MatchId, ErrorCode> save_device_match(Database& database, const players::SentMatch& sent, DeviceMatch match) {
  referee::MatchSheet& sheet = match.heading.sheet;
  const MatchId own_id = std::exchange(sheet.id, new_match_id(sent.time, sent.random_bits));
  if (const auto kept = database.integer("SELECT match_id FROM device_matches WHERE player_id = ? AND own_id = ?",
                                         sent.player, own_id))
    return MatchId{*kept};
  // They may have had their name removed while it was replayed.
  if (database.integer("SELECT erased FROM players WHERE id = ?", sent.player) != 0) return ErrorCode::no_solo;
  if (is_past_quota(database, sent)) return ErrorCode::too_many_matches;
  add_to_standings(database, sheet, import_match(database, match.heading), false);
  int position = 0;
  const auto append = [&](const game::Event& event) {
    database.run("INSERT INTO journal VALUES (?, ?, ?)", sheet.id, position++,
                 Blob{protocol::encode_entry(event, CommandKey::none).SerializeAsString()});
  };
  for (const play::PastRound& round : match.rounds) {
    append(round.deal);
    std::ranges::for_each(round.turns, append);
  }
  database.run("INSERT INTO device_matches VALUES (?, ?, ?, ?)", sent.player, own_id, sheet.id, sent.time);
  return sheet.id;
}

}  // namespace rummi::store
