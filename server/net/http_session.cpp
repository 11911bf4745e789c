#include "net/beast.hpp"
#include "net/peers.hpp"

namespace rummi::net {
namespace {

constexpr std::chrono::seconds kTimeForRequest{10};
constexpr int kMostArriving = 100;

std::optional<std::string> forwarded_for(const Upgrade& request) {
  if (request.count("Forwarded") + request.count("X-Forwarded-For") + request.count("X-Real-IP") == 0)
    return std::nullopt;
  std::string hops;
  for (auto [line, end] = request.equal_range("X-Forwarded-For"); line != end; ++line)
    hops += "," + std::string(line->value());
  return hops;
}

/// A web page of another site must not reach the server through its visitor's browser.
bool is_foreign(const Upgrade& request) {
  const std::string origin(request[http::field::origin]);
  const std::string host(request[http::field::host]);
  return !origin.empty() && !beast::iequals(origin, "http://" + host) && !beast::iequals(origin, "https://" + host);
}

/// Only browsers send these.
bool is_from_page(const Upgrade& request) {
  return request.count(http::field::origin) + request.count(http::field::referer) + request.count("Sec-Fetch-Site") > 0;
}

/// A connection from when it is accepted until its request has been dealt with.
struct Arrival {
  Arrival(PlainStream socket, std::string from, std::string counted_as, Site& destination)
      : stream(std::move(socket)),
        address(std::move(from)),
        site(destination),
        deadline(stream.get_executor(), kTimeForRequest),
        counts(site.arriving),
        counted(counts->try_emplace(std::move(counted_as)).first) {
    ++counted->second;
  }
  Arrival(const Arrival&) = delete;
  Arrival& operator=(const Arrival&) = delete;
  ~Arrival() {
    if (--counted->second == 0) counts->erase(counted);
  }

  PlainStream stream;
  beast::flat_buffer buffer;
  std::string address;
  Site& site;
  asio::steady_timer deadline;
  /// Wherever the stream has been moved to.
  PlainStream* to_close = &stream;
  std::shared_ptr<std::map<std::string, int>> counts;
  std::map<std::string, int>::iterator counted;
};

template <class Stream>
class HttpSession : public std::enable_shared_from_this<HttpSession<Stream>> {
 public:
  HttpSession(Stream stream, std::shared_ptr<Arrival> arrival)
      : stream_(std::move(stream)), arrival_(std::move(arrival)) {
    arrival_->to_close = &beast::get_lowest_layer(stream_);
  }
  HttpSession(const HttpSession&) = delete;
  HttpSession& operator=(const HttpSession&) = delete;
  ~HttpSession() { arrival_->to_close = &arrival_->stream; }

  void shake_hands() {
    stream_.async_handshake(asio::ssl::stream_base::server, arrival_->buffer.data(),
                            [self = this->shared_from_this()](ErrorCode error, std::size_t used) {
                              self->arrival_->buffer.consume(used);
                              if (!error) self->read();
                            });
  }

  void read() {
    http::async_read(stream_, arrival_->buffer, request_,
                     [self = this->shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                       if (!error) self->on_request(self->arrival_->site);
                     });
  }

 private:
  void on_request(Site& site) {
    Peer peer = identify_peer(arrival_->address, forwarded_for(request_), site.proxies);
    if (is_from_page(request_) && !is_loopback_name(std::string(request_[http::field::host]))) peer.local = false;
    const std::string target(request_.target());
    const std::string path = target.substr(0, target.find('?'));
    // Before the refusal of plain connections, which `health` takes for readiness.
    if (const std::string trouble = path == "/healthz" ? site.trouble() : ""; !trouble.empty()) {
      respond({503, trouble + "\n"});
    } else if (std::is_same_v<Stream, PlainStream> && !peer.local && !site.allow_plain &&
               !is_in(arrival_->address, site.proxies)) {
      respond({403, "This Rummi server takes only encrypted connections. Open its invite link with the Rummi app.\n"});
    } else if (path != "/ws" || site.clients == nullptr) {
      const std::string authorization(request_[http::field::authorization]);
      const std::string token = authorization.substr(authorization.find(' ') + 1);
      respond(site.routes({std::string(request_.method_string()), path, token, peer.local}));
    } else if (!beast::websocket::is_upgrade(request_)) {
      response_.set(http::field::upgrade, "websocket");
      response_.set(http::field::connection, "upgrade");
      respond({426, "This address takes a WebSocket: open it with the Rummi app.\n"});
    } else if (is_foreign(request_)) {
      respond({403, "Pages of other sites may not connect.\n"});
    } else {
      serve_websocket(std::move(stream_), request_, std::move(peer), site);
    }
  }

  void respond(HttpAnswer answer) {
    on_hang_up_ = std::move(answer.on_hang_up);
    response_.result(answer.status);
    response_.set(http::field::content_type, "text/plain; charset=utf-8");
    response_.keep_alive(false);
    response_.content_length(answer.body.size());
    if (request_.method() != http::verb::head) response_.body() = std::move(answer.body);
    http::async_write(
        stream_, response_, [self = this->shared_from_this()](ErrorCode /*error*/, std::size_t /*bytes*/) {
          if (!self->on_hang_up_) return;
          self->arrival_->deadline.cancel();
          beast::get_lowest_layer(self->stream_).async_wait(Tcp::socket::wait_read, [self](ErrorCode /*error*/) {
            self->on_hang_up_();
          });
        });
  }

  Stream stream_;
  std::shared_ptr<Arrival> arrival_;
  Upgrade request_;
  http::response<http::string_body> response_;
  std::function<void()> on_hang_up_;
};

}  // namespace

void serve_http(PlainStream socket, Site& site) {
  ErrorCode unconnected;
  const std::string address = socket.remote_endpoint(unconnected).address().to_string();
  if (unconnected || socket.set_option(Tcp::no_delay(true), unconnected)) return;
  const Peer peer = identify_peer(address, std::nullopt, {});
  const auto arrival = std::make_shared<Arrival>(std::move(socket), address, peer.address, site);
  if (arrival->counted->second > kMostArriving && !peer.local && !is_in(address, site.proxies)) return;
  arrival->deadline.async_wait([late = std::weak_ptr(arrival)](ErrorCode cancelled) {
    if (const auto still_here = late.lock(); still_here && !cancelled) beast::close_socket(*still_here->to_close);
  });
  beast::async_detect_ssl(arrival->stream, arrival->buffer, [arrival](ErrorCode error, bool encrypted) {
    if (error) return;
    if (encrypted) {
      TlsStream stream(std::move(arrival->stream), *arrival->site.tls.context());
      std::make_shared<HttpSession<TlsStream>>(std::move(stream), arrival)->shake_hands();
    } else {
      std::make_shared<HttpSession<PlainStream>>(std::move(arrival->stream), arrival)->read();
    }
  });
}

}  // namespace rummi::net
