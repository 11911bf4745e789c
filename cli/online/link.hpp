#pragma once

// A WebSocket client, with Asio and Beast out of sight.

#include <chrono>
#include <functional>
#include <memory>
#include <string>

#include "play/links/invite.hpp"

namespace rummi::cli {

/// Runs the links that are made on it, and their timers, on the calling thread.
class Loop {
 public:
  Loop();
  ~Loop();

  void after(std::chrono::milliseconds delay, std::function<void()> action);
  /// Gives whether the condition came to hold before `most` had passed.
  bool run_until(const std::function<bool()>& condition, std::chrono::milliseconds most);
  /// With no time, or less, it runs what is ready.
  void run_for(std::chrono::microseconds time);

 private:
  friend class Link;
  struct Context;

  std::unique_ptr<Context> context_;
};

/// One attempt to connect, and the connection if it succeeds. Unless the address is plain, the server must have the
/// invite's key, or with none a publicly trusted certificate. Once it is destroyed, it calls nothing.
class Link {
 public:
  struct Handlers {
    std::function<void()> opened;
    std::function<void(std::string_view frame)> received;
    /// Once, whether or not it opened. `lasting` is where trying again would not help.
    std::function<void(const std::string& cause, bool lasting)> closed;
  };

  /// `forwarded_for`, if any, is sent as a proxy would, and so makes a loopback connection count as a remote one.
  Link(Loop& loop, const play::Invite& server, Handlers handlers, const std::string& forwarded_for = "");
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  ~Link();

  void send(std::string frame);

 private:
  class Stream;
  template <class Layer>
  class StreamOver;

  std::shared_ptr<Stream> stream_;
};

}  // namespace rummi::cli
