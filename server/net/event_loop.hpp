#pragma once

#include <functional>
#include <memory>

#include "rooms/services.hpp"

namespace boost::asio {
class io_context;
}

namespace rummi::net {

/// The rooms' thread, with the real clock, and a second thread on which computer players think.
class EventLoop final : public rooms::Clock, public rooms::Thinker {
 public:
  EventLoop();
  ~EventLoop() override;

  /// Returns after `stop`.
  void run();
  void stop();
  /// The only function that other threads may call.
  void post(std::function<void()> work);
  /// For each SIGTERM, SIGINT and SIGHUP.
  void on_signal(const std::function<void(int)>& handler);

  rooms::Instant now() const override;
  std::int64_t unix_seconds() const override;
  void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) override;

  boost::asio::io_context& context();

 private:
  struct Asio;

  void wake_at(rooms::Instant deadline) override;

  std::unique_ptr<Asio> asio_;
};

}  // namespace rummi::net
