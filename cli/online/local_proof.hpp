#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <string>

namespace rummi::cli {

/// Gives the token by which a server on this machine knows its own, or empty text where there is none.
void fetch_local_proof(boost::asio::ip::tcp::socket& connected, std::function<void(std::string)> done);

}  // namespace rummi::cli
