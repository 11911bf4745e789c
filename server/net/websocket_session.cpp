#include "net/write_queue.hpp"

namespace rummi::net {
namespace {

/// A message between the gateway's limit and this one gets a coded refusal, and a larger one just the close code 1009.
constexpr std::size_t kLargestRead = 16 * protocol::kLargestCommand;
constexpr std::chrono::seconds kTimeForHandshake{5};

template <class Stream>
class WebSocketSession final : public Connection, public std::enable_shared_from_this<WebSocketSession<Stream>> {
 public:
  WebSocketSession(Stream stream, Site& site) : stream_(std::move(stream), site.connections.loop()), site_(site) {}

  void start(const Upgrade& request, Peer peer) {
    address = peer.address;
    stream_.next_layer().set_owner(this->weak_from_this());
    stream_.set_option(
        beast::websocket::stream_base::timeout{kTimeForHandshake, beast::websocket::stream_base::none(), false});
    stream_.set_option(beast::websocket::stream_base::decorator(
        [](beast::websocket::response_type& response) { response.set(http::field::date, http_date()); }));
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(kLargestRead);
    stream_.control_callback(
        [this](beast::websocket::frame_type, beast::string_view) { site_.connections.heard_from(*this); });
    stream_.async_accept(request, [self = this->shared_from_this(), peer = std::move(peer)](ErrorCode error) {
      if (error) return;
      self->id_ = self->site_.connections.add(*self);
      self->site_.clients->opened(self->id_, peer);
      self->read();
    });
  }

  void send(std::string_view frame) override {
    ErrorCode failure;
    if (open()) stream_.write(asio::buffer(frame), failure);
  }

  void ping() override {
    ErrorCode failure;
    if (open()) stream_.ping({}, failure);
  }

  void close() override {
    if (!open()) return;
    closing_ = true;
    stream_.async_close(beast::websocket::normal, [self = this->shared_from_this()](ErrorCode) { self->drop(); });
  }

  void drop() override {
    closing_ = true;
    stream_.next_layer().hang_up();
  }

 private:
  bool open() const { return !closing_ && stream_.is_open(); }

  /// A read is pending for as long as the connection is listed, and keeps it alive.
  void read() {
    stream_.async_read_some(asio::buffer(part_), [self = this->shared_from_this()](ErrorCode error, std::size_t bytes) {
      error ? self->end() : self->take({self->part_.data(), bytes});
    });
  }

  void take(std::string_view part) {
    site_.connections.heard_from(*this);
    if (!stream_.is_message_done()) {
      earlier_parts_ += part;
    } else if (earlier_parts_.empty()) {
      site_.clients->received(id_, part);
    } else {
      std::string whole;
      whole.swap(earlier_parts_);
      site_.clients->received(id_, whole.append(part));
    }
    read();
  }

  void end() {
    drop();
    site_.clients->closed(id_);
    site_.connections.remove(id_);
  }

  beast::websocket::stream<WriteQueue<Stream>, false> stream_;
  Site& site_;
  ConnectionId id_{};
  /// Nearly every command fits.
  std::array<char, 192> part_{};
  std::string earlier_parts_;
  bool closing_ = false;
};

}  // namespace

void serve_websocket(PlainStream stream, const Upgrade& request, Peer peer, Site& site) {
  std::make_shared<WebSocketSession<PlainStream>>(std::move(stream), site)->start(request, std::move(peer));
}

void serve_websocket(TlsStream stream, const Upgrade& request, Peer peer, Site& site) {
  std::make_shared<WebSocketSession<TlsStream>>(std::move(stream), site)->start(request, std::move(peer));
}

}  // namespace rummi::net
