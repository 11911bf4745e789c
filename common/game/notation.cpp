#include "game/notation.hpp"

#include "game/words.hpp"

namespace rummi::game {

Sets written_sets(std::string_view text) {
  Sets sets(text.empty() ? 0 : 1);
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '|') sets.emplace_back();
    if (text[at] == 'J') sets.back().push_back(Tile::joker());
    const std::size_t colour = std::string_view("KRBY").find(text[at]);
    if (colour == std::string_view::npos) continue;
    const std::string_view digits = text.substr(at + 1, text.find(' ', at) - at - 1);
    sets.back().emplace_back(static_cast<Colour>(colour), whole_number(digits).value_or(1));
  }
  return sets;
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
