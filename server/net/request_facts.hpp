#pragma once

// What a request's headers say of where it comes from.

#include "net/beast.hpp"

namespace rummi::net {

/// A web page of another site must not reach the server through its visitor's browser.
bool is_foreign(const Upgrade& request, const Site& site);

/// Whether nothing in the request shows it to come from beyond this machine. That is no proof. Here and below,
/// `address` is that of the connection itself.
bool came_by_loopback(const Upgrade& request, const std::string& address);

Peer peer_of(const Upgrade& request, const std::string& address, const Site& site, bool encrypted);
HttpRequest facts_of(const Upgrade& request, const std::string& address, const Peer& peer, const Site& site,
                     bool encrypted);

}  // namespace rummi::net
