#include "net/beast.hpp"

namespace rummi::net {
namespace {

constexpr std::chrono::seconds kTimeForRequest{10};
constexpr int kMostArriving = 100;

/// An IPv6 household has a whole /64 to pick its addresses from, so the limits count that as one.
rooms::Peer peer_at(asio::ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  if (address.is_v4() || address.is_loopback()) return {address.to_string(), address.is_loopback()};
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return {asio::ip::address_v6(bytes).to_string() + "/64", false};
}

bool is_forwarded(const Upgrade& request) {
  return request.count("Forwarded") + request.count("X-Forwarded-For") + request.count("X-Real-IP") > 0;
}

/// A web page of another site must not reach the server through its visitor's browser.
bool is_foreign(const Upgrade& request) {
  const std::string origin(request[http::field::origin]);
  const std::string host(request[http::field::host]);
  return !origin.empty() && !beast::iequals(origin, "http://" + host) && !beast::iequals(origin, "https://" + host);
}

class HttpSession : public std::enable_shared_from_this<HttpSession> {
 public:
  HttpSession(Tcp::socket socket, rooms::Peer peer, Site& site)
      : stream_(std::move(socket)), peer_(std::move(peer)), site_(site) {}

  void start() {
    ++site_.arriving[peer_.address];
    stream_.expires_after(kTimeForRequest);
    http::async_read(stream_, buffer_, request_,
                     [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) { self->on_request(error); });
  }

 private:
  void on_request(ErrorCode error) {
    if (--site_.arriving[peer_.address] == 0) site_.arriving.erase(peer_.address);
    if (error) return;
    peer_.local = peer_.local && !is_forwarded(request_);
    const std::string target(request_.target());
    const std::string path = target.substr(0, target.find('?'));
    if (path != "/ws") {
      const std::string authorization(request_[http::field::authorization]);
      const std::string token = authorization.substr(authorization.find(' ') + 1);
      respond(site_.routes({std::string(request_.method_string()), path, token, peer_.local}));
    } else if (!beast::websocket::is_upgrade(request_)) {
      respond({426, "This address takes a WebSocket: open it with the Rummi app.\n"});
    } else if (is_foreign(request_)) {
      respond({403, "Pages of other sites may not connect.\n"});
    } else {
      serve_websocket(stream_.release_socket(), request_, std::move(peer_), site_);
    }
  }

  void respond(HttpAnswer answer) {
    on_hang_up_ = std::move(answer.on_hang_up);
    response_.result(answer.status);
    response_.set(http::field::content_type, "text/plain; charset=utf-8");
    response_.keep_alive(false);
    response_.content_length(answer.body.size());
    if (request_.method() != http::verb::head) response_.body() = std::move(answer.body);
    http::async_write(stream_, response_, [self = shared_from_this()](ErrorCode /*error*/, std::size_t /*bytes*/) {
      if (!self->on_hang_up_) return;
      self->stream_.socket().async_wait(Tcp::socket::wait_read, [self](ErrorCode /*error*/) { self->on_hang_up_(); });
    });
  }

  beast::tcp_stream stream_;
  rooms::Peer peer_;
  Site& site_;
  beast::flat_buffer buffer_;
  Upgrade request_;
  http::response<http::string_body> response_;
  std::function<void()> on_hang_up_;
};

}  // namespace

void serve_http(Tcp::socket socket, Site& site) {
  ErrorCode error;
  rooms::Peer peer = peer_at(socket.remote_endpoint(error).address());
  if (error || socket.set_option(Tcp::no_delay(true), error)) return;
  const auto arriving = site.arriving.find(peer.address);
  if (!peer.local && arriving != site.arriving.end() && arriving->second >= kMostArriving) return;
  std::make_shared<HttpSession>(std::move(socket), std::move(peer), site)->start();
}

}  // namespace rummi::net
