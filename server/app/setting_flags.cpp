#include "app/setting_flags.hpp"

#include "app/config_file.hpp"
#include "game/words.hpp"
#include "net/peers.hpp"
#include "play/links/address.hpp"
#include "protocol/protocol.hpp"
#include "rooms/services.hpp"

namespace rummi::app {
namespace {

/// Empty text always passes, as not set.
CLI::Validator must_be(const std::string& what, bool (*passes)(const std::string&)) {
  return {[=](const std::string& text) {
            return text.empty() || passes(text) ? "" : game::in_quotes(text) + " is not " + what;
          },
          ""};
}

bool is_address(const std::string& text) { return play::read_address(text).has_value(); }

bool is_https_origin(const std::string& text) {
  return game::plain_word(text).starts_with("https://") && is_address(text);
}

bool is_push_origin(const std::string& text) {
  return is_https_origin(text) || (game::plain_word(text).starts_with("http://") && net::is_loopback_name(text));
}

/// A port alone is one on this machine only, which is the safe choice for what has no password.
std::string with_loopback(const std::string& text) {
  const std::string port = text.substr(text.starts_with(':') ? 1 : 0);
  return game::whole_number(port) ? "127.0.0.1:" + port : text;
}

bool is_host(const std::string& text) {
  const auto address = play::read_address(text, 1);
  return text.find('%') != std::string::npos || (address && address->port == 1 && text.find('/') == std::string::npos);
}

}  // namespace

std::vector<CLI::Option*> add_setting_flags(CLI::App& app, Settings& settings) {
  settings.port = play::kDefaultPort;
  settings.computer_pace_ms = static_cast<int>(referee::kComputerPace.count());
  const auto add = [&](const char* name, auto& value, const char* type, const char* help) {
    return app.add_option(name, value, help)->type_name(type)->capture_default_str();
  };
  const CLI::Validator address = must_be("an address, such as rummi.example.org or 203.0.113.7:7866", is_address);
  std::vector flags{
      add("--listen", settings.listen, "ADDRESS", "The address to listen on; by default every interface")
          ->check(must_be("an address with no port, such as 127.0.0.1; the port has a setting of its own", is_host)),
      add("--port", settings.port, "N", "The port; 0 takes any that is free")
          ->check(CLI::Range(0, UINT16_MAX).description("")),
      add("--data-dir", settings.data_dir, "DIR", "The folder of the database, rummi.db"),
      add("--public-address", settings.public_address, "HOST[:PORT]", "Where players reach the server, for its links")
          ->check(address),
      add("--public-url", settings.public_url, "URL", "Where browsers reach the server, as https://HOST[:PORT]")
          ->check(must_be("a URL that begins with https:// and has no path, such as https://rummi.example.org. For "
                          "plain HTTP on one Wi-Fi, use allow_plain_lan instead",
                          is_https_origin)),
      add("--quick-tunnel", settings.quick_tunnel, "[HOST:]PORT",
          "Learn that URL from the metrics port of a cloudflared")
          ->check(address)
          ->transform(with_loopback),
      add("--funnel", settings.funnel, "SOCKET", "Learn that URL from the socket of a tailscaled that serves a Funnel")
          ->check(must_be("a path of at most 100 bytes", [](const std::string& path) { return path.size() <= 100; })),
      add("--compose-profiles", settings.compose_profiles, "LIST",
          "What docker/compose.yaml runs in front of the server"),
      add("--check-via", settings.check_via, "HOST[:PORT]",
          "Where the proxy is, for when the public address does not answer from inside")
          ->check(address),
      add("--password", settings.password, "TEXT", "For making rooms, in place of the one that the server makes"),
      app.add_flag("--no-password", settings.no_password, "Let anyone make rooms"),
      add("--certificate", settings.certificate, "FILE",
          "A PEM chain in place of the server's own; SIGHUP reads it again"),
      add("--certificate-key", settings.certificate_key, "FILE", "Its key, if that is not in the same file"),
      add("--trusted-proxy", settings.trusted_proxy, "NETWORK", "A proxy that encrypts for the server; may be repeated")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->default_str("")
          ->check(must_be("an IP address or a network, such as 10.0.0.0/8", net::is_network)),
      add("--proxy-port", settings.proxy_port, "N", "A second port, whose every peer is trusted as such a proxy")
          ->default_str("")
          ->check(CLI::Range(0, UINT16_MAX).description("")),
      app.add_flag("--allow-plain", settings.allow_plain, "Accept unencrypted connections from anywhere"),
      app.add_flag("--allow-plain-lan", settings.allow_plain_lan, "Accept them from private and link-local addresses"),
      app.add_flag("--trust-loopback", settings.trust_loopback,
                   "For development: a loopback peer needs no proof that it is local"),
      app.add_flag("--no-link-in-log", settings.no_link_in_log, "Leave the host's links out of the start-up text"),
      app.add_flag("--no-solo-play", settings.no_solo_play,
                   "Keep no match that a device has played against the computer"),
      app.add_flag("--no-push", settings.no_push, "Send browsers no notifications"),
      add("--push-origin", settings.push_origin, "URL", "One more push service that browsers may use, such as your own")
          ->check(must_be("an https:// URL with no path, or an http:// one on loopback", is_push_origin)),
      add("--metrics", settings.metrics, "[HOST:]PORT", "Serve Prometheus metrics there, at /metrics")
          ->check(address)
          ->transform(with_loopback),
      add("--computer-pace-ms", settings.computer_pace_ms, "N", "A computer player's time for each step of a turn")
          ->check(CLI::Range(0, 10'000).description(""))};
  for (CLI::Option* flag : flags) {
    std::string variable = "RUMMI_" + config_key(*flag);
    for (char& letter : variable) letter = static_cast<char>(std::toupper(letter));
    flag->envname(variable);
  }
  return flags;
}

}  // namespace rummi::app
