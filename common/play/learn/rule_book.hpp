#pragma once

#include "game/tile.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

/// Some tiles, or a sign between them.
struct Picture {
  game::Tiles faces;
  Text words;
  /// "+" or "→" by itself, or after a set the judge's "✓" or "✗".
  std::string sign;
  /// The judge's sign in words.
  Text verdict;
  bool valid = false;
  RUMMI_FIELDS(faces, words, sign, verdict, valid)
};

struct RuleSection {
  int number = 0;
  /// Empty where it goes on from the one before.
  Text title;
  Text text;
  std::vector<Picture> pictures;
  RUMMI_FIELDS(number, title, text, pictures)
};

std::vector<RuleSection> rule_book();

}  // namespace rummi::play
