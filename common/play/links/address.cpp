#include "play/links/address.hpp"

#include <algorithm>

#include "game/words.hpp"

namespace rummi::play {

std::string Address::text() const {
  return (host.find(':') == std::string::npos ? host : "[" + host + "]") + ":" + std::to_string(port);
}

std::string Address::origin() const {
  const std::string whole = (plain ? "http://" : "https://") + text();
  return port == (plain ? 80 : 443) ? whole.substr(0, whole.rfind(':')) : whole;
}

std::optional<Address> address_of(std::string_view scheme, const url::Url& url, std::uint16_t default_port) {
  constexpr std::size_t kLongestHost = 253;
  const bool plain = scheme == "http" || scheme == "ws";
  const bool secure = scheme == "https" || scheme == "wss";
  if (!plain && !secure && scheme != "rummi") return std::nullopt;
  int port = scheme == "http" ? 80 : default_port;
  if (secure) port = 443;
  if (!url.port.empty()) port = game::whole_number(url.port).value_or(0);

  std::string host = game::plain_word(url.host);
  if (host.starts_with('[')) host = host.substr(1, host.size() - 2);
  // Digits alone are a port that has lost its host.
  const bool only_digits = host.find_first_not_of("0123456789") == std::string::npos;
  const bool has_signs = host.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz.-_:") != std::string::npos;
  if (only_digits || has_signs || host.size() > kLongestHost || port < 1 || port > UINT16_MAX) return std::nullopt;
  return Address{host, static_cast<std::uint16_t>(port), plain};
}

std::optional<Address> read_address(std::string_view typed, std::uint16_t default_port) {
  std::string word = game::plain_word(typed);
  if (word.find("://") == std::string::npos) {
    const bool bare_ipv6 = std::ranges::count(word, ':') > 1 && !word.starts_with('[');
    word = "rummi://" + (bare_ipv6 ? "[" + word + "]" : word);
  }
  const auto url = url::parse(word);
  if (!url || !(url->path.empty() || url->path == "/" || url->path == "/ws") || !url->query.empty() ||
      !url->fragment.empty())
    return std::nullopt;
  return address_of(word.substr(0, word.find(':')), *url, default_port);
}

}  // namespace rummi::play
