#include "offline/tile_words.hpp"

#include <absl/strings/str_split.h>

#include <map>
#include <vector>

#include "unicode/user_text.hpp"

namespace rummi::cli {
namespace {

std::map<std::string, std::string> letters_by_word() {
  const std::map<std::string_view, std::string> letters{
      {"typed.black", "k"}, {"typed.red", "r"}, {"typed.blue", "b"}, {"typed.yellow", "y"}, {"typed.joker", "j"}};
  const std::vector<std::pair<std::string_view, std::string_view>> messages{
#include "tile_words.inc"
  };
  std::map<std::string, std::string> known;
  for (const auto& [id, words] : messages) {
    const std::vector<std::string> each = absl::StrSplit(unicode::folded(words), ' ');
    for (const std::string& word : each) known.emplace(word, letters.at(id));
  }
  return known;
}

}  // namespace

std::string abbreviated(std::string_view word) {
  static const std::map<std::string, std::string> known = letters_by_word();
  const auto found = known.find(unicode::folded(word));
  return found == known.end() ? std::string(word) : found->second;
}

}  // namespace rummi::cli
