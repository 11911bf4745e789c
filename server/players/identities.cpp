#include "players/identities.hpp"

#include "crypto/digest.hpp"
#include "play/links/room_code.hpp"
#include "protocol/protocol.hpp"

namespace rummi::players {

std::string secret_of_cookie(const std::string& device_key, std::uint32_t slot) {
  return crypto::sha256(device_key + "/" + std::to_string(slot));
}

std::string browser_of_cookie(const std::string& device_key) {
  return device_key.empty() ? "" : crypto::sha256(device_key + "/browser");
}

void Identities::identify(SignIn sign_in, Done<Identity> done) {
  while (sign_in.new_secret.size() < protocol::kSecretBytes) sign_in.new_secret += static_cast<char>(random_.bits());
  sign_in.time = clock_.unix_seconds();
  store_.identify(std::move(sign_in), std::move(done));
}

void Identities::offer_transfer(PlayerId player, TransferKind kind, Done<std::string> done) {
  const std::string code = play::new_code(random_, play::kTransferCodeLength);
  store_.offer_transfer({player, code, kind, clock_.unix_seconds()},
                        [code, done = std::move(done)](const Result<bool, ErrorCode>& saved) {
                          if (!saved) return done(saved.error());
                          *saved ? done(code) : done(ErrorCode::not_now);
                        });
}

}  // namespace rummi::players
