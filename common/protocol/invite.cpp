#include "protocol/invite.hpp"

#include <algorithm>
#include <charconv>
#include <vector>

#include "crypto/digest.hpp"
#include "game/words.hpp"
#include "protocol/room_code.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {
namespace {

constexpr std::string_view kScheme = "rummi://";
constexpr std::size_t kLongestMessage = 10'000;
constexpr int kMostBreaks = 8;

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

bool is_servers_own(const std::string& password) { return read_code(password, kPasswordLength) == password; }

/// False where a parameter is spoilt: to ignore the key would be to trust any key.
bool read_parameters(std::string_view query, Invite& invite) {
  while (!query.empty()) {
    const std::string_view parameter = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(parameter.size() + 1, query.size()));
    const std::string_view name = parameter.substr(0, parameter.find('='));
    const std::string word = game::plain_word(name);
    if (name == parameter) {
      if (!word.empty() &&
          (std::string_view("key").starts_with(word) || std::string_view("password").starts_with(word)))
        return false;
      continue;
    }
    const std::string value = unescaped(parameter.substr(name.size() + 1));
    if (word == "password") invite.password = value;
    if (word == "transfer") invite.transfer = value;
    if (word == "club") invite.club = read_code(value, kClubTokenLength).value_or("");
    if (word == "club" && invite.club.empty()) return false;
    // In a link that has been put in capitals, a chosen password has lost its small letters for good.
    if (name == "PASSWORD" && !is_servers_own(value) && game::plain_word(value) != value) return false;
    if (word != "key") continue;
    invite.key = game::plain_word(value);
    if (invite.key.size() != crypto::kFingerprintLength ||
        invite.key.find_first_not_of(crypto::kFingerprintLetters) != std::string::npos)
      return false;
  }
  return true;
}

