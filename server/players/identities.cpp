#include "players/identities.hpp"

#include "protocol/protocol.hpp"
#include "protocol/room_code.hpp"

namespace rummi::players {

void Identities::identify(const std::string& secret, const std::string& transfer_code, bool may_be_new,
                          Done<Identity> done) {
  std::string new_secret(protocol::kSecretBytes, '\0');
  for (char& byte : new_secret) byte = static_cast<char>(random_.bits());
  store_.identify({secret, transfer_code, std::move(new_secret), clock_.unix_seconds(), may_be_new}, std::move(done));
}

void Identities::offer_transfer(PlayerId player, bool replaces, Done<std::string> done) {
  const std::string code = protocol::new_code(random_, protocol::kTransferCodeLength);
  store_.offer_transfer({player, code, replaces, clock_.unix_seconds()},
                        [code, done = std::move(done)](const Result<bool, v1::ErrorCode>& saved) {
                          if (!saved) return done(saved.error());
                          *saved ? done(code) : done(v1::ERROR_NOT_NOW);
                        });
}

}  // namespace rummi::players
