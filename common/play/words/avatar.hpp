#pragma once

// What each seat looks like. Pictures are named as in art/drawings.json, and colours count from 0 in art/colours.json.

#include "play/words/wording.hpp"

namespace rummi::play {

std::string picture_of(const Players& players, game::Seat seat);
/// Their own, unless an earlier seat has it. No two at a table are the same.
int colour_of(const Players& players, game::Seat seat);

struct PictureChoice {
  /// As in Look.
  int number = 0;
  std::string picture;
  Text name;
  RUMMI_FIELDS(number, picture, name)
};

std::vector<PictureChoice> picture_choices();
std::vector<Text> colour_names();

}  // namespace rummi::play
