#include "play/links/invite.hpp"

#include <algorithm>
#include <array>

#include "game/words.hpp"
#include "play/links/room_code.hpp"
#include "unicode/user_text.hpp"

namespace rummi::play {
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

/// The link at the start of `text`, without what ends the sentence around it, its brackets or its italics.
std::optional<url::Url> link_at(std::string_view text) {
  std::string_view link = start_of(text, ".-_:[]/?=&%#");
  // A "?" after the query or the fragment has begun is a messenger's addition, or a question.
  if (const std::size_t first = link.find_first_of("?#"); first != std::string_view::npos)
    link = link.substr(0, link.find('?', first + 1));
  if (const std::size_t tail = link.find_last_of("?#"); tail != std::string_view::npos)
    link = link.substr(0, tail + 1 + start_of(link.substr(tail + 1), "=&%_").size());
  const bool closes_host = std::ranges::count(link, ']') == std::ranges::count(link, '[');
  return url::parse(link.substr(0, link.find_last_not_of(closes_host ? ".:-_/?#" : ".:-_/?#]") + 1));
}

bool is_servers_own(const std::string& password) { return read_code(password, kPasswordLength) == password; }

/// False where the parameter is spoilt: to ignore the key would be to trust any key.
bool take_parameter(const url::Parameter& parameter, Invite& invite) {
  const auto& [name, value] = parameter;
  const std::string word = game::plain_word(name);
  const auto is_cut_from = [&](std::string_view whole) { return !word.empty() && whole.starts_with(word); };
  if (value.empty() && (is_cut_from("key") || is_cut_from("password"))) return false;
  if (word == "transfer") invite.transfer = value;
  if (word == "club") return !(invite.club = read_code(value, kClubTokenLength).value_or("")).empty();
  if (word == "key") {
    invite.key = game::plain_word(value);
    return invite.key.size() == kKeyLength && invite.key.find_first_not_of(kKeyLetters) == std::string::npos;
  }
  if (word == "password") invite.password = value;
  // In a link that has been put in capitals, a chosen password has lost its small letters for good.
  return name != "PASSWORD" || is_servers_own(value) || game::plain_word(value) == value;
}

std::optional<Invite> read_app_link(std::string_view text) {
  const auto url = link_at(text);
  const auto server = url ? address_of("rummi", *url) : std::nullopt;
  if (!url || !server) return std::nullopt;
  Invite invite{*server};
  std::string code = url->path;
  std::erase(code, '/');
  invite.code = read_room_code(code).value_or("");
  const auto take = [&](const url::Parameter& parameter) { return take_parameter(parameter, invite); };
  return invite.code.empty() == code.empty() && std::ranges::all_of(url->query, take) ? std::optional(invite)
                                                                                      : std::nullopt;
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
std::optional<Invite> read_across_breaks(std::string link) {
  std::optional<Invite> best;
  for (int breaks = 0; breaks <= kMostBreaks; ++breaks) {
    if (auto invite = read_app_link(link); completeness(invite) > completeness(best)) best = invite;
    const std::size_t gap = link.find(' ');
    if (gap == std::string::npos) break;
    // Mail puts ">" before the lines that it quotes.
    link.erase(gap, link.find_first_not_of(" >", gap) - gap);
  }
  return best;
}

/// A link that has the shape of one of a page's.
struct PageLink {
  /// Nothing where it is damaged.
  std::optional<Invite> invite;
};

std::optional<PageLink> read_page_link(std::string_view scheme, std::string_view text) {
  const auto url = link_at(text);
  const auto server = url ? address_of(scheme, *url) : std::nullopt;
  if (!url || !server) return std::nullopt;
  const std::string path = game::plain_word(url->path);
  Invite invite{*server};
  if (path.starts_with("/r/")) {
    const std::string_view code = start_of(std::string_view(path).substr(3), "");
    // Other sites have such paths too.
    if (code.size() > kCodeLength) return std::nullopt;
    invite.code = read_room_code(code).value_or("");
  } else if ((path == "/c" || path == "/c/") && !(url->fragment.empty() && url->query.empty())) {
    invite.club = read_code(start_of(url->fragment, ""), kClubTokenLength).value_or("");
  } else if (const std::string secret = game::plain_word(url->fragment);
             path.size() <= 1 && (secret.starts_with("password=") || secret.starts_with("transfer="))) {
    // One parameter only, so that a page's link can never bring a key.
    const auto as_query = url::parse("http://host/?" + url->fragment);
    if (!as_query || !take_parameter(as_query->query.front(), invite)) return PageLink{};
  } else {
    return std::nullopt;
  }
  return PageLink{invite == Invite{*server} ? std::nullopt : std::optional(invite)};
}

/// The first that is whole, or else the last that is damaged.
std::optional<PageLink> find_page_link(const std::string& message) {
  std::optional<PageLink> found;
  for (std::size_t at = 0; at < message.size() && !(found && found->invite); ++at) {
    for (const std::string scheme : {"http", "https"}) {
      if (game::plain_word(message.substr(at, scheme.size() + 3)) != scheme + "://") continue;
      if (auto link = read_page_link(scheme, std::string_view(message).substr(at))) found = std::move(link);
    }
  }
  return found;
}

/// Without invisible characters and HTML's escapes, and with the scheme in one piece and in small letters.
std::string mended(std::string_view typed) {
  std::string text = unicode::visible_text(typed.substr(0, typed.size() > kLongestMessage ? 0 : typed.size()));
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '&' && game::plain_word(text.substr(at, 5)) == "&amp;") text.erase(at + 1, 4);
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
      text.append(text.find('?') == std::string::npos ? "?" : "&").append(name).append(url::escaped(value));
  }
  return text;
}

std::string Invite::page_link(const std::string& origin) const {
  if (!password.empty()) return origin + "/#password=" + url::escaped(password);
  if (!transfer.empty()) return origin + "/#transfer=" + url::escaped(transfer);
  if (!club.empty()) return origin + "/c#" + club;
  return origin + (code.empty() ? "/" : "/r/" + code);
}

std::optional<Invite> find_invite(std::string_view text) {
  const std::string message = mended(text);
  for (std::size_t at = message.find(kScheme); at != std::string::npos; at = message.find(kScheme, at + 1)) {
    const std::string link = message.substr(at, message.find(kScheme, at + 1) - at);
    const auto invite = read_across_breaks(link);
    // A word after a bare "rummi://" is no server's name.
    if (completeness(invite) > (link.substr(kScheme.size()).starts_with(' ') ? 1 : 0)) return invite;
  }
  return find_page_link(message).value_or(PageLink{}).invite;
}

std::optional<Invite> find_page_invite(std::string_view text) {
  return find_page_link(mended(text)).value_or(PageLink{}).invite;
}

bool mentions_invite(std::string_view text) {
  const std::string message = mended(text);
  return game::plain_word(message).find("rummi:") != std::string::npos || find_page_link(message);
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

}  // namespace rummi::play
