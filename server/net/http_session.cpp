#include "net/beast.hpp"
#include "net/peers.hpp"
#include "net/request_facts.hpp"

namespace rummi::net {
namespace {

/// For a request to arrive, and between two on one connection.
constexpr std::chrono::seconds kTimeForRequest{10};
/// However slow a download is, it goes on for as long as any of it is taken within this time.
constexpr std::chrono::seconds kTimeForProgress{60};
/// A file leaves in parts, so that the rooms' thread has time for the rooms between them.
constexpr std::size_t kLargestWrite = std::size_t{16} * 1024;
/// Cookies ignore the port, so a browser may bring those of every other site on the host.
constexpr std::uint32_t kLargestHeader = 32 * 1024;
/// For the rest of a refused request. To close with any of it unread would reset the connection, and lose the answer.
constexpr std::chrono::seconds kTimeToDrain{2};
constexpr int kMostFromAddress = 100;
constexpr int kMostInAll = 2'000;

/// A connection from when it is accepted until it closes or becomes a WebSocket.
struct Arrival : std::enable_shared_from_this<Arrival> {
  Arrival(PlainStream socket, std::string from, std::string counted_as, Site& destination)
      : stream(std::move(socket)),
        address(std::move(from)),
        site(destination),
        deadline(stream.get_executor()),
        counts(site.http_counts),
        counted(counts->by_address.try_emplace(std::move(counted_as)).first) {
    ++counted->second;
    ++counts->all;
  }
  Arrival(const Arrival&) = delete;
  Arrival& operator=(const Arrival&) = delete;
  ~Arrival() {
    --counts->all;
    if (--counted->second == 0) counts->by_address.erase(counted);
  }

  void close_after(std::chrono::seconds time) {
    deadline.expires_after(time);
    deadline.async_wait([late = weak_from_this()](ErrorCode cancelled) {
      const auto still_here = late.lock();
      if (still_here && !cancelled && still_here->deadline.expiry() <= std::chrono::steady_clock::now())
        beast::close_socket(*still_here->to_close);
    });
  }

  PlainStream stream;
  beast::flat_buffer buffer;
  std::string address;
  Site& site;
  asio::steady_timer deadline;
  /// Wherever the stream has been moved to.
  PlainStream* to_close = &stream;
  std::shared_ptr<HttpCounts> counts;
  std::map<std::string, int>::iterator counted;
};

bool may_be_plain(const Upgrade& request, const std::string& address, const Site& site) {
  return came_by_loopback(request, address) || site.allow_plain || (site.allow_plain_lan && is_on_lan(address)) ||
         is_in(address, site.proxies_for(address));
}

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
    auto& reader = reader_.emplace();
    reader.header_limit(kLargestHeader);
    http::async_read_header(stream_, arrival_->buffer, reader,
                            [self = this->shared_from_this(), &reader](ErrorCode error, std::size_t /*bytes*/) {
                              self->on_header(error, reader);
                            });
  }

 private:
  void on_header(ErrorCode error, http::request_parser<http::empty_body>& reader) {
    const bool hung_up = error == http::error::end_of_stream || error == http::error::partial_message;
    if (hung_up || (error && error.category() != ErrorCode(http::error::bad_method).category())) return;
    unread_ = error || !reader.is_done();
    request_ = error ? Upgrade() : reader.release();
    if (!unread_) return on_request(arrival_->site);
    if (error == http::error::header_limit)
      return respond({431, "The request's headers are over 32 KiB. Clear this site's cookies, and try again.\n"});
    if (error && error != http::error::body_limit) return respond({400, "That is not an HTTP request.\n"});
    respond({413, "No request to this server has a body.\n"});
  }

