#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "play/state/fields.hpp"

namespace rummi::play {

/// Words for the screen, in no language yet. A client puts them into the player's, from the catalogue in translations/.
struct Text {
  enum class Kind : std::uint8_t {
    nothing,
    /// `value` is its id in the catalogue, and `parts` its arguments.
    message,
    /// `value` itself, such as a player's name.
    literal,
    number,
    /// `number` is seconds since 1970.
    date,
    /// `parts` as the language lists things: "Ana, Beto and Carmen".
    list,
    /// `parts` with `value` between them.
    joined,
    /// `number` is a year and a month, such as 202612.
    month
  };

  Kind kind = Kind::nothing;
  std::string value;
  double number = 0;
  std::vector<Text> parts;
  /// What the message that has it as an argument calls it.
  std::string name;
  RUMMI_FIELDS(kind, value, number, parts, name)

  /// Each gives the message with one more argument.
  Text with(const char* argument, Text text) &&;
  Text with(const char* argument, std::string words) &&;
  Text with(const char* argument, int count) &&;

  bool empty() const { return kind == Kind::nothing; }
  bool operator==(const Text&) const = default;
};

Text say(const char* id);
/// For a family of messages, such as "level." and "easy".
Text say(const char* prefix, std::string_view rest);
Text literal(std::string words);
std::vector<Text> literals(const std::vector<std::string>& words);
Text number(double value);
Text date(std::int64_t unix_seconds);
/// As "1:05".
std::string minutes_and_seconds(int seconds);
Text list_of(std::vector<Text> parts);
/// Empty parts are left out.
Text joined(const char* separator, std::vector<Text> parts);
Text sentences(Text first, Text second);

}  // namespace rummi::play
