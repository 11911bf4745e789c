#include "net/proof_socket.hpp"

#include <boost/asio/local/stream_protocol.hpp>

#include "net/beast.hpp"
#include "protocol/local_proof.hpp"

namespace rummi::net {

struct ProofSocket::Socket {
  asio::local::stream_protocol::acceptor acceptor;
};

ProofSocket::ProofSocket(EventLoop& loop, const play::Address& listening, std::string token)
    : token_(std::move(token)),
      socket_(std::make_unique<Socket>(Socket{{loop.context(), '\0' + protocol::proof_socket_of(listening)}})),
      retry_(loop, [this] { accept(); }) {
  accept();
}

ProofSocket::~ProofSocket() = default;

void ProofSocket::accept() {
  socket_->acceptor.async_accept(lifetime_.guard([this](ErrorCode error, asio::local::stream_protocol::socket asker) {
    if (error) return retry_.start(std::chrono::milliseconds(500));
    // It is far smaller than a socket's buffer, so this cannot wait.
    asker.write_some(asio::buffer(token_), error);
    accept();
  }));
}

}  // namespace rummi::net
