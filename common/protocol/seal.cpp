#include "protocol/seal.hpp"

#include <algorithm>

#include "crypto/digest.hpp"
#include "protocol/game_codec.hpp"

namespace rummi::protocol {

std::string seal_of(const play::Reveal& reveal) { return crypto::sha256(reveal.sealed_text()); }

std::string encode(const game::Salt& salt) { return {salt.begin(), salt.end()}; }

game::Salt decode_salt(const std::string& bytes) {
  game::Salt salt{};
  require(bytes.size() <= salt.size(), "a salt is too long");
  std::ranges::copy(bytes, salt.begin());
  return salt;
}

v1::Reveal encode(const play::Reveal& reveal) {
  v1::Reveal message;
  message.set_order(encode(reveal.order));
  message.set_salt(encode(reveal.salt));
  return message;
}

play::Reveal decode(const v1::Reveal& reveal) { return {decode_tiles(reveal.order()), decode_salt(reveal.salt())}; }

}  // namespace rummi::protocol
