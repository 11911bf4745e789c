#pragma once

// The fields of Rules by name, for the places that treat them all alike: flags, messages and the lobby's form.

#include <array>
#include <span>
#include <string>
#include <string_view>

#include "game/result.hpp"
#include "game/rules.hpp"

namespace rummi::game {

struct Option {
  enum class Kind : std::uint8_t { number, flag, choice };

  std::string_view name;
  Kind kind;
  /// Every value is an int in this range: a flag or a choice is the index of its word.
  int lowest;
  int highest;
  std::array<std::string_view, 2> words;
  int (*get)(const Rules&);
  void (*set)(Rules&, int);

  std::string text(const Rules& rules) const;
};

std::span<const Option> options();
const Option* option_named(std::string_view text);

/// The rules with one option changed, or a sentence that says what is wrong with the name or the value.
Result<Rules, std::string> with_option(Rules rules, std::string_view option_name, std::string_view value);

}  // namespace rummi::game
