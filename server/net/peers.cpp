#include "net/peers.hpp"

#include <algorithm>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/network_v6.hpp>
#include <boost/asio/ip/udp.hpp>

#include "game/words.hpp"
#include "play/links/address.hpp"

namespace rummi::net {
namespace {

namespace ip = boost::asio::ip;

constexpr int kIpv6Bits = 128;
constexpr int kIpv4Bits = 32;

/// IPv4 is mapped into IPv6, as a listener on both sees it.
std::optional<ip::address_v6> read_ip(const std::string& text) {
  boost::system::error_code error;
  // A zone, as in fe80::1%eth0, would make the address differ from its own network.
  const ip::address address = ip::make_address(text.substr(0, text.find('%')), error);
  if (error) return std::nullopt;
  return address.is_v6() ? address.to_v6() : ip::make_address_v6(ip::v4_mapped, address.to_v4());
}

std::optional<ip::network_v6> read_network(const std::string& text) {
  const std::size_t slash = text.find('/');
  const auto address = read_ip(text.substr(0, slash));
  const int width = text.find(':') == std::string::npos ? kIpv4Bits : kIpv6Bits;
  const auto bits = slash == std::string::npos ? width : game::whole_number(text.substr(slash + 1));
  if (!address || !bits || *bits < 0 || *bits > width) return std::nullopt;
  return ip::network_v6(*address, static_cast<unsigned short>(*bits + kIpv6Bits - width)).canonical();
}

}  // namespace

bool is_loopback(const std::string& address) {
  return is_in(address, std::array<std::string, 2>{"127.0.0.0/8", "::1"});
}

bool is_network(const std::string& text) { return read_network(text).has_value(); }

bool is_in(const std::string& address, std::span<const std::string> networks) {
  const auto own = read_ip(address);
  return own && std::ranges::any_of(networks, [&](const std::string& text) {
           const auto network = read_network(text);
           return network && ip::network_v6(*own, network->prefix_length()).canonical() == *network;
         });
}

std::string origin_address(const std::string& address, const std::string& forwarded_for,
                           std::span<const std::string> proxies) {
  std::string hop = address;
  for (std::string rest = forwarded_for; !rest.empty() && is_in(hop, proxies);) {
    const std::size_t comma = rest.rfind(',');
    // Some proxies write the port too.
    const std::string before = play::read_address(rest.substr(comma + 1)).value_or(play::Address{}).host;
    if (!read_ip(before)) break;
    hop = before;
    rest.resize(comma == std::string::npos ? 0 : comma);
  }
  const ip::address_v6 own = read_ip(hop).value_or(ip::address_v6());
  if (own.is_v4_mapped()) return ip::make_address_v4(ip::v4_mapped, own).to_string();
  // An IPv6 household has a whole /64 to pick its addresses from, so the limits count that as one.
  return ip::network_v6(own, kIpv6Bits / 2).canonical().to_string();
}

bool is_loopback_name(const std::string& host_header) {
  const std::string host = play::read_address(host_header).value_or(play::Address{}).host;
  return host == "localhost" || host.ends_with(".localhost") || is_loopback(host);
}

std::string outward_address() {
  boost::asio::io_context context;
  ip::udp::socket socket(context);
  boost::system::error_code error;
  // To connect a datagram socket only chooses a route. The address is one that is kept for documentation.
  if (socket.connect({ip::make_address_v4("192.0.2.1"), 9}, error)) return "";
  return socket.local_endpoint().address().to_string();
}

bool is_public(const std::string& address) {
  const auto inward =
      std::to_array<std::string>({"0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "169.254.0.0/16",
                                  "172.16.0.0/12", "192.0.0.0/24", "192.168.0.0/16", "198.18.0.0/15", "224.0.0.0/3",
                                  "::/96", "64:ff9b:1::/48", "fc00::/7", "fe80::/9", "ff00::/8"});
  return read_ip(address) && !is_in(address, inward);
}

bool are_all_public(std::span<const std::string> addresses) { return std::ranges::all_of(addresses, is_public); }

bool is_on_lan(const std::string& address) {
  const std::array<std::string, 6> networks{"10.0.0.0/8",     "172.16.0.0/12", "192.168.0.0/16",
                                            "169.254.0.0/16", "fc00::/7",      "fe80::/10"};
  return is_in(address, networks);
}

}  // namespace rummi::net
