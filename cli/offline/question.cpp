#include "offline/question.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "game/notation.hpp"
#include "game/options.hpp"
#include "game/set.hpp"
#include "game/typed_tiles.hpp"
#include "game/words.hpp"
#include "offline/tile_words.hpp"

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

/// Nothing unless the rack is a bare number.
std::optional<int> total_in(const Json& rack, const std::string& where) {
  const std::string word = game::plain_word(word_of(rack));
  if (!rack.is_number() &&
      (word.empty() || word.find_first_not_of("+-.0123456789") != std::string::npos || word == "-"))
    return std::nullopt;
  const auto total = game::whole_number(word);
  if (!total || *total < 0 || *total > game::kHighestWorth)
    throw BadQuestion(fmt::format("{}: a rack's total must be a whole number from 0 to {}, not {}", where,
                                  game::kHighestWorth, game::in_quotes(word)));
  return total;
}

game::RoundResult scored_round(const Json& round, const game::Rules& rules, const std::string& where) {
  if (!round.is_array() || round.size() < game::kFewestSeats || round.size() > game::kMostSeats) {
    throw BadQuestion(where + " must be a list of 2 to 6 racks");
  }
  game::RoundResult given;
  for (const Json& rack : round) {
    const std::string seat = where + ", seat " + std::to_string(given.racks.size());
    const auto total = total_in(rack, seat);
    if (!total && !rack.is_string())
      throw BadQuestion(seat + R"(: a rack must be text, such as "R5 J" or "", or its total)");
    given.racks.push_back(total ? game::Tiles()
                                : checked(game::read_tiles(rack.get<std::string>(), abbreviated), seat));
    given.worths.push_back(total.value_or(0));
  }
  if (game::fault_in(given) == game::RacksFault::several_out) {
    throw BadQuestion(where + " has more than one empty rack, and only one player can go out");
  }
  return game::score_round(given.racks, rules, given.worths);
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
  position.table = checked(game::read_sets(text_at(question, "table", ""), abbreviated), "table");
  position.rack = checked(game::read_tiles(text_at(question, "rack"), abbreviated), "rack");
  check_copies(game::tiles_of(position.table) + game::TileCounts(position.rack), "the table and the rack");
  for (const game::Tiles& set : position.table) {
    if (!game::is_set(set, position.rules.run_end))
      throw BadQuestion("table: " + game::to_text(set) + " is neither a group nor a run");
  }
  return position;
}

game::Sets draft_in(const Json& question) {
  return checked(game::read_sets(text_at(question, "after"), abbreviated), "after");
}

std::vector<game::RoundResult> rounds_in(const Json& question) {
  const game::Rules rules = rules_in(question);
  const Json* rounds = member(question, "racks");
  if (rounds == nullptr) throw BadQuestion("racks is missing");
  if (!rounds->is_array() || rounds->empty()) throw BadQuestion("racks must be a list of one or more rounds");
  std::vector<game::RoundResult> results;
  for (const Json& round : *rounds) {
    const std::string where = "racks: round " + std::to_string(results.size() + 1);
    results.push_back(scored_round(round, rules, where));
    if (results.back().racks.size() != results.front().racks.size())
      throw BadQuestion(where + " has not as many seats as round 1");
  }
  return results;
}

}  // namespace rummi::cli
