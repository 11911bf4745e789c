#include "wire/seal.hpp"

#include <openssl/sha.h>

#include <algorithm>
#include <charconv>

#include "game/notation.hpp"
#include "wire/codec.hpp"

namespace rummi::wire {

std::string seal_of(const Reveal& reveal) {
  const std::string text = to_hex(encode(reveal.salt)) + " " + game::to_text(reveal.order);
  std::string seal(kSealBytes, '\0');
  SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(),
         reinterpret_cast<unsigned char*>(seal.data()));
  return seal;
}

std::string encode(const game::Salt& salt) { return {salt.begin(), salt.end()}; }

game::Salt decode_salt(const std::string& bytes) {
  game::Salt salt{};
  require(bytes.size() <= salt.size(), "a salt is too long");
  std::ranges::copy(bytes, salt.begin());
  return salt;
}

v1::Reveal encode(const Reveal& reveal) {
  v1::Reveal message;
  message.set_order(encode(reveal.order));
  message.set_salt(encode(reveal.salt));
  return message;
}

Reveal decode(const v1::Reveal& reveal) { return {decode_tiles(reveal.order()), decode_salt(reveal.salt())}; }

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view kHexDigits = "0123456789abcdef";
  std::string text;
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    text += {kHexDigits[value / 16], kHexDigits[value % 16]};
  }
  return text;
}

std::string from_hex(std::string_view text) {
  std::string bytes;
  for (std::size_t at = 0; at < text.size(); at += 2) {
    const std::string pair(text.substr(at, 2));
    unsigned char value = 0;
    require(std::from_chars(pair.data(), pair.data() + pair.size(), value, 16).ptr - pair.data() == 2,
            "a salt or a seal is not hexadecimal");
    bytes.push_back(static_cast<char>(value));
  }
  return bytes;
}

}  // namespace rummi::wire
