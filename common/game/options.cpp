#include "game/options.hpp"

#include <algorithm>
#include <type_traits>

#include "game/words.hpp"

namespace rummi::game {
namespace {

template <auto Field>
constexpr Option describe(std::string_view option_name, Option::Kind kind, int lowest, int highest,
                          std::array<std::string_view, 2> words) {
  return {
      option_name,
      kind,
      lowest,
      highest,
      words,
      [](const Rules& rules) { return static_cast<int>(rules.*Field); },
      [](Rules& rules, int value) { rules.*Field = static_cast<std::remove_cvref_t<decltype(rules.*Field)>>(value); }};
}

template <auto Field>
constexpr Option number_option(std::string_view option_name, int lowest, int highest) {
  return describe<Field>(option_name, Option::Kind::number, lowest, highest, {});
}

template <auto Field>
constexpr Option flag_option(std::string_view option_name) {
  return describe<Field>(option_name, Option::Kind::flag, 0, 1, {"false", "true"});
}

template <auto Field>
constexpr Option choice_option(std::string_view option_name, std::string_view first, std::string_view second) {
  return describe<Field>(option_name, Option::Kind::choice, 0, 1, {first, second});
}

constexpr std::array kOptions{
    number_option<&Rules::rounds>("rounds", 1, 12),
    number_option<&Rules::turn_seconds>("turn_seconds", 0, 600),
    number_option<&Rules::turn_days>("turn_days", 0, 14),
    choice_option<&Rules::forced_draws>("forced_draws", "wait", "automatic"),
    number_option<&Rules::penalty_tiles>("penalty_tiles", 1, 5),
    choice_option<&Rules::first_player>("first_player", "can_open", "highest_tile"),
    flag_option<&Rules::redraw_duplicates>("redraw_duplicates"),
    number_option<&Rules::opening_points>("opening_points", 0, 60),
    choice_option<&Rules::opening_joker>("opening_joker", "zero", "face"),
    choice_option<&Rules::opening_sets>("opening_sets", "any", "one"),
    flag_option<&Rules::play_on_after_opening>("play_on_after_opening"),
    choice_option<&Rules::joker_reuse>("joker_reuse", "any_set", "new_set"),
    number_option<&Rules::joker_penalty>("joker_penalty", 0, 100),
    choice_option<&Rules::scoring>("scoring", "penalty", "zero_sum"),
    choice_option<&Rules::blocked_scoring>("blocked_scoring", "full", "difference"),
    flag_option<&Rules::announce_last_tile>("announce_last_tile"),
    flag_option<&Rules::run_end>("one_after_13"),
    choice_option<&Rules::joker_sets>("joker_sets", "free", "locked"),
    choice_option<&Rules::match_winner>("match_winner", "points", "rounds"),
    choice_option<&Rules::untouched_timeout>("untouched_timeout", "penalty", "draw"),
};

std::optional<int> read_value(const Option& option, const std::string& word) {
  if (option.kind == Option::Kind::number) return whole_number(word);
  return static_cast<int>(std::ranges::find(option.words, word) - option.words.begin());
}

std::string allowed_values(const Option& option) {
  if (option.kind != Option::Kind::number) return std::string(option.words[0]) + " or " + std::string(option.words[1]);
  return "a whole number from " + std::to_string(option.lowest) + " to " + std::to_string(option.highest);
}

}  // namespace

std::string Option::text(const Rules& rules) const {
  return kind == Kind::number ? std::to_string(get(rules)) : std::string(words[get(rules)]);
}

std::span<const Option> options() { return kOptions; }

const Option* option_named(std::string_view text) {
  std::string word = plain_word(text);
  std::ranges::replace(word, '-', '_');
  for (const Option& option : kOptions) {
    if (option.name == word) return &option;
  }
  return nullptr;
}

Result<Rules, std::string> with_option(Rules rules, std::string_view option_name, std::string_view value) {
  const Option* option = option_named(option_name);
  if (option == nullptr) {
    std::string names;
    for (const Option& known : kOptions) names.append(names.empty() ? "" : ", ").append(known.name);
    return "there is no option " + in_quotes(option_name) + "; the options are " + names;
  }
  const auto number = read_value(*option, plain_word(value));
  if (!number || *number < option->lowest || *number > option->highest) {
    return std::string(option->name) + " must be " + allowed_values(*option) + ", not " + in_quotes(value);
  }
  option->set(rules, *number);
  return rules;
}

}  // namespace rummi::game