  void on_request(Site& site) {
    Peer peer = peer_of(request_, arrival_->address, site, std::is_same_v<Stream, TlsStream>);
    const HttpRequest facts = facts_of(request_, arrival_->address, peer, site, std::is_same_v<Stream, TlsStream>);
    // Before the refusal of plain connections, which `health` takes for readiness.
    if (const std::string trouble = facts.path == "/healthz" ? site.trouble() : ""; !trouble.empty()) {
      respond({503, trouble + "\n"});
    } else if (std::is_same_v<Stream, PlainStream> && !may_be_plain(request_, arrival_->address, site)) {
      respond({403,
               "This Rummi server takes only encrypted connections. Ask its host for an https link, or open "
               "their invite with the Rummi app.\n"});
    } else if (facts.path != "/ws" || site.clients == nullptr) {
      // Strangers behind a forwarder share their limit with the health check.
      respond(facts.path == "/healthz" || site.admit_request(peer)
                  ? site.routes(facts)
                  : HttpAnswer{.status = 429,
                               .body = "There have been too many requests from your network. Try again in a moment.\n",
                               .headers = {{"Retry-After", "5"}}});
    } else if (!beast::websocket::is_upgrade(request_)) {
      respond({.status = 426,
               .body = "This address takes a WebSocket: open it with the Rummi app.\n",
               .headers = {{"Upgrade", "websocket"}, {"Connection", "upgrade"}}});
    } else if (is_foreign(request_, site)) {
      respond({403, "Pages of other sites may not connect.\n"});
    } else {
      serve_websocket(std::move(stream_), request_, std::move(peer), site);
    }
  }

  void respond(HttpAnswer answer) {
    answer_ = std::move(answer);
    const std::string_view body = answer_.lasting_body.empty() ? answer_.body : answer_.lasting_body;
    response_ = {};
    response_.version(request_.version());
    response_.result(answer_.status);
    response_.set(http::field::content_type, answer_.type);
    response_.set(http::field::date, http_date());
    response_.set("X-Content-Type-Options", "nosniff");
    for (const auto& [name, value] : answer_.headers) response_.set(name, value);
    response_.keep_alive(request_.keep_alive() && answer_.status < 400 && !answer_.on_hang_up);
    if (response_.result() != http::status::not_modified) response_.content_length(body.size());
    if (request_.method() != http::verb::head) response_.body() = {body.data(), body.size()};
    writer_.emplace(response_).limit(kLargestWrite);
    write();
  }

  void write() {
    if (!writer_) return;
    if (writer_->is_done()) return finish();
    arrival_->close_after(kTimeForProgress);
    http::async_write_some(stream_, *writer_,
                           [self = this->shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                             if (!error) return self->write();
                             if (self->answer_.on_hang_up) self->answer_.on_hang_up();
                           });
  }

  void finish() {
    if (response_.keep_alive()) {
      arrival_->close_after(kTimeForRequest);
      read();
    } else if (answer_.on_hang_up) {
      arrival_->deadline.cancel();
      beast::get_lowest_layer(stream_).async_wait(
          Tcp::socket::wait_read,
          [self = this->shared_from_this()](ErrorCode /*error*/) { self->answer_.on_hang_up(); });
    } else if (unread_) {
      ErrorCode already_closed;
      if (beast::get_lowest_layer(stream_).shutdown(Tcp::socket::shutdown_send, already_closed)) return;
      arrival_->close_after(kTimeToDrain);
      drain();
    }
  }

  void drain() {
    arrival_->buffer.clear();
    beast::get_lowest_layer(stream_).async_read_some(
        arrival_->buffer.prepare(kLargestWrite),
        [self = this->shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
          if (!error) self->drain();
        });
  }

  using Body = http::span_body<const char>;

  Stream stream_;
  std::shared_ptr<Arrival> arrival_;
  std::optional<http::request_parser<http::empty_body>> reader_;
  Upgrade request_;
  /// Some of the request was never read.
  bool unread_ = false;
  HttpAnswer answer_;
  http::response<Body> response_;
  std::optional<http::response_serializer<Body>> writer_;
};

}  // namespace

void serve_http(PlainStream socket, Site& site) {
  ErrorCode unconnected;
  const std::string address = socket.remote_endpoint(unconnected).address().to_string();
  if (unconnected || socket.set_option(Tcp::no_delay(true), unconnected)) return;
  const auto arrival = std::make_shared<Arrival>(std::move(socket), address, origin_address(address, "", {}), site);
  const bool too_many = arrival->counts->all > kMostInAll ||
                        (arrival->counted->second > kMostFromAddress && !is_in(address, site.proxies_for(address)));
  if (too_many && !(site.trust_loopback && is_loopback(address))) return;
  arrival->close_after(kTimeForRequest);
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
