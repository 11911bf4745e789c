#include "online/local_proof.hpp"

#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>

#include "protocol/local_proof.hpp"

namespace rummi::cli {

void fetch_local_proof(boost::asio::ip::tcp::socket& connected, std::function<void(std::string)> done) {
  struct Call {
    boost::asio::local::stream_protocol::socket socket;
    std::string token = std::string(protocol::kLocalProofLength, ' ');
  };
  boost::system::error_code error;
  const auto server = connected.remote_endpoint(error);
  if (error || !server.address().is_loopback()) return done("");
  for (const std::string& name : protocol::proof_sockets_for({server.address().to_string(), server.port()})) {
    const auto call = std::make_shared<Call>(Call{decltype(Call::socket)(connected.get_executor())});
    if (call->socket.connect('\0' + name, error)) continue;
    boost::asio::async_read(call->socket, boost::asio::buffer(call->token),
                            [call, done = std::move(done)](boost::system::error_code /*error*/, std::size_t /*bytes*/) {
                              done(protocol::is_local_proof(call->token) ? call->token : "");
                            });
    return;
  }
  done("");
}

}  // namespace rummi::cli
