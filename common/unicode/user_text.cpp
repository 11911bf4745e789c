#include "unicode/user_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

namespace rummi::unicode {
namespace {

constexpr char32_t kNonJoiner = 0x200C;
constexpr char32_t kJoiner = 0x200D;
constexpr int kMostMarks = 3;

std::optional<std::u32string> mapped(std::string_view text, unsigned options) {
  utf8proc_uint8_t* bytes = nullptr;
  const auto size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &bytes,
                                 static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owned(bytes, std::free);
  if (size < 0) return std::nullopt;
  std::u32string characters;
  for (utf8proc_ssize_t at = 0; at < size;) {
    utf8proc_int32_t character = 0;
    at += utf8proc_iterate(bytes + at, size - at, &character);
    characters.push_back(static_cast<char32_t>(character));
  }
  return characters;
}

std::string to_utf8(std::u32string_view characters) {
  std::string text;
  for (const char32_t character : characters) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
  }
  return text;
}

enum class Sort : std::uint8_t { visible, symbol, mark, space, invisible };

Sort sort_of(char32_t character) {
  if (character == '\t' || character == '\n' || character == '\r' || character == U'\u2800') return Sort::space;
  const utf8proc_property_t* property = utf8proc_get_property(static_cast<utf8proc_int32_t>(character));
  switch (property->category) {
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP: return Sort::space;
    case UTF8PROC_CATEGORY_CC:
    case UTF8PROC_CATEGORY_CF:
    case UTF8PROC_CATEGORY_CO: return Sort::invisible;
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_ME: return Sort::mark;
    case UTF8PROC_CATEGORY_SO:
    case UTF8PROC_CATEGORY_SK: return Sort::symbol;
    default: break;
  }
  // The Hangul fillers are letters that show nothing.
  const bool filler = std::u32string_view(U"\u115F\u1160\u3164\uFFA0").find(character) != std::u32string_view::npos;
  return filler ? Sort::invisible : Sort::visible;
}

/// In other scripts a mark is a vowel, or makes another letter.
bool is_accent(char32_t character) { return character >= 0x0300 && character <= 0x036F; }

std::u32string letters_of(std::string_view name) {
  std::u32string letters;
  for (const char32_t character : mapped(name, UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_IGNORE).value_or(U"")) {
    // "й" is a letter of its own.
    const bool short_i = character == U'\u0306' && (letters.ends_with(U'и') || letters.ends_with(U'И'));
    if (character != U' ' && (!is_accent(character) || short_i)) letters.push_back(character);
  }
  return letters;
}

char32_t shape_of(char32_t character) {
  // Digits, and Cyrillic and Greek letters in either case, above the Latin letters that they pass for.
  constexpr std::u32string_view kDisguised = U"01|авекмнорстухіјѕαβεζηικμνορτυχ";
  constexpr std::u32string_view kPlain = U"ollabekmhopctyxijsabezhikmnoptyx";
  static_assert(kDisguised.size() == kPlain.size());
  const auto small =
      static_cast<char32_t>(utf8proc_tolower(utf8proc_toupper(static_cast<utf8proc_int32_t>(character))));
  const auto disguise = kDisguised.find(small);
  return disguise == std::u32string_view::npos ? small : kPlain[disguise];
}

/// Arabic script, which Persian uses, and the scripts of South Asia and Mongolia.
bool spells_with_joiners(char32_t character) {
  return (character >= 0x0600 && character <= 0x0DFF) || (character >= 0x1000 && character <= 0x109F) ||
         (character >= 0x1780 && character <= 0x18AF);
}

/// Whether a joiner or a non-joiner changes how its neighbours look. Anywhere else it could only disguise a name.
bool shapes_neighbours(char32_t before, char32_t character, char32_t after) {
  if (character != kJoiner && character != kNonJoiner) return false;
  return spells_with_joiners(before) && (spells_with_joiners(after) || sort_of(before) == Sort::mark);
}

}  // namespace

std::optional<std::string> clean_text(std::string_view text, int longest) {
  const auto characters = mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
  if (!characters) return std::nullopt;
  std::u32string clean;
  Sort last = Sort::space;
  int marks = 0;
  for (std::size_t i = 0; i < characters->size(); ++i) {
    const char32_t character = (*characters)[i];
    const Sort sort = sort_of(character);
    const bool joins_emoji =
        character == kJoiner && last == Sort::symbol && sort_of((*characters)[i + 1]) == Sort::symbol;
    if (sort == Sort::mark) {
      if (last != Sort::space && ++marks <= kMostMarks) clean.push_back(character);
    } else if (joins_emoji || (!clean.empty() && shapes_neighbours(clean.back(), character, (*characters)[i + 1]))) {
      clean.push_back(character);
    } else if (sort != Sort::invisible) {
      if (sort != Sort::space || last != Sort::space) clean.push_back(sort == Sort::space ? U' ' : character);
      last = sort;
      marks = 0;
    }
  }
  if (clean.ends_with(U' ')) clean.pop_back();
  // Taking a character out can bring a letter and its accent together.
  clean = mapped(to_utf8(clean), UTF8PROC_STABLE | UTF8PROC_COMPOSE).value_or(U"");
  if (clean.empty() || std::ssize(clean) > longest) return std::nullopt;
  return to_utf8(clean);
}

std::string visible_text(std::string_view text) {
  std::u32string visible;
  for (const char32_t character : mapped(text, 0).value_or(U"")) {
    const Sort sort = sort_of(character);
    const bool ignorable = utf8proc_get_property(static_cast<utf8proc_int32_t>(character))->ignorable != 0;
    if (sort != Sort::invisible && !ignorable) visible.push_back(sort == Sort::space ? U' ' : character);
  }
  return to_utf8(visible);
}

std::string printable(std::string_view text) {
  std::u32string safe;
  while (!text.empty()) {
    utf8proc_int32_t read = 0;
    const auto size = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &read);
    const auto character = static_cast<char32_t>(read);
    safe.push_back(size < 0 || character < U' ' || sort_of(character) == Sort::invisible ? U'\uFFFD' : character);
    text.remove_prefix(std::max<utf8proc_ssize_t>(size, 1));
  }
  return to_utf8(safe);
}

std::string shortened(std::string_view text, int length) {
  return clean_text(to_utf8(mapped(text, 0).value_or(U"").substr(0, length)), length).value_or("");
}

bool look_alike(std::string_view one, std::string_view other) {
  // "Ian" passes for "lan", and "IAN" is "ian", and yet "Lia" is not "Ila". So no one key can stand for a name.
  const auto same = [](char32_t first, char32_t second) {
    constexpr std::u32string_view kStrokes = U"Il1|ІΙ";
    return shape_of(first) == shape_of(second) ||
           (kStrokes.find(first) != std::u32string_view::npos && kStrokes.find(second) != std::u32string_view::npos);
  };
  return std::ranges::equal(letters_of(one), letters_of(other), same);
}

std::string folded(std::string_view text) {
  std::u32string letters = mapped(text, UTF8PROC_COMPAT | UTF8PROC_DECOMPOSE | UTF8PROC_CASEFOLD).value_or(U"");
  std::erase_if(letters, is_accent);
  return to_utf8(letters);
}

}  // namespace rummi::unicode
