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
  std::vector<Colour> colours;
  /// The ends of a range, or one number twice.
  int first = 0;
  int last = 0;
  /// For a dash: whether a space is beside it.
  bool spaced = false;

  bool bare() const { return kind == Kind::numbers && colours.empty(); }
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

/// None unless each letter is another colour's.
std::vector<Colour> colours_of(std::string_view letters) {
  std::vector<Colour> colours;
  for (const char letter : letters) {
    const std::size_t found = std::string_view("krby").find(letter == 'o' ? 'y' : letter);
    if (found == std::string_view::npos || std::ranges::count(colours, static_cast<Colour>(found)) > 0) return {};
    colours.push_back(static_cast<Colour>(found));
  }
  return colours;
}

Result<Word, std::string> read_word(std::string_view typed, Abbreviate abbreviate) {
  const std::string word = plain_word(typed);
  if (word == "*" || word == "joker" || abbreviate(word) == "j") return Word{Kind::joker, typed};
  constexpr std::string_view kDigits = "0123456789";
  const std::size_t from = std::min(word.find_first_of(kDigits), word.size());
  const std::size_t to = std::min(word.find_first_not_of(kDigits, from), word.size());
  const std::string letters = word.substr(0, from) + word.substr(to);
  const std::vector<Colour> colours = colours_of(abbreviate(letters));
  if ((colours.empty() && !letters.empty()) || (from > 0 && to < word.size()))
    return in_quotes(typed) + " is not a tile: " + std::string(kHowToWrite);
  if (from == to) return Word{Kind::colour, typed, colours};
  const int number = whole_number(std::string_view(word).substr(from, to - from)).value_or(0);
  if (number < 1 || number > kHighestNumber) return in_quotes(typed) + " is not a tile: numbers go from 1 to 13";
  return Word{Kind::numbers, typed, colours, number, number};
}

Result<Words, std::string> read_words(std::string_view text, Abbreviate abbreviate) {
  Words words;
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t end = std::min(text.find_first_of("|;\r\n \t,-", at), text.size());
    if (end > at) {
      const auto word = read_word(text.substr(at, end - at), abbreviate);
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
    const bool one_colour = left.bare() || right.bare() || left.colours == right.colours;
    // "R3 - 7" is a range, but "6 - 7 rojo" and "R6 - R7" may each be the end of one set and the start of the next.
    if (numbers && one_colour && (!word->spaced || (!left.bare() && right.bare() && word[2].kind != Kind::colour))) {
      if (right.first <= left.last)
        return in_quotes({left.typed.begin(), right.typed.end()}) + " is not a range: put the lower number first";
      left.last = right.last;
      if (left.bare()) left.colours = right.colours;
      ++word;
    } else if (word->spaced || (numbers && left.last != right.first)) {
      plain.push_back({Kind::end_of_set, word->typed});
    }
  }
  return plain;
}

/// Gives each number of a phrase its colour words, which come before their numbers or after them throughout. The answer
/// is a colour word that has no number.
const Word* share_colours(std::span<Word> phrase) {
  const auto lead =
      std::ranges::find_if(phrase, [](const Word& word) { return word.bare() || word.kind == Kind::colour; });
  const bool colour_first = lead != phrase.end() && lead->kind == Kind::colour;
  const Word* unused = nullptr;
  std::vector<Colour> colours;
  for (std::size_t i = 0; i < phrase.size(); ++i) {
    Word& word = phrase[colour_first ? i : phrase.size() - 1 - i];
    if (word.kind == Kind::colour) {
      if (unused == nullptr) colours.clear();
      if (std::ranges::find_first_of(colours, word.colours) != colours.end()) return unused;
      colours.insert(colour_first ? colours.end() : colours.begin(), word.colours.begin(), word.colours.end());
      unused = &word;
    } else if (word.bare() && !colours.empty()) {
      word.colours = colours;
      unused = nullptr;
    } else if (word.kind == Kind::numbers && unused != nullptr) {
      return unused;
    }
  }
  return unused;
}

/// "4, 5, 6 rojo", "red 4, 5, 6" and "red, blue 4" are one phrase each, and "red 4, 5 azul" is two.
std::span<Word> first_phrase(std::span<Word> words) {
  const auto next = [&](auto from, Kind kind) { return std::ranges::find(from, words.end(), kind, &Word::kind); };
  const auto has = [](auto from, auto to, Kind kind) { return std::ranges::count(from, to, kind, &Word::kind) > 0; };
  const bool colour_first = words.front().kind == Kind::colour;
  auto end = next(next(words.begin(), colour_first ? Kind::numbers : Kind::colour), Kind::comma);
  while (end != words.end()) {
    const auto later = next(end + 1, Kind::comma);
    if (has(end, later, colour_first ? Kind::colour : Kind::numbers)) break;
    end = later;
  }
  return {words.begin(), end};
}

/// It is one set, but for a range in several colours, which is a run in each.
Result<Sets, std::string> read_set(std::span<Word> words) {
  for (std::span<Word> rest = words; !rest.empty();) {
    const std::span<Word> phrase = first_phrase(rest);
    if (const Word* unused = share_colours(phrase)) return in_quotes(unused->typed) + " has no number";
    rest = rest.subspan(std::min(phrase.size() + 1, rest.size()));
  }
  Sets sets(1);
  for (const Word& word : words) {
    if (word.kind == Kind::joker) sets.back().push_back(Tile::joker());
    if (word.kind != Kind::numbers) continue;
    if (word.bare()) return in_quotes(word.typed) + " is not a tile: " + std::string(kHowToWrite);
    for (const Colour colour : word.colours) {
      if (word.first < word.last && colour != word.colours.front()) sets.emplace_back();
      for (int number = word.first; number <= word.last; ++number) sets.back().emplace_back(colour, number);
    }
  }
  return sets;
}

}  // namespace

Result<Sets, std::string> read_sets(std::string_view text, Abbreviate abbreviate) {
  const std::string too_many = "there are far more tiles than any game has";
  if (text.size() > kLongestText) return too_many;
  const std::string plain = with_plain_signs(text);
  auto words = read_words(plain, abbreviate);
  if (words) words = without_dashes(*words);
  if (!words) return words.error();
  Sets sets;
  std::size_t read = 0;
  for (auto from = words->begin(); from != words->end();) {
    const auto to = std::ranges::find(from, words->end(), Kind::end_of_set, &Word::kind);
    const auto written = read_set({from, to});
    if (!written) return written.error();
    for (const Tiles& set : *written) {
      read += set.size();
      if (!set.empty()) sets.push_back(set);
    }
    if (read > kMostRead) return too_many;
    from = to + 1;
  }
  return sets;
}

Result<Tiles, std::string> read_tiles(std::string_view text, Abbreviate abbreviate) {
  const auto sets = read_sets(text, abbreviate);
  if (!sets) return sets.error();
  Tiles tiles;
  for (const Tiles& set : *sets) tiles.insert(tiles.end(), set.begin(), set.end());
  return tiles;
}

}  // namespace rummi::game
