#include "net/listener.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>

#include "net/beast.hpp"

namespace rummi::net {
namespace {

Tcp::endpoint endpoint_for(asio::io_context& context, const play::Address& address) {
  if (!address.host.empty()) {
    return *Tcp::resolver(context).resolve(address.host, std::to_string(address.port), Tcp::resolver::passive).begin();
  }
  ErrorCode no_ipv6;
  return {Tcp::acceptor(context).open(Tcp::v6(), no_ipv6) ? Tcp::v4() : Tcp::v6(), address.port};
}

}  // namespace

struct Listener::Socket {
  asio::basic_socket_acceptor<Tcp, PlainStream::executor_type> acceptor;
};

Listener::Listener(EventLoop& loop, Site& site, const play::Address& address)
    : site_(site),
      socket_(std::make_unique<Socket>(Socket{decltype(Socket::acceptor)(loop.context())})),
      retry_(loop, [this] { accept(); }) {
  try {
    const Tcp::endpoint endpoint = endpoint_for(loop.context(), address);
    auto& acceptor = socket_->acceptor;
    acceptor.open(endpoint.protocol());
    acceptor.set_option(Tcp::acceptor::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.bind(endpoint);
    acceptor.listen();
  } catch (const boost::system::system_error& failure) {
    const std::string place = address.host.empty() ? fmt::format("port {}", address.port) : address.text();
    throw std::runtime_error(fmt::format("Cannot listen on {}: {}.", place, failure.code().message()));
  }
  spdlog::info("{} on {}", site.clients != nullptr ? "listening" : "serving metrics", this->address().text());
  accept();
}

Listener::~Listener() = default;

play::Address Listener::address() const {
  const Tcp::endpoint endpoint = socket_->acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

void Listener::accept() {
  socket_->acceptor.async_accept(lifetime_.guard([this](ErrorCode error, PlainStream socket) {
    if (error) {
      // Most likely the process is out of descriptors, and to try again at once would spin.
      spdlog::warn("cannot accept a connection: {}", error.message());
      retry_.start(std::chrono::milliseconds(500));
      return;
    }
    serve_http(std::move(socket), site_);
    accept();
  }));
}

}  // namespace rummi::net
