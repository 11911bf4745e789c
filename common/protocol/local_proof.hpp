// How a program proves that it runs on the server's own machine. It reads a token from an abstract Unix socket, which
// no forwarder passes on, and sends that in a header of its request.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "play/links/address.hpp"

namespace rummi::protocol {

inline constexpr const char* kLocalProofHeader = "Rummi-Local";
/// In hexadecimal digits.
inline constexpr std::size_t kLocalProofLength = 32;

/// For a server that listens at that IP address. The name lacks its leading zero byte.
std::string proof_socket_of(const play::Address& listening);
/// The names to try, in order, for a connection to that loopback address. Each belongs to a listener that would get
/// the connection, so a token never goes to another program.
std::vector<std::string> proof_sockets_for(const play::Address& reached);

bool is_local_proof(std::string_view text);

}  // namespace rummi::protocol
