// What the benchmarks of a real server share.

#pragma once

#include <fmt/format.h>
#include <chrono>

#include "kit/notation.hpp"
#include "kit/process.hpp"
#include "online/link.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::test {

using Stopwatch = std::chrono::steady_clock;

inline double ms_since(Stopwatch::time_point start) {
  return std::chrono::duration<double, std::milli>(Stopwatch::now() - start).count();
}

inline std::string secret_of(int player) { return fmt::format("{:032}", player); }

/// A player on a real connection, who waits for each answer.
class Asker {
 public:
  Asker(const Server& server, int player)
      : link_(loop_, {server.address()},
              {[this] { ready_ = true; }, [this](std::string_view frame) { take(frame); },
               [](const std::string& cause, bool) { throw std::runtime_error(cause); }}) {
    wait();
    v1::Command hello;
    hello.mutable_hello()->set_version(play::kProtocolVersion);
    hello.mutable_hello()->set_name("Abuela");
    hello.mutable_hello()->set_secret(secret_of(player));
    welcome = ask(hello).welcome();
  }

  const v1::Reply& ask(const v1::Command& question) {
    link_.send(question.SerializeAsString());
    wait();
    if (answer_.reply().has_error()) throw std::runtime_error(v1::ErrorCode_Name(answer_.reply().error().code()));
    return answer_.reply();
  }

  const v1::Reply& ask_club(const std::string& text) { return ask(command_of("club { club: 1 " + text + " }")); }

  const v1::ClubPage& open_club_page() {
    page_.Clear();
    ask_club("follow: true");
    if (page_.id() == 0) wait();
    return page_;
  }

  v1::Welcome welcome;

 private:
  void take(std::string_view frame) {
    v1::ServerMessage message;
    ready_ = protocol::parse(frame, message);
    message.has_club() ? page_.Swap(message.mutable_club()) : answer_.Swap(&message);
  }

  void wait() {
    ready_ = false;
    if (!loop_.run_until([this] { return ready_; }, std::chrono::seconds(30)))
      throw std::runtime_error("the server is silent");
  }

  bool ready_ = false;
  v1::ServerMessage answer_;
  v1::ClubPage page_;
  cli::Loop loop_;
  cli::Link link_;
};

}  // namespace rummi::test
