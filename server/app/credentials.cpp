#include "app/credentials.hpp"

#include <fmt/format.h>
#include <openssl/crypto.h>

#include "app/bad_input.hpp"
#include "app/small_file.hpp"
#include "crypto/digest.hpp"
#include "game/words.hpp"
#include "net/peers.hpp"
#include "notices/web_push.hpp"
#include "pages/bundle.hpp"
#include "play/links/invite.hpp"
#include "play/links/room_code.hpp"
#include "store/player_tables.hpp"
#include "unicode/user_text.hpp"

namespace rummi::app {
namespace {

/// An editor may save "ñ" as two characters, and a phone may add a space at the end.
std::string hash_as_read(std::string_view password) {
  return crypto::sha256(unicode::clean_text(password, play::kLongestChat).value_or(std::string(password)));
}

/// By their hashes, so that the time taken tells neither the length nor how much was right.
bool same_password(std::string_view one, std::string_view other) {
  const std::string hash = hash_as_read(one);
  return CRYPTO_memcmp(hash.data(), hash_as_read(other).data(), hash.size()) == 0;
}

bool listens_everywhere(const Settings& settings) {
  return settings.listen.empty() || settings.listen == "0.0.0.0" || settings.listen == "::";
}

/// The best guess at where the server is, with no public address.
std::string own_host(const Settings& settings, const Machine& machine) {
  const std::string host = listens_everywhere(settings) ? machine.outward_address : settings.listen;
  return host.empty() || (machine.container && !net::is_loopback_name(host)) ? "localhost" : host;
}

/// For a browser on the server's own machine; empty where none could open it.
std::string own_machine_origin(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info,
                               std::uint16_t port, const Machine& machine) {
  const bool by_loopback = listens_everywhere(settings) || net::is_loopback_name(settings.listen);
  // A container's published port does not come by loopback, and such a server has a better link.
  const bool published = machine.container && listens_everywhere(settings) && !page_link(settings, own, info).empty();
  if (!by_loopback || published || info.page_version.empty()) return "";
  return play::Address{listens_everywhere(settings) ? "localhost" : settings.listen, port, true}.origin();
}

void set_addresses(gateway::ServerInfo& info, const Settings& settings, const net::Tls& tls, std::uint16_t port) {
  constexpr std::uint16_t kHttpsPort = 443;
  const bool proxied = !settings.trusted_proxy.empty() || settings.proxy_port != 0;
  const auto url = play::read_address(settings.public_url);
  // Here "http://" says nothing of the port.
  const std::string typed = game::plain_word(settings.public_address);
  auto address = play::read_address(typed.substr(typed.starts_with("http://") ? 7 : 0),
                                    proxied ? url.value_or(play::Address{"", kHttpsPort}).port : port);
  if (address) address->plain = false;
  if (!address) address = url;
  // A public authority renews a certificate with a new key, and behind a proxy players never see ours.
  const bool vouched_for = tls.publicly_trusted() || proxied || (url && address == url);
  if (!vouched_for) info.key = tls.fingerprint();
  if (address) info.public_address = address->text();
  if (address && (url || vouched_for)) info.public_url = url.value_or(*address).origin();
}

}  // namespace

std::string password_of(const Settings& settings, const OwnSecrets& own) {
  if (settings.no_password) return "";
  return settings.password.empty() ? own.password : settings.password;
}

OwnSecrets own_secrets(store::Database& database, game::Random& random) {
  return {store::server_secret(database, "certificate", net::make_certificate),
          store::server_secret(database, "password", [&] { return play::new_code(random, play::kPasswordLength); }),
          store::server_secret(database, "push_key", notices::make_push_key)};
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

std::string host_mark(const Settings& settings, const OwnSecrets& own) {
  return crypto::sha256(own.certificate + password_of(settings, own));
}

gateway::ServerInfo server_info(const Settings& settings, const OwnSecrets& own, const net::Tls& tls,
                                std::uint16_t port, const Machine& machine) {
  gateway::ServerInfo info;
  set_addresses(info, settings, tls, port);
  if (settings.allow_plain_lan && info.public_url.empty()) {
    const play::Address lan =
        play::read_address(info.public_address).value_or(play::Address{own_host(settings, machine), port});
    // A public name leads out of the network, but inside a container there is nothing better.
    const bool inward = machine.container || net::is_on_lan(lan.host);
    info.lan_url =
        play::Address{inward ? lan.host : own_host(settings, machine), inward ? lan.port : port, true}.origin();
  }
  info.may_make_rooms = [password = password_of(settings, own), chosen = !settings.password.empty()](
                            std::string_view given, bool local) {
    return password.empty() || (local && !chosen) || same_password(given, password);
  };
  info.host_mark = host_mark(settings, own);
  info.solo_play = !settings.no_solo_play;
  info.push_origin = play::read_address(settings.push_origin);
  info.page_version = pages::bundle().version;
  return info;
}

Machine this_machine() {
  const bool container = std::getenv("container") != nullptr || std::filesystem::exists("/.dockerenv") ||
                         std::filesystem::exists("/run/.containerenv");
  return {container, net::outward_address()};
}

std::string page_link(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info) {
  const std::string& origin = info.public_url.empty() ? info.lan_url : info.public_url;
  return origin.empty() || info.page_version.empty()
             ? ""
             : play::Invite{.password = password_of(settings, own)}.page_link(origin);
}

std::string operators_origin(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info,
                             std::uint16_t port, const Machine& machine) {
  if (!page_link(settings, own, info).empty()) return info.public_url.empty() ? info.lan_url : info.public_url;
  return machine.container && listens_everywhere(settings) && settings.proxy_port != 0
             ? ""
             : own_machine_origin(settings, own, info, port, machine);
}

std::string announcement(const Settings& settings, const OwnSecrets& own, const gateway::ServerInfo& info,
                         std::uint16_t port, const Machine& machine) {
  const std::string host = own_host(settings, machine);
  const play::Address address = play::read_address(info.public_address).value_or(play::Address{host, port});

  std::string text =
      "To make rooms on this server, paste this link into Rummi. Keep it to yourself: guests get an invite from the "
      "room.\n\n  " +
      play::Invite{address, "", info.key, password_of(settings, own)}.link() + "\n\n";
  if (const std::string link = page_link(settings, own, info); !link.empty()) {
    text += fmt::format("Or open this one in a browser{}.\n\n  {}\n\n",
                        info.public_url.empty() ? " on the same network, with no encryption" : "", link);
  }
  if (const std::string origin = own_machine_origin(settings, own, info, port, machine); !origin.empty())
    text += fmt::format("This one opens in a browser on the server's own machine.\n\n  {}\n\n",
                        play::Invite{.password = password_of(settings, own)}.page_link(origin));
  if (!info.key.empty()) text += "The fingerprint of its key is " + play::in_fours(info.key) + ".\n";
  if (!info.public_address.empty() || net::is_public(host)) return text;
  return text + fmt::format(
                    "The server does not know its public address, so this link works only on {}. For friends "
                    "elsewhere, set {}.\n",
                    net::is_loopback_name(host) ? "this computer" : "this network",
                    machine.container ? "RUMMI_PUBLIC_ADDRESS (with Docker Compose, in the file .env)"
                                      : "--public-address, RUMMI_PUBLIC_ADDRESS or public_address in the config file");
}

}  // namespace rummi::app
