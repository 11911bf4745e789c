#pragma once

#include <optional>
#include <string>

#include "play/links/address.hpp"

namespace rummi::play {

/// The form of the fingerprint of a server's key.
inline constexpr std::size_t kKeyLength = 32;
inline constexpr std::string_view kKeyLetters = "abcdefghijklmnopqrstuvwxyz234567";

/// All that it takes to reach a server: rummi://host:port/CODE?key=…&password=…. Any part but the server may be empty.
struct Invite {
  Address server;
  std::string code;
  /// The fingerprint of the server's key; none where its certificate is publicly trusted.
  std::string key;
  /// For making rooms, so it is in the host's link and in no guest's.
  std::string password;

  /// A one-time code that makes a device some player's.
  std::string transfer;
  /// The token that makes its holder a member of a club.
  std::string club;

  std::string link() const;
  /// For a browser that reaches the server at `origin`. It has the password, the transfer code, the club or the room,
  /// and no key.
  std::string page_link(const std::string& origin) const;
  bool operator==(const Invite&) const = default;
};

/// The first proper link in any text, such as a whole chat message. It ignores parameters that it does not know, and
/// mends what messengers and mail do to a link, where the result is certain. A rummi:// link comes before a page's.
std::optional<Invite> find_invite(std::string_view text);

/// The same among a page's links alone.
std::optional<Invite> find_page_invite(std::string_view text);

/// Whether the text has the start of a link. If `find_invite` finds none in it, the link is damaged.
bool mentions_invite(std::string_view text);

/// A link, or just an address.
std::optional<Invite> read_server(std::string_view typed);

/// With a space after every four characters, to be read aloud.
std::string in_fours(std::string_view text);

}  // namespace rummi::play
