#include "offline/question.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/notation.hpp"
#include "game/options.hpp"
#include "game/set.hpp"
#include "game/typed_tiles.hpp"
#include "game/words.hpp"

namespace rummi::cli {
namespace {

const Json* member(const Json& question, const std::string& key) {
  const auto found = question.find(key);
  return found == question.end() || found->is_null() ? nullptr : &*found;
}

template <class Value>
Value checked(Result<Value, std::string> read, const std::string& where) {
  if (!read) throw BadQuestion(where + ": " + read.error());
  return *std::move(read);
}

/// 4, true and "4" alike, as the word that an option takes.
std::string word_of(const Json& value) {
  if (value.is_structured()) return value.type_name();
  if (value.is_number_float()) return fmt::format("{}", value.get<double>());
  return value.is_string() ? value.get<std::string>() : value.dump();
}

bool opened_in(const Json& question) {
  const Json* opened = member(question, "opened");
  const std::string word = opened == nullptr ? "true" : game::plain_word(word_of(*opened));
  if (word != "true" && word != "false")
    throw BadQuestion("opened must be true or false, not " + game::in_quotes(word));
  return word == "true";
}

void check_copies(const game::TileCounts& tiles, const std::string& where) {
  const game::TileCounts box(game::all_tiles(game::kMostSeats));
  const game::Tiles extra = (tiles - box).tiles();
  if (extra.empty()) return;
  throw BadQuestion(where + " hold " + std::to_string(tiles[extra[0]]) + " of " + game::to_text(extra[0]) +
                    ", and the largest game has " + std::to_string(box[extra[0]]));
}

std::vector<game::Tiles> round_racks(const Json& round, const std::string& where) {
  if (!round.is_array() || round.size() < game::kFewestSeats || round.size() > game::kMostSeats) {
    throw BadQuestion(where + " must be a list of 2 to 6 racks");
  }
  std::vector<game::Tiles> racks;
  for (const Json& rack : round) {
    const std::string seat = where + ", seat " + std::to_string(racks.size());
    if (!rack.is_string()) throw BadQuestion(seat + R"(: a rack must be text, such as "R5 J" or "")");
    racks.push_back(checked(game::read_tiles(rack.get<std::string>()), seat));
  }
  if (std::ranges::count_if(racks, &game::Tiles::empty) > 1) {
    throw BadQuestion(where + " has more than one empty rack, and only one player can go out");
  }
  return racks;
}

}  // namespace

std::string text_at(const Json& question, const std::string& key, const char* fallback) {
  const Json* value = member(question, key);
  if (value == nullptr && fallback != nullptr) return fallback;
  if (value == nullptr) throw BadQuestion(key + " is missing");
  if (!value->is_string()) throw BadQuestion(key + " must be text, not a JSON " + value->type_name());
  return value->get<std::string>();
}

game::Rules rules_in(const Json& question) {
  const std::string named = text_at(question, "rules", "family");
  const auto preset = game::preset_named(named);
  if (!preset) throw BadQuestion("rules must be family, boxed or modern, not " + game::in_quotes(named));
  game::Rules rules = game::rules_of(*preset);
  if (const Json* options = member(question, "options")) {
    if (!options->is_object()) throw BadQuestion(R"(options must be an object, such as {"opening_points": 25})");
    for (const auto& [option, value] : options->items()) {
      rules = checked(game::with_option(rules, option, word_of(value)), "options");
    }
  }
  return rules;
}

game::Position position_in(const Json& question) {
  game::Position position{rules_in(question), opened_in(question)};
  position.table = checked(game::read_sets(text_at(question, "table", "")), "table");
  position.rack = checked(game::read_tiles(text_at(question, "rack")), "rack");
  check_copies(game::tiles_of(position.table) + game::TileCounts(position.rack), "the table and the rack");
  for (const game::Tiles& set : position.table) {
    if (!game::is_set(set, position.rules.run_end))
      throw BadQuestion("table: " + game::to_text(set) + " is neither a group nor a run");
  }
  return position;
}

game::Sets draft_in(const Json& question) { return checked(game::read_sets(text_at(question, "after")), "after"); }

std::vector<std::vector<game::Tiles>> racks_in(const Json& question) {
  const Json* rounds = member(question, "racks");
  if (rounds == nullptr) throw BadQuestion("racks is missing");
  if (!rounds->is_array() || rounds->empty()) throw BadQuestion("racks must be a list of one or more rounds");
  std::vector<std::vector<game::Tiles>> racks;
  for (const Json& round : *rounds) {
    const std::string where = "racks: round " + std::to_string(racks.size() + 1);
    racks.push_back(round_racks(round, where));
    if (racks.back().size() != racks.front().size()) throw BadQuestion(where + " has not as many seats as round 1");
  }
  return racks;
}

}  // namespace rummi::cli
