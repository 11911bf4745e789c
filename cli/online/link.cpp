#include "online/link.hpp"

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <list>

#include "wire/protocol.hpp"

namespace rummi::cli {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using ErrorCode = boost::system::error_code;

struct Loop::Context {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
};

Loop::Loop() : context_(std::make_unique<Context>()) {}

Loop::~Loop() = default;

void Loop::after(std::chrono::milliseconds delay, std::function<void()> action) {
  auto timer = std::make_shared<asio::steady_timer>(context_->io, delay);
  timer->async_wait([timer, action = std::move(action)](ErrorCode /*error*/) { action(); });
}

bool Loop::run_until(const std::function<bool()>& condition, std::chrono::milliseconds most) {
  const auto deadline = std::chrono::steady_clock::now() + most;
  while (!condition()) {
    if (context_->io.run_one_until(deadline) == 0) return condition();
  }
  return true;
}

class Link::Stream : public std::enable_shared_from_this<Stream> {
 public:
  Stream(asio::io_context& io, Handlers handlers)
      : resolver_(io), deadline_(io, kLongestWait), socket_(io), handlers_(std::move(handlers)) {}

  void open(const wire::Address& server, const std::string& forwarded_for) {
    socket_.set_option(beast::websocket::stream_base::timeout{kLongestWait, kLongestWait, true});
    socket_.set_option(
        beast::websocket::stream_base::decorator([forwarded_for](beast::websocket::request_type& request) {
          if (!forwarded_for.empty()) request.set("X-Forwarded-For", forwarded_for);
        }));
    socket_.binary(true);
    socket_.read_message_max(wire::kLargestServerMessage);
    deadline_.async_wait([self = shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) self->failed(asio::error::timed_out);
    });
    resolver_.async_resolve(
        server.host, std::to_string(server.port),
        [self = shared_from_this(), server](ErrorCode error, const Tcp::resolver::results_type& found) {
          if (!self->failed(error)) self->connect(found, server.text());
        });
  }

  void send(std::string frame) {
    queue_.push_back(std::move(frame));
    if (queue_.size() == 1) write();
  }

  void drop() {
    dropped_ = true;
    deadline_.cancel();
    beast::close_socket(socket_.next_layer());
  }

 private:
  static constexpr std::chrono::seconds kLongestWait{10};

  void connect(const Tcp::resolver::results_type& found, const std::string& host) {
    asio::async_connect(
        socket_.next_layer(), found, [self = shared_from_this(), host](ErrorCode error, const Tcp::endpoint&) {
          if (self->failed(error) || self->failed(self->socket_.next_layer().set_option(Tcp::no_delay(true), error)))
            return;
          self->deadline_.cancel();
          self->socket_.async_handshake(host, "/ws", [self](ErrorCode refused) {
            if (self->failed(refused)) return;
            self->handlers_.opened();
            self->read();
          });
        });
  }

  void read() {
    socket_.async_read(buffer_, [self = shared_from_this()](ErrorCode error, std::size_t bytes) {
      if (self->failed(error)) return;
      self->handlers_.received({static_cast<const char*>(self->buffer_.data().data()), bytes});
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    socket_.async_write(asio::buffer(queue_.front()),
                        [self = shared_from_this()](ErrorCode error, std::size_t /*bytes*/) {
                          // The read hears of a broken connection too, and only after all that the server has sent.
                          if (error || self->dropped_) return;
                          self->queue_.pop_front();
                          if (!self->queue_.empty()) self->write();
                        });
  }

  bool failed(ErrorCode error) {
    if (error && !dropped_) {
      drop();
      handlers_.closed(error.message());
    }
    return dropped_;
  }

  Tcp::resolver resolver_;
  asio::steady_timer deadline_;
  beast::websocket::stream<Tcp::socket, false> socket_;
  Handlers handlers_;
  beast::flat_buffer buffer_;
  std::list<std::string> queue_;
  bool dropped_ = false;
};

Link::Link(Loop& loop, const wire::Address& server, Handlers handlers, const std::string& forwarded_for)
    : stream_(std::make_shared<Stream>(loop.context_->io, std::move(handlers))) {
  stream_->open(server, forwarded_for);
}

Link::~Link() { stream_->drop(); }

void Link::send(std::string frame) { stream_->send(std::move(frame)); }

}  // namespace rummi::cli
