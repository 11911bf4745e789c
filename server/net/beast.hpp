#pragma once

// Beast is slow to compile. Only the sources of this folder include it, and the build joins them into one.

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

#include "net/site.hpp"

namespace rummi::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Upgrade = http::request<http::empty_body>;

/// Reads one request, and answers it or upgrades it.
void serve_http(Tcp::socket socket, Site& site);
void serve_websocket(Tcp::socket socket, const Upgrade& request, rooms::Peer peer, Site& site);

}  // namespace rummi::net
