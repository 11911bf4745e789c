#include "wire/seal.hpp"

#include <algorithm>

#include "game/notation.hpp"
#include "wire/codec.hpp"
#include "wire/digest.hpp"

namespace rummi::wire {

std::string seal_of(const Reveal& reveal) {
  return sha256(to_hex(encode(reveal.salt)) + " " + game::to_text(reveal.order));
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

}  // namespace rummi::wire
