#include "game/typed_tiles.hpp"

#include <algorithm>

#include "game/words.hpp"

namespace rummi::game {
namespace {

constexpr int kMostRead = 1000;
constexpr std::size_t kLongestText = 20'000;
constexpr std::string_view kHowToWrite =
    "write a colour and a number, such as R5 or red 5, or J for a joker. K is black, R red, B blue and Y yellow";

struct Word {
  enum class Kind : std::uint8_t { numbers, colour, joker, dash, comma, end_of_set };

  Kind kind;
  std::string_view typed;
  std::optional<Colour> colour;
  /// The ends of a range, or one number twice.
  int first = 0;
  int last = 0;
  /// For a dash: whether a space is beside it.
  bool spaced = false;
};

using Words = std::vector<Word>;
using Kind = Word::Kind;

/// Text pasted from a chat or a document brings a byte-order mark, and spaces and dashes that only look plain.
std::string with_plain_signs(std::string_view text) {
  std::string plain(text);
  const auto replace = [&](std::string_view sign, char by) {
    for (auto at = plain.find(sign); at != std::string::npos; at = plain.find(sign, at))
      plain.replace(at, sign.size(), 1, by);
  };
  for (const std::string_view space : {"\uFEFF", "\u00A0", "\u2009", "\u200B", "\u202F", "\u3000"}) replace(space, ' ');
  for (const std::string_view dash : {"\u2010", "\u2011", "\u2013", "\u2014", "\u2212"}) replace(dash, '-');
  return plain;
}

std::optional<Colour> colour_named(const std::string& word) {
  constexpr std::array<std::string_view, kColours> kNames{
      " k black negro negra negros negras ", " r red rojo roja rojos rojas ", " b blue azul azules ",
      " y o yellow orange amarillo amarilla amarillos amarillas naranja naranjas "};
  for (int colour = 0; colour < kColours; ++colour) {
    if (kNames[colour].find(" " + word + " ") != std::string_view::npos) return static_cast<Colour>(colour);
  }
  return std::nullopt;
}

Result<Word, std::string> read_word(std::string_view typed) {
  const std::string word = plain_word(typed);
  for (const std::string_view joker : {"j", "*", "joker", "comodin", "comodín", "comodÍn", "comodi\u0301n"}) {
    if (word == joker) return Word{Kind::joker, typed};
  }
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t from = std::min(word.find_first_of(kDigits), word.size());
  const std::size_t to = std::min(word.find_first_not_of(kDigits, from), word.size());
  const std::string letters = word.substr(0, from) + word.substr(to);
  const auto colour = colour_named(letters);
  if ((!colour && !letters.empty()) || (from > 0 && to < word.size()))
    return in_quotes(typed) + " is not a tile: " + std::string(kHowToWrite);
  if (from == to) return Word{Kind::colour, typed, colour};
  const int number = whole_number(std::string_view(word).substr(from, to - from)).value_or(0);
  if (number < 1 || number > kHighestNumber) return in_quotes(typed) + " is not a tile: numbers go from 1 to 13";
  return Word{Kind::numbers, typed, colour, number, number};
}

Result<Words, std::string> read_words(std::string_view text) {
  Words words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("|;\r\n \t,-", at), text.size());
    if (end > at) {
      const auto word = read_word(text.substr(at, end - at));
      if (!word) return word.error();
      words.push_back(*word);
    }
    const std::string_view sign = text.substr(end, 1);
    if (sign == ",") words.push_back({Kind::comma, sign});
    if (sign == "-") words.push_back({Kind::dash, sign, {}, 0, 0, end == at || text.substr(end + 1, 1) == " "});
    if (sign.find_first_of("|;\r\n") == 0) words.push_back({Kind::end_of_set, sign});
    at = end + 1;
  }
  words.push_back({Kind::end_of_set});
  return words;
}

