#pragma once

// Names and chat, made safe to show beside other people's.

#include <optional>
#include <string>
#include <string_view>

namespace rummi::unicode {

inline constexpr int kLongestName = 24;

/// `text` in Unicode's composed form, with single plain spaces between words, and with no control, direction or other
/// invisible character but the joiners that spelling needs. Nothing where it is not UTF-8, or comes to no characters or
/// more than `longest`.
std::optional<std::string> clean_text(std::string_view text, int longest);

/// `text` without the characters that show nothing, and with a plain space for each space or line break.
std::string visible_text(std::string_view text);

/// For a terminal: `text` with U+FFFD for each control or direction character, and each byte that is not UTF-8.
std::string printable(std::string_view text);

/// The first `length` characters of clean text.
std::string shortened(std::string_view text, int length);

/// Whether a reader could take one name for the other. Case, spaces and Latin accents make no difference, and nor does
/// a letter or digit that passes for another.
bool look_alike(std::string_view one, std::string_view other);

/// For searching: in small letters, and with no accents on Latin, Greek or Cyrillic ones.
std::string folded(std::string_view text);

}  // namespace rummi::unicode
