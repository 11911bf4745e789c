#include "online/link.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <list>

#include "crypto/digest.hpp"
#include "online/address_race.hpp"
#include "online/local_proof.hpp"
#include "protocol/local_proof.hpp"
#include "protocol/protocol.hpp"

namespace rummi::cli {

namespace asio = boost::asio;
namespace beast = boost::beast;
using Tcp = asio::ip::tcp;
using Tls = asio::ssl::stream<Tcp::socket>;
using SystemError = boost::system::error_code;

struct Loop::Context {
  /// Reading the system's certificates is slow, and most links never need them.
  asio::ssl::context& tls_context(bool with_authorities) {
    if (with_authorities && !std::exchange(has_authorities, true)) tls.set_default_verify_paths();
    return tls;
  }

  asio::ssl::context tls{asio::ssl::context::tls_client};
  bool has_authorities = false;
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> keep_running{io.get_executor()};
};

Loop::Loop() : context_(std::make_unique<Context>()) {}

Loop::~Loop() = default;

void Loop::after(std::chrono::milliseconds delay, std::function<void()> action) {
  auto timer = std::make_shared<asio::steady_timer>(context_->io, delay);
  timer->async_wait([timer, action = std::move(action)](SystemError /*error*/) { action(); });
}

bool Loop::run_until(const std::function<bool()>& condition, std::chrono::milliseconds most) {
  const auto deadline = std::chrono::steady_clock::now() + most;
  while (!condition()) {
    if (context_->io.run_one_until(deadline) == 0) return condition();
  }
  return true;
}

void Loop::run_for(std::chrono::microseconds time) {
  time.count() > 0 ? context_->io.run_for(time) : context_->io.poll();
}

class Link::Stream {
 public:
  virtual ~Stream() = default;
  virtual void open(const std::string& forwarded_for) = 0;
  virtual void send(std::string frame) = 0;
  virtual void drop() = 0;
};

template <class Layer>
class Link::StreamOver final : public Stream, public std::enable_shared_from_this<StreamOver<Layer>> {
 public:
  StreamOver(play::Invite server, Handlers handlers, asio::io_context& io, auto&... tls)
      : server_(std::move(server)),
        handlers_(std::move(handlers)),
        resolver_(io),
        deadline_(io, kLongestWait),
        socket_(io, tls...) {}

  void open(const std::string& forwarded_for) override {
    socket_.set_option(beast::websocket::stream_base::timeout{kLongestWait, kLongestWait, true});
    forwarded_for_ = forwarded_for;
    socket_.binary(true);
    socket_.read_message_max(protocol::kLargestServerMessage);
    deadline_.async_wait([self = this->shared_from_this()](SystemError cancelled) {
      if (!cancelled) self->failed(asio::error::timed_out);
    });
    resolver_.async_resolve(
        server_.server.host, std::to_string(server_.server.port),
        [self = this->shared_from_this()](SystemError error, const Tcp::resolver::results_type& found) {
          if (!self->failed(error)) self->connect(found);
        });
  }

  void send(std::string frame) override {
    queue_.push_back(std::move(frame));
    if (queue_.size() == 1) write();
  }

  void drop() override {
    dropped_ = true;
    deadline_.cancel();
    beast::close_socket(beast::get_lowest_layer(socket_));
  }

 private:
  static constexpr std::chrono::seconds kLongestWait{10};

  void connect(const Tcp::resolver::results_type& found) {
    connect_to_any(resolver_.get_executor(), {found.begin(), found.end()},
                   [self = this->shared_from_this()](SystemError error, Tcp::socket connected) {
                     if (self->failed(error) || self->failed(connected.set_option(Tcp::no_delay(true), error))) return;
                     beast::get_lowest_layer(self->socket_) = std::move(connected);
                     self->prove_local();
                   });
  }