/// `rest` follows the scheme. `in_italics` is whether an underscore before the link may be closed at its end.
std::optional<Invite> read_invite(std::string_view rest, bool in_italics) {
  std::string_view path = start_of(rest, ".-_:[]/");
  std::string_view query =
      rest.substr(path.size()).starts_with('?') ? start_of(rest.substr(path.size() + 1), "=&%_") : "";
  if (in_italics) query = query.substr(0, query.find_last_not_of('_') + 1);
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

/// How many parts it has whose form shows them to be whole.
int completeness(const std::optional<Invite>& invite) {
  if (!invite) return 0;
  const std::array parts{true,
                         !invite->code.empty(),
                         !invite->key.empty(),
                         !invite->password.empty(),
                         is_servers_own(invite->password),
                         !invite->club.empty()};
  return static_cast<int>(std::ranges::count(parts, true));
}

/// A link may have been broken across lines. What follows a break belongs to it only if that makes it more complete.
std::optional<Invite> read_across_breaks(std::string rest, bool in_italics) {
  std::optional<Invite> best;
  for (int breaks = 0; breaks <= kMostBreaks; ++breaks) {
    if (auto invite = read_invite(rest, in_italics); completeness(invite) > completeness(best)) best = invite;
    const std::size_t gap = rest.find(' ');
    if (gap == std::string::npos) break;
    // Mail puts ">" before the lines that it quotes.
    rest.erase(gap, rest.find_first_not_of(" >", gap) - gap);
  }
  return best;
}

/// Each stretch of the message that begins as a page's link does: an origin, and then a room or a secret.
std::vector<std::string_view> page_links(std::string_view message) {
  std::vector<std::string_view> links;
  for (std::size_t at = message.find("://"); at != std::string::npos; at = message.find("://", at + 1)) {
    const std::string scheme =
        game::plain_word(message.substr(at - std::min<std::size_t>(at, 5), std::min<std::size_t>(at, 5)));
    if (!scheme.ends_with("http") && scheme != "https") continue;
    const std::string_view link = message.substr(at - (scheme == "https" ? 5 : 4));
    const std::string path = game::plain_word(link.substr(start_of(link, ".-_:[]").size() + 2).substr(0, 300));
    const std::string_view after_host = std::string_view(path).substr(start_of(path, ".-_:[]").size());
    const auto begins = [&](std::string_view start) { return after_host.starts_with(start); };
    if (std::ranges::any_of(
            std::array{"/r/", "/c#", "/c/#", "/c?", "/#password=", "#password=", "/#transfer=", "#transfer="}, begins))
      links.push_back(link);
  }
  return links;
}

std::optional<Invite> read_page_link(std::string_view link) {
  const std::size_t host = link.find("//") + 2;
  const std::size_t end = host + start_of(link.substr(host), ".-_:[]").size();
  const auto server = read_address(link.substr(0, end));
  if (!server) return std::nullopt;
  Invite invite{*server};
  if (game::plain_word(link.substr(end, 2)) == "/r") {
    invite.code = read_room_code(start_of(link.substr(end + 3), "")).value_or("");
    return invite.code.empty() ? std::nullopt : std::optional(invite);
  }
  if (game::plain_word(link.substr(end, 2)) == "/c") {
    invite.club = read_code(start_of(link.substr(link.find('#') + 1), ""), kClubTokenLength).value_or("");
    return invite.club.empty() ? std::nullopt : std::optional(invite);
  }
  // One parameter only, so that a page's link can never bring a key.
  const bool whole = read_parameters(start_of(link.substr(link.find('#') + 1), "=%"), invite);
  return whole && !(invite.password + invite.transfer).empty() ? std::optional(invite) : std::nullopt;
}

/// Without invisible characters and HTML's escapes, and with the scheme in one piece and in small letters.
std::string mended(std::string_view typed) {
  std::string text = unicode::visible_text(typed.substr(0, typed.size() > kLongestMessage ? 0 : typed.size()));
  for (std::size_t at = 0; at < text.size(); ++at) {
    while (text[at] == '&' && game::plain_word(text.substr(at, 5)) == "&amp;") text.erase(at + 1, 4);
    std::string start;
    std::size_t end = at;
    for (; end < text.size() && start.size() < kScheme.size() && kScheme.starts_with(start); ++end)
      start += text[end] == '>' && end > at ? "" : game::plain_word(text.substr(end, 1));
    if (start == kScheme && text[at] != ' ') text.replace(at, end - at, kScheme);
  }
  return text;
}

}  // namespace

std::string Invite::link() const {
  std::string text = std::string(kScheme) + server.text() + "/" + code;
  for (const auto& [name, value] : {std::pair("key=", key), std::pair("password=", password),
                                    std::pair("transfer=", transfer), std::pair("club=", club)}) {
    if (!value.empty())
      text.append(text.find('?') == std::string::npos ? "?" : "&").append(name).append(escaped(value));
  }
  return text;
}

std::string Invite::page_link(const std::string& origin) const {
  if (!password.empty()) return origin + "/#password=" + escaped(password);
  if (!transfer.empty()) return origin + "/#transfer=" + escaped(transfer);
  if (!club.empty()) return origin + "/c#" + club;
  return origin + (code.empty() ? "/" : "/r/" + code);
}

std::optional<Invite> find_invite(std::string_view text) {
  const std::string message = mended(text);
  for (std::size_t at = message.find(kScheme); at != std::string::npos; at = message.find(kScheme, at + 1)) {
    const std::size_t rest = at + kScheme.size();
    const std::string link = message.substr(rest, message.find(kScheme, rest) - rest);
    const auto invite = read_across_breaks(link, message.find('_') < at);
    // A word after a bare "rummi://" is no server's name.
    if (completeness(invite) > (link.starts_with(' ') ? 1 : 0)) return invite;
  }
  for (const std::string_view link : page_links(message)) {
    if (auto invite = read_page_link(link)) return invite;
  }
  return std::nullopt;
}

bool mentions_invite(std::string_view text) {
  const std::string message = mended(text);
  return game::plain_word(message).find("rummi:") != std::string::npos || !page_links(message).empty();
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

}  // namespace rummi::protocol
