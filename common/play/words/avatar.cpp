#include "play/words/avatar.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

constexpr std::array<std::string_view, kPictures> kPictureIds{
    "picture.cat",    "picture.owl",  "picture.fish", "picture.bird", "picture.sun",  "picture.moon",
    "picture.flower", "picture.tree", "picture.boat", "picture.cup",  "picture.kite", "picture.crown"};

std::string drawing_of(int picture) {
  const std::string_view id = kPictureIds[picture - 1];
  return std::string(id.substr(id.find('.') + 1));
}

/// A server gives each of its players a look. Anyone else, such as a relative with no phone, has one by their name.
Look look_of(const Player& player) {
  constexpr std::uint32_t kMixer = 31;
  std::uint32_t number = 0;
  for (const char byte : player.name) number = (number * kMixer) + static_cast<unsigned char>(byte);
  return player.computer ? player.look : player.look.completed_by(Look::numbered(number));
}

}  // namespace

std::string picture_of(const Players& players, game::Seat seat) {
  const Player& player = players[index(seat)];
  if (!player.played_by_computer()) return drawing_of(look_of(player).picture);
  const auto earlier = std::ranges::count_if(std::span(players).first(index(seat)), &Player::began_as_computer);
  return "robot" + std::to_string(player.computer ? 1 + (earlier % 5) : 1);
}

int colour_of(const Players& players, game::Seat seat) {
  std::array<int, game::kMostSeats> colours{};
  const auto is_free = [&](int colour) { return std::ranges::count(colours, colour) == 0; };
  for (std::size_t at = 0; at < players.size(); ++at) {
    if (const int own = look_of(players[at]).colour; is_free(own)) colours[at] = own;
  }
  for (int at = 0; at <= index(seat); ++at) {
    for (int tried = at; colours[at] == 0; ++tried)
      colours[at] = is_free(1 + (tried % kSeatColours)) ? 1 + (tried % kSeatColours) : 0;
  }
  return colours[index(seat)] - 1;
}

std::vector<PictureChoice> picture_choices() {
  std::vector<PictureChoice> choices;
  for (int picture = 1; picture <= kPictures; ++picture)
    choices.push_back({picture, drawing_of(picture), say("", kPictureIds[picture - 1])});
  return choices;
}

std::vector<Text> colour_names() {
  return {say("colour.coral"), say("colour.sky"),  say("colour.lime"), say("colour.lilac"),
          say("colour.amber"), say("colour.pink"), say("colour.mint"), say("colour.sand")};
}

}  // namespace rummi::play
