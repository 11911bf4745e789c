#pragma once

#include <boost/asio/ip/tcp.hpp>
#include <functional>
#include <vector>

namespace rummi::cli {

/// Connects to the first of a name's addresses that answers. One that stays silent holds up the next for only a
/// quarter of a second, as in RFC 8305. `done` runs once, with the socket or with the last error.
void connect_to_any(const boost::asio::any_io_executor& executor, std::vector<boost::asio::ip::tcp::endpoint> addresses,
                    std::function<void(boost::system::error_code, boost::asio::ip::tcp::socket)> done);

}  // namespace rummi::cli
