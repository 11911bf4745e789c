#include "url/url.hpp"

#include <boost/url/encode.hpp>
#include <boost/url/grammar/alnum_chars.hpp>
#include <boost/url/parse.hpp>

namespace rummi::url {

std::optional<Url> parse(std::string_view text) {
  const auto parsed = boost::urls::parse_uri(text);
  if (!parsed || parsed->encoded_host().empty() || parsed->has_userinfo()) return std::nullopt;
  Url url{std::string(parsed->encoded_host()),
          parsed->port(),
          std::string(parsed->encoded_path()),
          {},
          std::string(parsed->encoded_fragment())};
  // Boost 1.81 counts two parameters in the empty query of "?#", and reads past the text for the second.
  if (parsed->encoded_query().empty()) return url;
  for (const auto& parameter : parsed->params()) url.query.push_back({parameter.key, parameter.value});
  return url;
}

std::string escaped(std::string_view text) { return boost::urls::encode(text, boost::urls::grammar::alnum_chars); }

}  // namespace rummi::url
