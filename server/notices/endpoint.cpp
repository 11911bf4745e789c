#include "notices/endpoint.hpp"

#include <algorithm>
#include <boost/url/parse.hpp>
#include <boost/url/url_view.hpp>

#include "game/words.hpp"

namespace rummi::notices {
namespace {

constexpr std::uint16_t kHttpsPort = 443;

Service known_service(const play::Address& site) {
  const std::string& host = site.host;
  if (site.plain || site.port != kHttpsPort ||
      host.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") != std::string::npos)
    return Service::none;
  if (host == "fcm.googleapis.com") return Service::google;
  if (host == "updates.push.services.mozilla.com") return Service::mozilla;
  if (host.ends_with(".push.apple.com")) return Service::apple;
  return host.ends_with(".notify.windows.com") ? Service::microsoft : Service::none;
}

}  // namespace

std::optional<Endpoint> read_endpoint(const std::string& address, const std::optional<play::Address>& own_origin) {
  constexpr std::size_t kLongest = 2048;
  const auto url = boost::urls::parse_absolute_uri(address);
  if (!url || address.size() > kLongest || url->has_userinfo() || url->encoded_path().empty()) return std::nullopt;
  const bool plain = url->scheme_id() == boost::urls::scheme::http;
  if (!plain && url->scheme_id() != boost::urls::scheme::https) return std::nullopt;

  const std::uint16_t usual_port = plain ? 80 : kHttpsPort;
  const play::Address site{game::plain_word(std::string(url->encoded_host_address())),
                           url->has_port() ? url->port_number() : usual_port, plain};
  const Service service = site == own_origin ? Service::own : known_service(site);
  if (service == Service::none) return std::nullopt;
  return Endpoint{service, site, std::string(url->encoded_target())};
}

}  // namespace rummi::notices
