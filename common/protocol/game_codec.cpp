#include "protocol/game_codec.hpp"

#include <bitset>

#include "game/options.hpp"

namespace rummi::protocol {
namespace {

constexpr std::size_t kSetIds = 256;
constexpr int kMostRounds = 12;
constexpr int kHighestScore = 100'000;

int decode_count(std::uint32_t count, int most) {
  require(count <= static_cast<std::uint32_t>(most), "a count is out of range");
  return static_cast<int>(count);
}

game::Tile decode_tile(std::uint32_t face) {
  const auto tile = game::Tile::from_face(decode_count(face, game::kFaces));
  if (!tile) throw Malformed("there is no such tile");
  return *tile;
}

/// The fields of v1::Rules have the names of the options.
const google::protobuf::FieldDescriptor* field_of(const game::Option& option) {
  return v1::Rules::descriptor()->FindFieldByName(std::string(option.name));
}

std::string option_text(const v1::Rules& rules, const game::Option& option) {
  const auto* fields = v1::Rules::GetReflection();
  switch (option.kind) {
    case game::Option::Kind::number: return std::to_string(fields->GetInt32(rules, field_of(option)));
    case game::Option::Kind::flag: return fields->GetBool(rules, field_of(option)) ? "true" : "false";
    case game::Option::Kind::choice: break;
  }
  return fields->GetString(rules, field_of(option));
}

}  // namespace

void require(bool condition, const char* what) {
  if (!condition) throw Malformed(what);
}

std::string encode(game::TileSpan tiles) {
  std::string bytes;
  for (const game::Tile tile : tiles) bytes.push_back(static_cast<char>(tile.face()));
  return bytes;
}

game::Tiles decode_tiles(const std::string& bytes) {
  require(bytes.size() <= game::kMostTiles, "there are too many tiles");
  game::Tiles tiles;
  tiles.reserve(bytes.size());
  for (const char byte : bytes) tiles.push_back(decode_tile(static_cast<unsigned char>(byte)));
  return tiles;
}

game::Seat decode_seat(std::uint32_t seat, int seats) {
  require(seat < static_cast<std::uint32_t>(seats), "there is no such seat");
  return game::seat_at(seat);
}

v1::Rules encode(const game::Rules& rules) {
  v1::Rules message;
  message.set_preset(std::string(name(rules.preset)));
  const auto* fields = v1::Rules::GetReflection();
  for (const game::Option& option : game::options()) {
    switch (option.kind) {
      case game::Option::Kind::number: fields->SetInt32(&message, field_of(option), option.get(rules)); break;
      case game::Option::Kind::flag: fields->SetBool(&message, field_of(option), option.get(rules) != 0); break;
      case game::Option::Kind::choice: fields->SetString(&message, field_of(option), option.text(rules)); break;
    }
  }
  return message;
}

game::Rules decode(const v1::Rules& rules) {
  const auto preset = rules.preset().empty() ? game::Preset::family : game::preset_named(rules.preset());
  if (!preset) throw Malformed("there is no such preset");
  game::Rules decoded = game::rules_of(*preset);
  for (const game::Option& option : game::options()) {
    if (!v1::Rules::GetReflection()->HasField(rules, field_of(option))) continue;
    const auto changed = game::with_option(decoded, option.name, option_text(rules, option));
    if (!changed) throw Malformed(changed.error());
    decoded = *changed;
  }
  return decoded;
}

Repeated<v1::TableSet> encode(const game::TableChange& change) {
  Repeated<v1::TableSet> sets;
  for (const game::TableSet& set : change.sets) {
    v1::TableSet& message = *sets.Add();
    message.set_id(static_cast<std::uint32_t>(set.id));
    message.set_tiles(encode(set.tiles));
  }
  return sets;
}

game::TableChange decode(const Repeated<v1::TableSet>& sets) {
  game::TableChange change;
  std::bitset<kSetIds> named;
  std::size_t tiles = 0;
  for (const v1::TableSet& set : sets) {
    require(set.id() < kSetIds && !named[set.id()], "a set's id is too high, or used twice");
    named[set.id()] = true;
    tiles += set.tiles().size();
    require(tiles <= game::kMostTiles, "there are too many tiles");
    change.sets.push_back({static_cast<game::SetId>(set.id()), decode_tiles(set.tiles())});
  }
  return change;
}

Repeated<v1::TurnedUp> encode(const std::vector<game::TurnedUp>& turned_up) {
  Repeated<v1::TurnedUp> messages;
  for (const game::TurnedUp& shown : turned_up) {
    v1::TurnedUp& message = *messages.Add();
    message.set_seat(index(shown.seat));
    message.set_tile(shown.tile.face());
  }
  return messages;
}

std::vector<game::TurnedUp> decode(const Repeated<v1::TurnedUp>& turned_up, int seats) {
  require(turned_up.size() <= game::kMostTiles, "there are too many tiles");
  std::vector<game::TurnedUp> decoded;
  for (const v1::TurnedUp& shown : turned_up) {
    decoded.push_back({decode_seat(shown.seat(), seats), decode_tile(shown.tile())});
  }
  return decoded;
}

v1::Turn encode(const game::TurnView& seen) {
  v1::Turn message;
  message.set_seat(index(seen.turn.seat));
  message.set_ending(static_cast<v1::Ending>(seen.turn.ending));
  *message.mutable_sets() = encode(seen.turn.change);
  message.set_drawn(seen.turn.drawn);
  message.set_drawn_tiles(encode(seen.drawn));
  return message;
}

game::TurnView decode(const v1::Turn& turn, int seats) {
  require(v1::Ending_IsValid(turn.ending()), "there is no such way to end a turn");
  return {{decode_seat(turn.seat(), seats), static_cast<game::Ending>(turn.ending()), decode(turn.sets()),
           decode_count(turn.drawn(), game::kMostTiles)},
          decode_tiles(turn.drawn_tiles())};
}

v1::RoundView encode(const game::RoundView& round) {
  v1::RoundView message;
  message.set_number(round.number);
  message.set_starter(index(round.starter));
  *message.mutable_turned_up() = encode(round.turned_up);
  *message.mutable_table() = encode(game::TableChange{round.table});
  for (const bool opened : round.opened) message.add_opened(opened);
  message.set_mover(index(round.mover));
  message.set_idle_turns(round.idle_turns);
  message.set_rack(encode(round.rack));
  for (const int size : round.rack_sizes) message.add_rack_sizes(size);
  message.set_pool_size(round.pool_size);
  return message;
}

game::RoundView decode(const v1::RoundView& round, int seats) {
  require(round.opened_size() == seats && round.rack_sizes_size() == seats, "a round is not for this many seats");
  require(round.number() >= 1, "rounds count from 1");
  game::RoundView view;
  view.number = decode_count(round.number(), kMostRounds);
  view.starter = decode_seat(round.starter(), seats);
  view.turned_up = decode(round.turned_up(), seats);
  view.table = game::changed({}, decode(round.table()));
  view.opened.assign(round.opened().begin(), round.opened().end());
  view.mover = decode_seat(round.mover(), seats);
  view.idle_turns = decode_count(round.idle_turns(), seats);
  view.rack = decode_tiles(round.rack());
  for (const std::uint32_t size : round.rack_sizes()) view.rack_sizes.push_back(decode_count(size, game::kMostTiles));
  view.pool_size = decode_count(round.pool_size(), game::kMostTiles);
  require(view.could_be_real(), "a round's tiles do not add up");
  return view;
}

v1::RoundResult encode(const game::RoundResult& result) {
  v1::RoundResult message;
  for (const game::Tiles& rack : result.racks) message.add_racks(encode(rack));
  for (const int score : result.scores) message.add_scores(score);
  for (const game::Seat winner : result.winners) message.add_winners(index(winner));
  return message;
}

game::RoundResult decode(const v1::RoundResult& result, int seats) {
  require(result.racks_size() == seats && result.scores_size() == seats, "a result is not for this many seats");
  require(result.winners_size() >= 1 && result.winners_size() <= seats, "a round has no winner, or too many");
  game::RoundResult decoded;
  for (const std::string& rack : result.racks()) decoded.racks.push_back(decode_tiles(rack));
  for (const int score : result.scores()) {
    require(score > -kHighestScore && score < kHighestScore, "a score is out of range");
    decoded.scores.push_back(score);
  }
  for (const std::uint32_t winner : result.winners()) decoded.winners.push_back(decode_seat(winner, seats));
  return decoded;
}

v1::MatchView encode(const game::MatchView& match) {
  v1::MatchView message;
  message.set_turn(count(match.turn));
  *message.mutable_round() = encode(match.round);
  for (const game::RoundResult& result : match.results) *message.add_results() = encode(result);
  return message;
}

game::MatchView decode(const v1::MatchView& match, int seats) {
  game::MatchView view{game::TurnNumber{match.turn()}, decode(match.round(), seats), {}};
  const int unfinished = view.round.number - match.results_size();
  require(unfinished == 0 || unfinished == 1, "the results do not lead up to this round");
  for (const v1::RoundResult& result : match.results()) view.results.push_back(decode(result, seats));
  return view;
}

}  // namespace rummi::protocol
