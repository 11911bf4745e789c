#pragma once

// Beast is slow to compile. Only the sources of this folder include it, and the build joins them into one.

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>

#include "net/site.hpp"

namespace rummi::net {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;

using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Upgrade = http::request<http::empty_body>;
/// With the executor's own type, which is far cheaper to copy than Asio's polymorphic one.
using PlainStream = asio::basic_stream_socket<Tcp, asio::io_context::executor_type>;
using TlsStream = asio::ssl::stream<PlainStream>;

/// Reads one request, encrypted or not, and answers it or upgrades it.
void serve_http(PlainStream socket, Site& site);
void serve_websocket(PlainStream stream, const Upgrade& request, Peer peer, Site& site);
void serve_websocket(TlsStream stream, const Upgrade& request, Peer peer, Site& site);

}  // namespace rummi::net
