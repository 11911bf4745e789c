#include "app/credentials.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include "app/bad_input.hpp"
#include "app/small_file.hpp"
#include "net/peers.hpp"
#include "store/player_tables.hpp"
#include "wire/digest.hpp"
#include "wire/invite.hpp"
#include "wire/room_code.hpp"

namespace rummi::app {
namespace {

/// By their hashes, so that the time taken tells neither the length nor how much was right.
bool same_password(std::string_view one, std::string_view other) {
  const std::string hash = wire::sha256(one);
  return CRYPTO_memcmp(hash.data(), wire::sha256(other).data(), hash.size()) == 0;
}

std::string password_of(const Settings& settings, const OwnSecrets& own) {
  if (settings.no_password) return "";
  return settings.password.empty() ? own.password : settings.password;
}

}  // namespace

OwnSecrets own_secrets(store::Database& database, game::Random& random) {
  return {store::server_secret(database, "certificate", net::make_certificate),
          store::server_secret(database, "password", [&] { return wire::new_code(random, wire::kPasswordLength); })};
}

net::Tls load_tls(const Settings& settings, const OwnSecrets& own) {
  if (settings.certificate.empty()) return {own.certificate, own.certificate};
  const std::string chain = read_small_file(settings.certificate);
  const std::string key = settings.certificate_key.empty() ? chain : read_small_file(settings.certificate_key);
  try {
    return {chain, key};
  } catch (const std::runtime_error& cause) {
    throw BadInput(fmt::format("{} cannot be used: {}.", settings.certificate.string(), cause.what()));
  }
}

rooms::Charter charter_for(const Settings& settings, const OwnSecrets& own, const net::Tls& tls, std::uint16_t port) {
  constexpr std::uint16_t kHttpsPort = 443;
  const bool proxied = !settings.trusted_proxy.empty();
  rooms::Charter charter;
  if (const auto address = wire::read_address(settings.public_address, proxied ? kHttpsPort : port))
    charter.public_address = address->text();
  // A public authority renews a certificate with a new key, and behind a proxy players never see ours.
  if (!tls.publicly_trusted() && !proxied) charter.key = tls.fingerprint();
  charter.may_make_rooms = [password = password_of(settings, own), chosen = !settings.password.empty()](
                               std::string_view given, bool local) {
    return password.empty() || (local && !chosen) || same_password(given, password);
  };
  return charter;
}

Machine this_machine() {
  const bool container = std::getenv("container") != nullptr || std::filesystem::exists("/.dockerenv") ||
                         std::filesystem::exists("/run/.containerenv");
  return {container, net::outward_address()};
}

std::string announcement(const Settings& settings, const OwnSecrets& own, const rooms::Charter& charter,
                         std::uint16_t port, const Machine& machine) {
  const bool everywhere = settings.listen.empty() || settings.listen == "0.0.0.0" || settings.listen == "::";
  std::string host = everywhere ? machine.outward_address : settings.listen;
  const bool loopback = host == "localhost" || net::identify_peer(host, std::nullopt, {}).local;
  if (host.empty() || (machine.container && !loopback)) host = "localhost";
  const wire::Address address = wire::read_address(charter.public_address).value_or(wire::Address{host, port});

  std::string text =
      "To make rooms on this server, paste this link into Rummi. Keep it to yourself: guests get an invite from the "
      "room.\n\n  " +
      wire::Invite{address, "", charter.key, password_of(settings, own)}.link() + "\n\n";
  if (!charter.key.empty()) text += "The fingerprint of its key is " + wire::in_fours(charter.key) + ".\n";
  if (!charter.public_address.empty() || net::is_public(host)) return text;
  return text + fmt::format(
                    "The server does not know its public address, so this link works only on {}. For friends "
                    "elsewhere, set {}.\n",
                    loopback || host == "localhost" ? "this computer" : "this network",
                    machine.container ? "RUMMI_PUBLIC_ADDRESS (with Docker Compose, in the file .env)"
                                      : "--public-address, RUMMI_PUBLIC_ADDRESS or public_address in the config file");
}

}  // namespace rummi::app
