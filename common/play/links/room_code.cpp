#include "play/links/room_code.hpp"

namespace rummi::play {

std::string new_code(game::Random& random, std::size_t length) {
  std::string code(length, ' ');
  for (char& letter : code) letter = kCodeLetters[random.below(kCodeLetters.size())];
  return code;
}

std::optional<std::string> read_code(std::string_view typed, std::size_t length) {
  std::string code;
  for (const char letter : typed) {
    // Outside ASCII are the dashes and spaces that a chat program puts in place of the plain ones.
    if (letter == '-' || letter == '.' || static_cast<unsigned char>(letter) <= ' ' ||
        static_cast<unsigned char>(letter) > '~') {
      continue;
    }
    code.push_back(letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter);
  }
  const bool valid = code.size() == length && code.find_first_not_of(kCodeLetters) == std::string::npos;
  return valid ? std::optional(code) : std::nullopt;
}

}  // namespace rummi::play
