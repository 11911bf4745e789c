// Connections to the real server that are not a client's.
#pragma once

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <sys/socket.h>
#include <unistd.h>

#include "kit/process.hpp"
#include "online/link.hpp"
#include "protocol/protocol.hpp"

namespace rummi::test {

/// A plain TCP connection to our own server, which reads only when it is asked to.
class RawSocket {
 public:
  explicit RawSocket(const Server& server, std::string host = "rummi.test") : RawSocket(server.address().port) {
    host_ = std::move(host);
  }
  explicit RawSocket(std::uint16_t port) : descriptor_(socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(connect(descriptor_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  RawSocket(const RawSocket&) = delete;
  RawSocket& operator=(const RawSocket&) = delete;
  ~RawSocket() { close(descriptor_); }

  bool write(const std::string& bytes) const { return send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) > 0; }

  /// The status of the answer.
  std::string get(const std::string& path, const std::string& headers = "") const {
    write("GET " + path + " HTTP/1.1\r\nHost: " + host_ + "\r\n" + headers +
          (headers.empty() ? "Connection: close\r\n\r\n" : "\r\n"));
    std::string answer(12, ' ');
    recv(descriptor_, answer.data(), answer.size(), MSG_WAITALL);
    return answer.substr(9);
  }

  /// Until the server closes the connection.
  std::string rest() const {
    std::string text(4096, '\0');
    text.resize(std::max<ssize_t>(0, recv(descriptor_, text.data(), text.size(), MSG_WAITALL)));
    return text;
  }

  std::string upgrade(const std::string& headers = "") const {
    return get("/ws", headers +
                          "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                          "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n");
  }

 private:
  int descriptor_;
  std::string host_ = "localhost";
};

struct Caller {
  explicit Caller(const Server& server, const std::string& forwarded_for = "")
      : link(loop, {server.address()},
             {[this] { open = true; },
              [this](std::string_view frame) {
                protocol::parse(frame, heard);
                if (heard.has_reply()) last_reply = heard.reply();
              },
              [this](const std::string&, bool) { open = false; }},
             forwarded_for) {
    EXPECT_TRUE(wait([&] { return open; }));
  }

  bool wait(const std::function<bool()>& condition) { return loop.run_until(condition, std::chrono::seconds(60)); }

  v1::ErrorCode reason_for_closing() {
    EXPECT_TRUE(wait([&] { return !open; }));
    return heard.closing().code();
  }

  cli::Loop loop;
  bool open = false;
  v1::ServerMessage heard;
  v1::Reply last_reply;
  cli::Link link;
};

}  // namespace rummi::test
