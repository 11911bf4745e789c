#include "net/request_facts.hpp"

#include <openssl/crypto.h>

#include "net/peers.hpp"
#include "protocol/local_proof.hpp"

namespace rummi::net {
namespace {

bool is_forwarded(const Upgrade& request) {
  return request.count("Forwarded") + request.count("X-Forwarded-For") + request.count("X-Real-IP") > 0;
}

std::string forwarded_for(const Upgrade& request) {
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
    hops += "," + std::string(line->value());
  return hops;
}

/// Only browsers send these.
bool is_from_page(const Upgrade& request) {
  return request.count(http::field::origin) + request.count(http::field::referer) + request.count("Sec-Fetch-Site") > 0;
}

bool shows_proof(const Upgrade& request, const Site& site) {
  const beast::string_view shown = request[protocol::kLocalProofHeader];
  return !shown.empty() && shown.size() == site.local_proof.size() &&
         CRYPTO_memcmp(shown.data(), site.local_proof.data(), shown.size()) == 0;
}

std::string origin_of(const Upgrade& request, const Site& site, bool encrypted) {
  if (!site.public_url.empty()) return site.public_url;
  const auto host = play::read_address((encrypted ? "https://" : "http://") + std::string(request[http::field::host]));
  return host ? host->origin() : "";
}

/// Empty unless the request says that it is from our own page.
std::string cookie_name(const Upgrade& request, const Site& site) {
  if (request[http::field::origin].empty() || is_foreign(request, site)) return {};
  // With the prefix, no page on plain HTTP or on a neighbouring name can plant one.
  return (request[http::field::origin].starts_with("https:") ? "__Host-" : "") + site.cookie_name;
}

std::string device_key(const Upgrade& request, const Site& site) {
  const std::string name = cookie_name(request, site);
  for (auto [line, end] = request.equal_range(http::field::cookie); line != end && !name.empty(); ++line) {
    const std::string cookies = "; " + std::string(line->value()) + ";";
    const std::size_t start = cookies.find("; " + name + "=");
    if (start == std::string::npos) continue;
    const std::string rest = cookies.substr(start + name.size() + 3);
    if (rest.find_first_not_of("0123456789abcdef") == kDeviceKeyLength) return rest.substr(0, kDeviceKeyLength);
  }
  return {};
}

}  // namespace

bool is_foreign(const Upgrade& request, const Site& site) {
  const std::string origin(request[http::field::origin]);
  const std::string host(request[http::field::host]);
  const std::array own{"http://" + host, "https://" + host, site.public_url};
  return !origin.empty() &&
         std::ranges::none_of(own, [&](const std::string& each) { return beast::iequals(origin, each); });
}

bool came_by_loopback(const Upgrade& request, const std::string& address) {
  return is_loopback(address) && !is_forwarded(request) &&
         (!is_from_page(request) || is_loopback_name(std::string(request[http::field::host])));
}

Peer peer_of(const Upgrade& request, const std::string& address, const Site& site, bool encrypted) {
  const std::vector<std::string> proxies = site.proxies_for(address);
  // A forwarder on this machine makes the whole internet come by loopback.
  const bool vouched_for = shows_proof(request, site) || (site.trust_loopback && !is_in(address, proxies));
  // A proxy may take plain requests too, and only the page's origin and the proxy's word tell of that.
  const bool began_plain = request[http::field::origin].starts_with("http:") || request["X-Forwarded-Proto"] == "http";
  const bool by_loopback = came_by_loopback(request, address);
  return {origin_address(address, forwarded_for(request), proxies), vouched_for && by_loopback,
          device_key(request, site), by_loopback || (!began_plain && (encrypted || is_in(address, proxies)))};
}

HttpRequest facts_of(const Upgrade& request, const std::string& address, const Peer& peer, const Site& site,
                     bool encrypted) {
  const bool proxied = is_in(address, site.proxies_for(address));
  const std::string target(request.target());
  const std::string authorization(request[http::field::authorization]);
  return {std::string(request.method_string()),
          target.substr(0, target.find('?')),
          authorization.substr(authorization.find(' ') + 1),
          std::string(request[http::field::accept_encoding]),
          std::string(request[http::field::accept_language]),
          std::string(request[http::field::if_none_match]),
          cookie_name(request, site),
          peer.device_key,
          !request["X-Forwarded-For"].empty() && proxied,
          origin_of(request, site, encrypted || proxied),
          peer.confidential};
}

}  // namespace rummi::net
