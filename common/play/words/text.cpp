#include "play/words/text.hpp"

#include <algorithm>

namespace rummi::play {

Text Text::with(const char* argument, Text text) && {
  text.name = argument;
  parts.push_back(std::move(text));
  return std::move(*this);
}

Text Text::with(const char* argument, std::string words) && {
  return std::move(*this).with(argument, literal(std::move(words)));
}

Text Text::with(const char* argument, int count) && { return std::move(*this).with(argument, play::number(count)); }

Text say(const char* id) { return {Text::Kind::message, id}; }

Text say(const char* prefix, std::string_view rest) { return {Text::Kind::message, prefix + std::string(rest)}; }

Text literal(std::string words) {
  return {words.empty() ? Text::Kind::nothing : Text::Kind::literal, std::move(words)};
}

std::vector<Text> literals(const std::vector<std::string>& words) {
  std::vector<Text> texts;
  texts.reserve(words.size());
  for (const std::string& each : words) texts.push_back(literal(each));
  return texts;
}

Text number(double value) { return {Text::Kind::number, {}, value}; }

Text date(std::int64_t unix_seconds) { return {Text::Kind::date, {}, static_cast<double>(unix_seconds)}; }

std::string minutes_and_seconds(int seconds) {
  return std::to_string(seconds / 60) + (seconds % 60 < 10 ? ":0" : ":") + std::to_string(seconds % 60);
}

Text list_of(std::vector<Text> parts) { return {Text::Kind::list, {}, 0, std::move(parts)}; }

Text joined(const char* separator, std::vector<Text> parts) {
  std::erase(parts, Text{});
  if (parts.size() > 1) return {Text::Kind::joined, separator, 0, std::move(parts)};
  return parts.empty() ? Text{} : std::move(parts.front());
}

Text sentences(Text first, Text second) { return joined(" ", {std::move(first), std::move(second)}); }

}  // namespace rummi::play
