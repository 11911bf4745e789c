#include "wire/invite.hpp"

#include <algorithm>

#include "game/words.hpp"
#include "wire/room_code.hpp"

namespace rummi::wire {
namespace {

constexpr std::string_view kScheme = "rummi://";

/// `rest` is in lower case, and follows the scheme.
std::optional<Invite> read_invite(std::string_view rest) {
  rest = rest.substr(0, rest.find_first_not_of("0123456789abcdefghijklmnopqrstuvwxyz.-_:[]/"));
  // What ends the sentence around a link is no part of it.
  rest = rest.substr(0, rest.find_last_not_of(".:-_/") + 1);
  const std::size_t slash = std::min(rest.find('/'), rest.size());
  const auto server = read_address(rest.substr(0, slash));
  if (!server) return std::nullopt;
  if (slash == rest.size()) return Invite{*server, ""};
  const auto code = read_room_code(rest.substr(slash + 1, rest.find(']', slash) - slash - 1));
  return code ? std::optional(Invite{*server, *code}) : std::nullopt;
}

}  // namespace

std::string Invite::link() const { return std::string(kScheme) + server.text() + (code.empty() ? "" : "/" + code); }

std::optional<Invite> find_invite(std::string_view text) {
  const std::string plain = game::plain_word(text);
  for (auto at = plain.find(kScheme); at != std::string::npos; at = plain.find(kScheme, at + 1)) {
    if (auto invite = read_invite(std::string_view(plain).substr(at + kScheme.size()))) return invite;
  }
  return std::nullopt;
}

}  // namespace rummi::wire