  void prove_local() {
    fetch_local_proof(beast::get_lowest_layer(socket_), [self = this->shared_from_this()](const std::string& proof) {
      if (self->dropped_) return;
      self->socket_.set_option(beast::websocket::stream_base::decorator(
          [proof, forwarded_for = self->forwarded_for_](beast::websocket::request_type& request) {
            if (!proof.empty()) request.set(protocol::kLocalProofHeader, proof);
            if (!forwarded_for.empty()) request.set("X-Forwarded-For", forwarded_for);
          }));
      self->secure(self->socket_.next_layer());
    });
  }

  void secure(Tcp::socket& /*plain*/) { upgrade(); }

  void secure(Tls& tls) {
    SSL_ctrl(tls.native_handle(), SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, server_.server.host.data());
    tls.set_verify_mode(asio::ssl::verify_peer);
    tls.set_verify_callback([this](bool chain_holds, asio::ssl::verify_context& context) {
      untrusted_ = server_.key.empty()
                       ? !asio::ssl::host_name_verification(server_.server.host)(chain_holds, context)
                       : crypto::fingerprint(*X509_STORE_CTX_get0_cert(context.native_handle())) != server_.key;
      return !untrusted_;
    });
    tls.async_handshake(asio::ssl::stream_base::client, [self = this->shared_from_this()](SystemError error) {
      if (self->untrusted_) {
        self->give_up(self->server_.key.empty()
                          ? "its certificate is not publicly trusted, so give its invite link, which has its key"
                          : "its key is not the one in the invite");
      }
      if (!self->failed(error)) self->upgrade();
    });
  }

  void upgrade() {
    deadline_.cancel();
    socket_.async_handshake(response_, server_.server.text(), "/ws",
                            [self = this->shared_from_this()](SystemError error) {
                              if (self->response_.result() == beast::http::status::forbidden)
                                self->give_up("it takes only encrypted connections, so give its invite link");
                              if (self->failed(error)) return;
                              self->handlers_.opened();
                              self->read();
                            });
  }

  void read() {
    socket_.async_read(buffer_, [self = this->shared_from_this()](SystemError error, std::size_t bytes) {
      if (self->failed(error)) return;
      self->handlers_.received({static_cast<const char*>(self->buffer_.data().data()), bytes});
      self->buffer_.clear();
      self->read();
    });
  }

  void write() {
    socket_.async_write(asio::buffer(queue_.front()),
                        [self = this->shared_from_this()](SystemError error, std::size_t /*bytes*/) {
                          // The read hears of a broken connection too, and only after all that the server has sent.
                          if (error || self->dropped_) return;
                          self->queue_.pop_front();
                          if (!self->queue_.empty()) self->write();
                        });
  }

  void give_up(const std::string& cause, bool lasting = true) {
    if (dropped_) return;
    drop();
    handlers_.closed(cause, lasting);
  }

  bool failed(SystemError error) {
    if (error) give_up(error.message(), false);
    return dropped_;
  }

  play::Invite server_;
  Handlers handlers_;
  std::string forwarded_for_;
  Tcp::resolver resolver_;
  asio::steady_timer deadline_;
  beast::websocket::stream<Layer, false> socket_;
  beast::websocket::response_type response_;
  beast::flat_buffer buffer_;
  std::list<std::string> queue_;
  bool untrusted_ = false;
  bool dropped_ = false;
};

Link::Link(Loop& loop, const play::Invite& server, Handlers handlers, const std::string& forwarded_for) {
  Loop::Context& context = *loop.context_;
  if (server.server.plain) {
    stream_ = std::make_shared<StreamOver<Tcp::socket>>(server, std::move(handlers), context.io);
  } else {
    stream_ = std::make_shared<StreamOver<Tls>>(server, std::move(handlers), context.io,
                                                context.tls_context(server.key.empty()));
  }
  stream_->open(forwarded_for);
}

Link::~Link() { stream_->drop(); }

void Link::send(std::string frame) { stream_->send(std::move(frame)); }

}  // namespace rummi::cli
