#include "game/notation.hpp"

namespace rummi::game {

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
