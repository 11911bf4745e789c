#pragma once

#include <functional>
#include <memory>

#include "net/beats.hpp"
#include "rooms/services.hpp"
#include "runtime/running_time.hpp"

namespace rummi::net {

/// The rooms' thread, with the real clock, and a second thread on which computer players think.
class EventLoop final : public Clock, public rooms::BotWorker {
 public:
  /// Its calendar is that far ahead of the system's.
  explicit EventLoop(Duration ahead = {});
  ~EventLoop() override;

  /// Returns after `stop`.
  void run();
  void stop();
  /// The work runs after all that this wake-up already has to do. This is the only function that other threads may
  /// call.
  void post(std::function<void()> work);
  /// While it is crowded, the loop runs in Beats.
  void set_crowded(bool crowded) { crowded_ = crowded; }
  /// For after each spell in which the process did not run, and its clock stood still.
  void on_stall(std::function<void()> handler) { on_stall_ = std::move(handler); }
  /// For each SIGTERM, SIGINT and SIGHUP.
  void on_signal(const std::function<void(int)>& handler);

  Instant now() const override;
  Duration calendar_time() const override;
  void think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) override;

  boost::asio::io_context& context();

 private:
  struct Asio;

  void wake_at(Instant deadline) override;

  std::unique_ptr<Asio> asio_;
  Duration ahead_;
  bool crowded_ = false;
  mutable RunningTime time_;
  std::function<void()> on_stall_ = [] {};
};

}  // namespace rummi::net
