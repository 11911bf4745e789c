#pragma once

// Who is at the other end of a connection.

#include <span>
#include <string>

namespace rummi::net {

/// Whether the text is an IP address, or a network such as 10.0.0.0/8.
bool is_network(const std::string& text);
bool is_in(const std::string& address, std::span<const std::string> networks);

/// The address under which a peer's limits are counted. X-Forwarded-For is believed only from one of `proxies`, and
/// read from the right as far as the first address that is not one of them.
std::string origin_address(const std::string& address, const std::string& forwarded_for,
                           std::span<const std::string> proxies);

bool is_loopback(const std::string& address);

/// Whether a request's Host header is "localhost" or a loopback address. Any other name may be a stranger's, pointed at
/// this machine so that their web page can reach it.
bool is_loopback_name(const std::string& host_header);

/// The address from which this machine would reach the internet; empty where it has no route there. Nothing is sent.
std::string outward_address();
/// Whether an IP address is private or link-local.
bool is_on_lan(const std::string& address);
/// Whether an IP address is one that the internet can reach.
bool is_public(const std::string& address);
bool are_all_public(std::span<const std::string> addresses);

}  // namespace rummi::net
