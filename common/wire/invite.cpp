#include "wire/invite.hpp"

#include <algorithm>
#include <charconv>

#include "game/words.hpp"
#include "wire/digest.hpp"
#include "wire/room_code.hpp"

namespace rummi::wire {
namespace {

constexpr std::string_view kScheme = "rummi://";

bool is_alphanumeric(char letter) {
  return (letter >= '0' && letter <= '9') || (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z');
}

/// The start of `text` that is made of letters, digits and `others`.
std::string_view start_of(std::string_view text, std::string_view others) {
  const auto belongs = [&](char letter) {
    return is_alphanumeric(letter) || others.find(letter) != std::string_view::npos;
  };
  return {text.begin(), std::ranges::find_if_not(text, belongs)};
}

/// Every sign is escaped, so that none can be taken for the end of the sentence around a link.
std::string escaped(std::string_view text) {
  constexpr std::string_view kHex = "0123456789ABCDEF";
  std::string result;
  for (const char letter : text) {
    const auto byte = static_cast<unsigned char>(letter);
    result += is_alphanumeric(letter) ? std::string{letter} : std::string{'%', kHex[byte / 16], kHex[byte % 16]};
  }
  return result;
}

std::string unescaped(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    unsigned char byte = 0;
    const bool coded = text[at] == '%' &&
                       std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16).ptr == digits.data() + 2;
    result += coded ? static_cast<char>(byte) : text[at];
    if (coded) at += 2;
  }
  return result;
}

/// False where the key is there but spoilt: to ignore it would be to trust any key.
bool read_parameters(std::string_view query, Invite& invite) {
  while (!query.empty()) {
    const std::string_view parameter = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(parameter.size() + 1, query.size()));
    const std::string value = unescaped(parameter.substr(std::min(parameter.find('='), parameter.size() - 1) + 1));
    if (parameter.starts_with("password=")) invite.password = value;
    if (!parameter.starts_with("key=")) continue;
    invite.key = game::plain_word(value);
    if (invite.key.size() != kFingerprintLength ||
        invite.key.find_first_not_of(kFingerprintLetters) != std::string::npos)
      return false;
  }
  return true;
}

/// `rest` follows the scheme.
std::optional<Invite> read_invite(std::string_view rest) {
  std::string_view path = start_of(rest, ".-_:[]/");
  const std::string_view query =
      rest.substr(path.size()).starts_with('?') ? start_of(rest.substr(path.size() + 1), "=&%_") : "";
  // What ends the sentence around a link is no part of it.
  path = path.substr(0, path.find_last_not_of(".:-_/") + 1);
  const std::size_t slash = std::min(path.find('/'), path.size());
  const auto server = read_address(path.substr(0, slash));
  const auto code =
      slash == path.size() ? "" : read_room_code(path.substr(slash + 1, path.find(']', slash) - slash - 1));
  if (!server || !code) return std::nullopt;
  Invite invite{*server, *code};
  return read_parameters(query, invite) ? std::optional(invite) : std::nullopt;
}

}  // namespace

std::string Invite::link() const {
  std::string text = std::string(kScheme) + server.text() + "/" + code;
  if (!key.empty()) text += "?key=" + key;
  if (!password.empty()) text += (key.empty() ? "?password=" : "&password=") + escaped(password);
  return text;
}

std::optional<Invite> find_invite(std::string_view text) {
  for (std::size_t at = text.find("://"); at != std::string_view::npos; at = text.find("://", at + 1)) {
    const std::size_t rest = at + 3;
    if (rest < kScheme.size() || game::plain_word(text.substr(rest - kScheme.size(), kScheme.size())) != kScheme)
      continue;
    if (auto invite = read_invite(text.substr(rest))) return invite;
  }
  return std::nullopt;
}

std::optional<Invite> read_server(std::string_view typed) {
  if (auto invite = find_invite(typed)) return invite;
  const auto address = read_address(typed);
  return address ? std::optional(Invite{*address}) : std::nullopt;
}

std::string in_fours(std::string_view text) {
  std::string spaced;
  for (std::size_t at = 0; at < text.size(); at += 4) spaced.append(at == 0 ? "" : " ").append(text.substr(at, 4));
  return spaced;
}

}  // namespace rummi::wire
