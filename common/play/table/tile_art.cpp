#include "play/table/tile_art.hpp"

#include <array>

namespace rummi::play {
namespace {

/// Each is a line through a box of 10 by 16.
constexpr std::array kDigits{
    "M5 1C1.8 1 1 4.2 1 8s.8 7 4 7 4-3.2 4-7-.8-7-4-7z",
    "M2.4 3.6 6 1v14",
    "M1.3 4.4C1.5 2.3 3 1 5 1c2.2 0 3.7 1.4 3.7 3.5C8.7 8 3.5 11 1.2 15H9",
    "M1.4 3.4C1.9 2 3.2 1 5 1c2 0 3.5 1.3 3.5 3.2S7 7.6 4.6 7.6c2.6 0 4.3 1.4 4.3 3.7S7.2 15 5 15c-2 0-3.4-1-3.9-2.6",
    "M7.2 15V1L.6 11.2h9",
    "M8.3 1H2.5l-.7 6.3C2.7 6.5 3.8 6 5 6c2.4 0 4 1.8 4 4.4S7.3 15 4.8 15c-1.8 0-3.2-.9-3.7-2.4",
    "M8 2.2C7.4 1.4 6.5 1 5.4 1 2.4 1 1 4 1 9c0 4 1.5 6 4.1 6C7.4 15 9 13.2 9 10.7S7.5 6.5 5.2 6.5C3 6.5 1.4 8 1 10",
    "M1 1h8C6.5 5 4.7 9.5 3.8 15",
    "M5 7.4C3 7.4 1.6 6.1 1.6 4.2S3 1 5 1s3.4 1.3 3.4 3.2S7 7.4 5 7.4c2.4 0 4 1.5 4 3.8S7.4 15 5 15s-4-1.5-4-3.8 "
    "1.6-3.8 4-3.8z",
    "M2 13.8c.6.8 1.5 1.2 2.6 1.2C7.6 15 9 12 9 7c0-4-1.5-6-4.1-6C2.6 1 1 2.8 1 5.3s1.5 4.2 3.8 4.2C7 9.5 8.6 8 9 6"};

/// By colour, and last the joker's.
constexpr std::array kMarks{"M40 94h20v20H40z", "M50 92a12 12 0 1 0 .1 0z", "M50 89l13 15-13 15-13-15z",
                            "M50 92l13 22H37z", "M50 90l4 10 11 1-8 7 2 10-9-5-9 5 2-10-8-7 11-1z"};

constexpr const char* kJesterCap =
    "M27 46Q27 31 15 27Q34 22 41 36Q43 22 50 14Q57 22 59 36Q66 22 85 27Q73 31 73 46zM14 23a5 5 0 1 0 .1 0zM50 8a5 5 0 "
    "1 0 "
    ".1 0zM86 23a5 5 0 1 0 .1 0zM41 52a4 4 0 1 0 .1 0zM59 52a4 4 0 1 0 .1 0z";

/// Fills in each "$" of the pattern in turn.
std::string filled(std::string pattern, std::initializer_list<std::string_view> values) {
  for (const std::string_view value : values) pattern.replace(pattern.find('$'), 1, value);
  return pattern;
}

std::string numeral(int number, const char* colour, const char* width, bool large) {
  const std::string units = filled("<path d='$'/>", {kDigits[number % 10]});
  const std::string digits =
      number < 10
          ? units
          : filled("<path transform='translate(-6.3)' d='$'/><g transform='translate(4.6)'>$</g>", {kDigits[1], units});
  const char* scale = number < 10 ? (large ? "4.2" : "3.7") : (large ? "3.9 4.2" : "3.5 3.7");
  return filled(
      "<g transform='translate(50 47) scale($) translate(-5 -8)' fill='none' stroke='$' stroke-width='$'>$</g>",
      {scale, colour, width, digits});
}

std::string face_of(game::Tile tile, TileStyle style) {
  const TileInk ink = ink_of(tile, style.high_contrast);
  std::string face = filled("<path d='$' fill='$' stroke='$' stroke-width='3'/>",
                            {kMarks[tile.face() / game::kHighestNumber], ink.fill, ink.outline});
  if (tile.is_joker()) {
    return face + filled(
                      "<path d='$' fill='$'/><path d='M29 46C24 94 76 94 71 46M41 67q9 9 18 0' fill='none' stroke='$' "
                      "stroke-width='5'/>",
                      {kJesterCap, ink.fill, ink.fill});
  }
  const bool outlined = std::string_view(ink.fill) != ink.outline;
  face += numeral(tile.number(), ink.outline, outlined ? "4.1" : "3.1", style.large_numerals);
  return outlined ? face + numeral(tile.number(), ink.fill, "2.5", style.large_numerals) : face;
}

}  // namespace

TileInk ink_of(game::Tile tile, bool high_contrast) {
  constexpr std::array kUsual{"#1f2328", "#c4161c", "#1160c0", "#ffc400", "#7635a8"};
  constexpr std::array kStrong{"#000000", "#b00010", "#0035c4", "#ffd000", "#5c1496"};
  const char* fill = (high_contrast ? kStrong : kUsual)[tile.face() / game::kHighestNumber];
  const bool yellow = !tile.is_joker() && tile.colour() == game::Colour::yellow;
  return {fill, yellow ? (high_contrast ? "#000000" : "#7a5200") : fill};
}

const char* ivory(bool high_contrast) { return high_contrast ? "#ffffff" : "#f5edd6"; }

std::string tile_svg(std::optional<game::Tile> tile, TileStyle style) {
  const char* back =
      "<rect x='22' y='26' width='56' height='74' rx='10' fill='none' stroke='#d8caa0' stroke-width='5'/>"
      "<path d='M50 46l12 17-12 17-12-17z' fill='#d8caa0'/>";
  // Without the colour scheme, a browser that darkens pages turns the ivory black and the black suit white.
  return filled(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 136' style='color-scheme:only light' "
      "stroke-linecap='round' stroke-linejoin='round'>"
      "<linearGradient id='s' x2='0' y2='1'><stop offset='0' stop-color='#ffffff'/><stop offset='1' "
      "stop-color='$'/></linearGradient>"
      "<rect y='10' width='100' height='126' rx='14' fill='#8f8160'/><rect y='5' width='100' height='128' rx='14' "
      "fill='#cbbc92'/>"
      "<rect width='100' height='126' rx='14' fill='#e9dfc0'/><rect x='2.5' y='1' width='95' height='122' rx='12' "
      "fill='url(#s)'/>$</svg>",
      {ivory(style.high_contrast), tile ? face_of(*tile, style) : back});
}

}  // namespace rummi::play
