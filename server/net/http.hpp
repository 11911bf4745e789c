#pragma once

// Requests and answers as the rest of the server sees them, with nothing of Beast.

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace rummi::net {

/// In hexadecimal digits.
inline constexpr std::size_t kDeviceKeyLength = 64;

struct HttpRequest {
  std::string method;
  /// With no query.
  std::string path;
  /// From "Authorization: Bearer …".
  std::string token;
  std::string accept_encoding;
  std::string accept_language;
  std::string if_none_match;
  /// Both are empty unless the request comes from the server's own page. The key is the cookie's, if it was sent.
  std::string cookie_name;
  std::string device_key;
  /// A trusted proxy has said whom it is from.
  bool forwarded = false;
  /// Where others can reach this server, as far as can be told: its public URL, or else how this request came.
  std::string origin;
  /// As in Peer.
  bool confidential = false;
};

struct HttpAnswer {
  unsigned status = 0;
  std::string body;
  /// With this the connection stays open after the answer, and it is called when the peer closes it.
  std::function<void()> on_hang_up;
  std::string type = "text/plain; charset=utf-8";
  std::vector<std::pair<const char*, std::string>> headers;
  /// In place of `body`, for bytes that need no copy: they last as long as the program, or as `body_owner`.
  std::string_view lasting_body;
  std::shared_ptr<const void> body_owner;
};

/// The present time, for a Date header.
std::string http_date();

/// The items of an Accept-Encoding or Accept-Language header, in its order, but for those that have a weight of 0.
std::vector<std::string> accepted_in(std::string_view header);

}  // namespace rummi::net