/// A dash makes a range in "R3-7", parts tiles in "K8-R8-J", and otherwise parts sets.
Result<Words, std::string> without_dashes(const Words& words) {
  Words plain;
  for (auto word = words.begin(); word != words.end(); ++word) {
    if (word->kind != Kind::dash) {
      plain.push_back(*word);
      continue;
    }
    if (plain.empty()) continue;
    Word& left = plain.back();
    const Word& right = word[1];
    const bool numbers = left.kind == Kind::numbers && right.kind == Kind::numbers;
    const bool one_colour = !left.colour || !right.colour || left.colour == right.colour;
    // "R3 - 7" is a range, but "6 - 7 rojo" and "R6 - R7" may each be the end of one set and the start of the next.
    if (numbers && one_colour && (!word->spaced || (left.colour && !right.colour && word[2].kind != Kind::colour))) {
      if (right.first <= left.last)
        return in_quotes({left.typed.begin(), right.typed.end()}) + " is not a range: put the lower number first";
      left.last = right.last;
      if (!left.colour) left.colour = right.colour;
      ++word;
    } else if (word->spaced || (numbers && left.last != right.first)) {
      plain.push_back({Kind::end_of_set, word->typed});
    }
  }
  return plain;
}

/// Gives each number of a phrase its colour word, which comes before its numbers or after them throughout. The answer
/// is a colour word that has no number.
const Word* share_colours(std::span<Word> phrase) {
  const auto bare = [](const Word& word) { return word.kind == Kind::numbers && !word.colour; };
  const auto lead =
      std::ranges::find_if(phrase, [&](const Word& word) { return bare(word) || word.kind == Kind::colour; });
  const bool colour_first = lead != phrase.end() && lead->kind == Kind::colour;
  const Word* unused = nullptr;
  std::optional<Colour> colour;
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    Word& word = phrase[colour_first ? i : phrase.size() - 1 - i];
    if (word.kind == Kind::colour) {
      if (unused != nullptr) return unused;
      unused = &word;
      colour = word.colour;
    } else if (bare(word) && colour) {
      word.colour = colour;
      unused = nullptr;
    }
  }
  return unused;
}

Result<Tiles, std::string> read_set(std::span<Word> words) {
  // "4, 5, 6 rojo" and "red 4, 5, 6" are one phrase each, and "red 4, 5 azul" is two.
  const auto has_colour = [](auto from, auto to) {
    return std::ranges::count(from, to, Kind::colour, &Word::kind) > 0;
  };
  for (auto from = words.begin(); from != words.end();) {
    auto to = std::ranges::find(std::ranges::find(from, words.end(), Kind::colour, &Word::kind), words.end(),
                                Kind::comma, &Word::kind);
    while (to != words.end() && from->kind == Kind::colour) {
      const auto next = std::ranges::find(to + 1, words.end(), Kind::comma, &Word::kind);
      if (has_colour(to, next)) break;
      to = next;
    }
    if (const Word* unused = share_colours({from, to})) return in_quotes(unused->typed) + " has no number";
    from = to == words.end() ? to : to + 1;
  }
  Tiles tiles;
  for (const Word& word : words) {
    if (word.kind == Kind::joker) tiles.push_back(Tile::joker());
    if (word.kind != Kind::numbers) continue;
    if (!word.colour) return in_quotes(word.typed) + " is not a tile: " + std::string(kHowToWrite);
    for (int number = word.first; number <= word.last; ++number) tiles.emplace_back(*word.colour, number);
  }
  return tiles;
}

}  // namespace

Result<Sets, std::string> read_sets(std::string_view text) {
  const std::string too_many = "there are far more tiles than any game has";
  if (text.size() > kLongestText) return too_many;
  const std::string plain = with_plain_signs(text);
  auto words = read_words(plain);
  if (words) words = without_dashes(*words);
  if (!words) return words.error();
  Sets sets;
  std::size_t read = 0;
  for (auto from = words->begin(); from != words->end();) {
    const auto to = std::ranges::find(from, words->end(), Kind::end_of_set, &Word::kind);
    auto set = read_set({from, to});
    if (!set) return set.error();
    read += set->size();
    if (read > kMostRead) return too_many;
    if (!set->empty()) sets.push_back(*std::move(set));
    from = to + 1;
  }
  return sets;
}

Result<Tiles, std::string> read_tiles(std::string_view text) {
  const auto sets = read_sets(text);
  if (!sets) return sets.error();
  Tiles tiles;
  for (const Tiles& set : *sets) tiles.insert(tiles.end(), set.begin(), set.end());
  return tiles;
}

}  // namespace rummi::game
