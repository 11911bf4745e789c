// The programs parse with Boost.URL. The page implements this header with the browser's own parser.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/fields.hpp"

namespace rummi::url {

struct Parameter {
  std::string name;
  std::string value;

  RUMMI_FIELDS(name, value)
};

struct Url {
  /// An IPv6 address has its brackets.
  std::string host;
  /// Empty for none, and maybe for the scheme's usual one.
  std::string port;
  std::string path;
  /// With no escapes left in them.
  std::vector<Parameter> query;
  std::string fragment;

  RUMMI_FIELDS(host, port, path, query, fragment)
};

/// Nothing where the text is no URL with a host, or names a user.
std::optional<Url> parse(std::string_view text);

/// With every sign escaped, so that none can be taken for the end of the sentence around a link.
std::string escaped(std::string_view text);

}  // namespace rummi::url
