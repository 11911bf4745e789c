#pragma once

#include <functional>
#include <memory>

#include "rooms/services.hpp"

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): it is Asio's.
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
  /// The work runs after all that this wake-up already has to do. This is the only function that other threads may
  /// call.
  void post(std::function<void()> work);
  /// To wake up costs more than to play a turn. So with a crowd connected, the loop reads the sockets in beats a few
  /// milliseconds apart, and all the turns of a beat share its wake-up and its commit.
  void set_crowded(bool crowded) { crowded_ = crowded; }
  /// For each SIGTERM, SIGINT and SIGHUP.
  void on_signal(const std::function<void(int)>& handler);

  rooms::Instant now() const override;
  std::int64_t unix_seconds() const override;
  void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) override;

  boost::asio::io_context& context();

 private:
  struct Asio;

  void wake_at(rooms::Instant deadline) override;
  /// Takes in what has arrived, and then runs only posted work until the next beat. False where nothing had arrived.
  bool beat();
  void stop_beating();

  std::unique_ptr<Asio> asio_;
  bool crowded_ = false;
  /// A running mean, by which beats are shortened where there is more to do or the disk is slow.
  rooms::Instant::duration usual_work_{};
};

}  // namespace rummi::net
