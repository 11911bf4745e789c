#include <spdlog/spdlog.h>

#include <list>
#include <utility>

#include "net/beast.hpp"
#include "wire/protocol.hpp"

namespace rummi::net {
namespace {

/// A message between the hub's limit and this one gets a coded refusal, and a larger one just the close code 1009.
constexpr std::size_t kLargestRead = 16 * wire::kLargestCommand;
constexpr std::size_t kMostQueuedBytes = 2 * wire::kLargestServerMessage;
constexpr std::chrono::seconds kTimeForHandshake{5};
/// A ping goes out halfway.
constexpr std::chrono::seconds kLongestSilence{10};

template <class Stream>
class WebSocketSession final : public Line, public std::enable_shared_from_this<WebSocketSession<Stream>> {
 public:
  WebSocketSession(Stream stream, Site& site) : stream_(std::move(stream)), site_(site) {}

  void start(const Upgrade& request, rooms::Peer peer) {
    stream_.set_option(beast::websocket::stream_base::timeout{kTimeForHandshake, kLongestSilence, true});
    stream_.binary(true);
    stream_.auto_fragment(false);
    stream_.read_message_max(kLargestRead);
    stream_.async_accept(request, [self = this->shared_from_this(), peer = std::move(peer)](ErrorCode error) {
      if (error) return;
      self->id_ = self->site_.switchboard.plug(*self);
      self->site_.hub->opened(self->id_, peer);
      self->read();
    });
  }

  void send(std::string_view frame) override {
    if (closing_) return;
    queued_bytes_ += frame.size();
    if (queued_bytes_ > kMostQueuedBytes) {
      spdlog::warn("dropped a connection that does not read what it is sent");
      drop();
      return;
    }
    queue_.emplace_back(frame);
    if (queue_.size() == 1) write();
  }

  void close() override {
    if (!std::exchange(closing_, true) && queue_.empty()) write();
  }

 private:
  /// A read is pending for as long as the line is plugged in, and keeps it alive.
  void read() {
    stream_.async_read(buffer_, [self = this->shared_from_this()](ErrorCode error, std::size_t bytes) {
      if (error) {
        self->drop();
        self->site_.hub->closed(self->id_);
        self->site_.switchboard.unplug(self->id_);
        return;
      }
      self->site_.hub->received(self->id_, {static_cast<const char*>(self->buffer_.data().data()), bytes});
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    if (queue_.empty()) {
      if (closing_)
        stream_.async_close(beast::websocket::normal, [self = this->shared_from_this()](ErrorCode) { self->drop(); });
      return;
    }
    stream_.async_write(asio::buffer(queue_.front()),
                        [self = this->shared_from_this()](ErrorCode error, std::size_t bytes) {
                          if (error) {
                            self->drop();
                            return;
                          }
                          self->queued_bytes_ -= bytes;
                          self->queue_.pop_front();
                          self->write();
                        });
  }

  void drop() {
    closing_ = true;
    beast::get_lowest_layer(stream_).close();
  }

  beast::websocket::stream<Stream, false> stream_;
  Site& site_;
  rooms::ConnectionId id_{};
  beast::flat_buffer buffer_;
  std::list<std::string> queue_;
  std::size_t queued_bytes_ = 0;
  bool closing_ = false;
};

}  // namespace

void serve_websocket(PlainStream stream, const Upgrade& request, rooms::Peer peer, Site& site) {
  std::make_shared<WebSocketSession<PlainStream>>(std::move(stream), site)->start(request, std::move(peer));
}

void serve_websocket(TlsStream stream, const Upgrade& request, rooms::Peer peer, Site& site) {
  std::make_shared<WebSocketSession<TlsStream>>(std::move(stream), site)->start(request, std::move(peer));
}

}  // namespace rummi::net
