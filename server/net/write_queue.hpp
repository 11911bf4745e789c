#pragma once

#include <spdlog/spdlog.h>

#include "net/beast.hpp"
#include "protocol/protocol.hpp"

namespace rummi::net {

/// The layer under a WebSocket. Whatever is written to it during one wake-up goes out in one write at its end, so to
/// the WebSocket a write never waits.
template <class Stream>
class WriteQueue {
 public:
  // NOLINTNEXTLINE(readability-identifier-naming): Asio looks for this name.
  using executor_type = Stream::executor_type;

  WriteQueue(Stream stream, EventLoop& loop) : stream_(std::move(stream)), loop_(loop) {
    beast::get_lowest_layer(stream_).non_blocking(true);
  }

  /// What must live for as long as a write is under way.
  void set_owner(std::weak_ptr<Connection> owner) { owner_ = std::move(owner); }

  executor_type get_executor() { return stream_.get_executor(); }
  Stream& next_layer() { return stream_; }

  auto async_read_some(const auto& buffers, auto&& handler) {
    return stream_.async_read_some(buffers, std::forward<decltype(handler)>(handler));
  }
  std::size_t read_some(const auto& buffers, auto&... error) { return stream_.read_some(buffers, error...); }

  std::size_t write_some(const auto& buffers, ErrorCode& error) {
    error = {};
    return write_some(buffers);
  }

  std::size_t write_some(const auto& buffers) {
    if (gathered_.size() > kMostGathered) {
      if (beast::get_lowest_layer(stream_).is_open())
        spdlog::warn("dropped the connection from {}: it does not read what it is sent", owner_.lock()->address);
      hang_up();
    } else {
      for (const asio::const_buffer part : beast::buffers_range_ref(buffers))
        gathered_.append(static_cast<const char*>(part.data()), part.size());
      if (!busy_) {
        busy_ = owner_.lock();
        loop_.post([this] { flush(); });
      }
    }
    return beast::buffer_bytes(buffers);
  }

  template <class Handler>
  void async_write_some(const auto& buffers, Handler&& handler) {
    asio::post(get_executor(),
               beast::bind_front_handler(std::forward<Handler>(handler), ErrorCode(), write_some(buffers)));
  }

  void hang_up() { beast::close_socket(beast::get_lowest_layer(stream_)); }

  /// Beast calls it to end the connection, once it has written its last frame.
  template <class Handler>
  friend void async_teardown(beast::role_type role, WriteQueue& queue, Handler&& handler) {
    queue.when_flushed_ = [role, &queue,
                           kept = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))] {
      using beast::async_teardown;
      using beast::websocket::async_teardown;
      async_teardown(role, queue.stream_, std::move(*kept));
    };
    if (!queue.busy_) queue.flush();
  }

 private:
  static constexpr std::size_t kMostGathered = 2 * protocol::kLargestServerMessage;
  static constexpr std::size_t kUsualWrite = 128;

  void flush() {
    if constexpr (std::is_same_v<Stream, PlainStream>) {
      // Nearly always the socket takes it all, and then there is nothing to wait for.
      ErrorCode left_to_async_write;
      if (!gathered_.empty()) gathered_.erase(0, stream_.write_some(asio::buffer(gathered_), left_to_async_write));
    }
    if (gathered_.empty()) {
      const std::shared_ptr<void> owner = std::move(busy_);
      // A buffer that once held a snapshot or a page of history would stay that large.
      if (gathered_.capacity() > kUsualWrite) gathered_.shrink_to_fit();
      if (when_flushed_) std::exchange(when_flushed_, {})();
      return;
    }
    auto bytes = std::make_unique<std::string>(std::exchange(gathered_, {}));
    const asio::const_buffer all = asio::buffer(*bytes);
    asio::async_write(stream_, all,
                      [this, bytes = std::move(bytes), owner = busy_](ErrorCode error, std::size_t /*written*/) {
                        if (error) hang_up();
                        flush();
                      });
  }

  Stream stream_;
  EventLoop& loop_;
  std::weak_ptr<Connection> owner_;
  std::string gathered_;
  /// The owner, while a flush is posted or a write is under way.
  std::shared_ptr<void> busy_;
  std::function<void()> when_flushed_;
};

}  // namespace rummi::net
