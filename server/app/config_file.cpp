#include "app/config_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "app/small_file.hpp"
#include "game/words.hpp"

namespace rummi::app {
namespace {

std::size_t edit_distance(std::string_view typed, std::string_view word) {
  std::vector<std::size_t> row(word.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : typed) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t cheapest = std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == word[i - 1] ? 0 : 1)});
      diagonal = std::exchange(row[i], cheapest);
    }
  }
  return row.back();
}

toml::table parse_config(const std::filesystem::path& file) {
  const std::string text = read_small_file(file);
  if (text.starts_with('\xFF') || text.starts_with('\xFE')) {
    throw BadInput(fmt::format("{} is saved as UTF-16. Save it as UTF-8.", file.string()));
  }
  // The parser recurses once for each dotted part of a key, with no limit of its own.
  constexpr int kMostDots = 1000;
  if (std::ranges::count(text, '.') > kMostDots)
    throw BadInput(fmt::format("{} has more than {} dots. No setting needs a dotted key.", file.string(), kMostDots));
  try {
    return toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw BadInput(fmt::format("{}, line {}: {}.", file.string(), error.source().begin.line, error.description()));
  }
}

std::optional<std::string> value_text(const toml::node& value) {
  if (value.is_integer()) return std::to_string(value.value_or(std::int64_t{0}));
  if (const auto number = value.value_exact<double>(); number && std::trunc(*number) == *number)
    return fmt::format("{}", *number);
  if (value.is_boolean()) return value.value_or(false) ? "true" : "false";
  const toml::array* list = value.as_array();
  if (list == nullptr) return value.value_exact<std::string>();
  std::string joined;
  for (const toml::node& item : *list) joined += (joined.empty() ? "" : ",") + value_text(item).value_or("?");
  return joined;
}

/// Why the value is of the wrong kind for the setting; empty where it is not.
std::string mismatch(const CLI::Option& flag, const toml::node& value, const std::string& text) {
  const bool is_switch = flag.get_expected_max() == 0;
  if (!is_switch) return value.is_boolean() ? "cannot be true or false" : "";
  const std::string word = game::plain_word(text);
  const std::array<std::string, 8> known{"true", "false", "yes", "no", "on", "off", "1", "0"};
  if (word.empty() || std::ranges::count(known, word) > 0) return "";
  const bool nearer_true = edit_distance(word, "true") <= edit_distance(word, "false");
  return fmt::format("must be true or false, and {} is nearest to {}", game::in_quotes(text), nearer_true);
}

}  // namespace

std::string config_key(const CLI::Option& flag) {
  std::string key = flag.get_lnames().front();
  std::ranges::replace(key, '-', '_');
  return key;
}

void read_config_file(const std::filesystem::path& file, std::span<CLI::Option* const> flags) {
  for (const auto& [key, value] : parse_config(file)) {
    const std::string where = fmt::format("{}, line {}", file.string(), key.source().begin.line);
    const std::string typed = game::plain_word(key.str());
    CLI::Option& flag = **std::ranges::min_element(
        flags, {}, [&](const CLI::Option* known) { return edit_distance(typed, config_key(*known)); });
    if (config_key(flag) != key.str()) {
      throw BadInput(
          fmt::format("{}: there is no key {}. Did you mean {}?", where, game::in_quotes(key.str()), config_key(flag)));
    }
    const auto text = value_text(value);
    if (!text)
      throw BadInput(fmt::format("{}: {} must be a whole number, true or false, or text in quotes.", where, key.str()));
    if (const std::string fault = mismatch(flag, value, *text); !fault.empty())
      throw BadInput(fmt::format("{}: {} {}.", where, key.str(), fault));
    if (flag.count() > 0 || text->empty()) continue;
    try {
      flag.add_result(*text)->run_callback();
    } catch (const CLI::ParseError& error) {
      throw BadInput(fmt::format("{}: bad value for {} ({}).", where, key.str(), error.what()));
    }
  }
}

}  // namespace rummi::app
