#include "net/control_socket.hpp"

#include <dirent.h>

#include <boost/asio/local/datagram_protocol.hpp>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/read.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

namespace rummi::net {
namespace {

using Local = boost::asio::local::stream_protocol;

constexpr const char* kSocketName = "rummi.sock";
constexpr std::size_t kLongestOrder = 1024;

/// A socket's path may have only about 100 bytes. On Linux a longer one is reached through its open folder.
void with_endpoint(const std::filesystem::path& folder, const std::function<void(const Local::endpoint&)>& use) {
  const std::string path = folder / kSocketName;
  if (path.size() < sizeof(sockaddr_un::sun_path) - 1) return use(Local::endpoint(path));
  const std::unique_ptr<DIR, int (*)(DIR*)> opened(opendir(folder.c_str()), closedir);
  if (!opened) throw boost::system::system_error(errno, boost::system::generic_category());
  use(Local::endpoint("/proc/self/fd/" + std::to_string(dirfd(opened.get())) + "/" + kSocketName));
}

struct Call {
  Local::socket socket;
  std::string text;
};

}  // namespace

struct ControlSocket::Socket {
  Local::acceptor acceptor;
};

ControlSocket::ControlSocket(EventLoop& loop, const std::filesystem::path& folder, Handler handler)
    : file_(folder / kSocketName), handler_(std::move(handler)), retry_(loop, [this] { accept(); }) {
  std::filesystem::remove(file_);
  with_endpoint(folder, [&](const Local::endpoint& endpoint) {
    socket_ = std::make_unique<Socket>(Socket{{loop.context(), endpoint}});
  });
  accept();
}

ControlSocket::~ControlSocket() {
  std::error_code ignored;
  std::filesystem::remove(file_, ignored);
}

void ControlSocket::accept() {
  socket_->acceptor.async_accept(lifetime_.guard([this](boost::system::error_code refused, Local::socket socket) {
    retry_.start(refused ? std::chrono::milliseconds(500) : Duration{});
    const auto call = std::make_shared<Call>(Call{std::move(socket), {}});
    auto on_line = [this, call](boost::system::error_code error, std::size_t length) {
      if (error) return;
      handler_(call->text.substr(0, length - 1), [call](std::string answer) {
        call->text = std::move(answer);
        boost::asio::async_write(call->socket, boost::asio::buffer(call->text),
                                 [call](boost::system::error_code, std::size_t) {});
      });
    };
    boost::asio::async_read_until(call->socket, boost::asio::dynamic_buffer(call->text, kLongestOrder), '\n',
                                  lifetime_.guard(on_line));
  }));
}

void tell_systemd(const std::string& state) {
  const char* named = std::getenv("NOTIFY_SOCKET");
  if (named == nullptr) return;
  std::string path = named;
  if (path.starts_with('@')) path[0] = '\0';
  using Datagram = boost::asio::local::datagram_protocol;
  boost::asio::io_context context;
  boost::system::error_code nobody_listens;
  Datagram::socket(context, Datagram())
      .send_to(boost::asio::buffer(state), Datagram::endpoint(path), 0, nobody_listens);
}

std::string ask_control_socket(const std::filesystem::path& folder, const std::string& line) {
  boost::asio::io_context context;
  Local::socket socket(context);
  try {
    with_endpoint(folder, [&](const Local::endpoint& endpoint) { socket.connect(endpoint); });
    boost::asio::write(socket, boost::asio::buffer(line + "\n"));
  } catch (const boost::system::system_error& failure) {
    throw std::runtime_error("No server answers at " + (folder / kSocketName).string() + " (" +
                             failure.code().message() + "). Is it running, on that --data-dir, and are you its user?");
  }
  std::string answer;
  boost::system::error_code ended;
  boost::asio::read(socket, boost::asio::dynamic_buffer(answer), ended);
  return answer;
}

}  // namespace rummi::net
