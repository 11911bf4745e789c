#include "game/notation.hpp"

#include "game/words.hpp"

namespace rummi::game {
namespace {

constexpr std::string_view kSetBreaks = "|;\r\n";
constexpr std::string_view kBreaks = "|;\r\n \t,";

/// Text pasted from a chat or a document brings a byte-order mark, and spaces that only look like the plain one.
std::string with_plain_spaces(std::string_view text) {
  std::string plain(text);
  for (const std::string_view space : {"\uFEFF", "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000"}) {
    for (auto at = plain.find(space); at != std::string::npos; at = plain.find(space, at)) {
      plain.replace(at, space.size(), space.size(), ' ');
    }
  }
  return plain;
}

Result<Tile, std::string> read_tile(std::string_view typed) {
  const std::string word = plain_word(typed);
  if (word == "j" || word == "joker") return Tile::joker();
  if (word.size() >= 2) {
    const bool number_first = word.front() >= '0' && word.front() <= '9';
    const auto colour = std::string_view("krby").find(number_first ? word.back() : word.front());
    const auto number = whole_number(std::string_view(word).substr(number_first ? 0 : 1, word.size() - 1));
    if (colour != std::string_view::npos && number) {
      if (*number < 1 || *number > kHighestNumber) return in_quotes(typed) + " is not a tile: numbers go from 1 to 13";
      return Tile(static_cast<Colour>(colour), *number);
    }
  }
  return in_quotes(typed) + " is not a tile: write a colour (K, R, B or Y) and a number, such as R5, or J for a joker";
}

}  // namespace

Result<Sets, std::string> read_sets(std::string_view text) {
  constexpr int kMostRead = 1000;
  const std::string plain = with_plain_spaces(text);
  Sets sets(1);
  int read = 0;
  for (std::size_t at = 0; at < plain.size();) {
    const std::size_t end = std::min(plain.find_first_of(kBreaks, at), plain.size());
    if (end > at) {
      const auto tile = read_tile(std::string_view(plain).substr(at, end - at));
      if (!tile) return tile.error();
      if (++read > kMostRead) return std::string("there are far more tiles than any game has");
      sets.back().push_back(*tile);
    }
    const bool ends_set = end < plain.size() && kSetBreaks.find(plain[end]) != std::string_view::npos;
    if (ends_set && !sets.back().empty()) sets.emplace_back();
    at = end + 1;
  }
  if (sets.back().empty()) sets.pop_back();
  return sets;
}

Result<Tiles, std::string> read_tiles(std::string_view text) {
  const auto sets = read_sets(text);
  if (!sets) return sets.error();
  Tiles tiles;
  for (const Tiles& set : *sets) tiles.insert(tiles.end(), set.begin(), set.end());
  return tiles;
}

std::string to_text(Tile tile) {
  return tile.is_joker() ? "J" : "KRBY"[static_cast<int>(tile.colour())] + std::to_string(tile.number());
}

std::string to_text(TileSpan tiles) {
  std::string text;
  for (const Tile tile : tiles) text.append(text.empty() ? "" : " ").append(to_text(tile));
  return text;
}

std::string to_text(const Sets& sets) {
  std::string text;
  for (const Tiles& set : sets) text.append(text.empty() ? "" : " | ").append(to_text(set));
  return text;
}

}  // namespace rummi::game
