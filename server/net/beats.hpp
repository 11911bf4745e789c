#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <vector>

namespace boost::asio {
class io_context;  // NOLINT(readability-identifier-naming): it is Asio's.
}

namespace rummi::net {

/// Batches the work of a busy server.
///
/// To wake a thread and flush the disk costs several times as much as to play a turn. So when many are connected, the
/// server does not read each message as it arrives. It reads all its sockets once, a "beat", and then ignores them for
/// a few milliseconds. All the turns of one beat share its wake-up and its commit. Between beats it still runs posted
/// work, so a commit is announced as soon as it is done.
class Beats {
 public:
  explicit Beats(boost::asio::io_context& context) : context_(context) {}

  /// Runs one beat and the pause after it. False, at once, where nothing had arrived.
  bool run_one();
  /// Hands posted work back to Asio, before the loop waits in the ordinary way.
  void stop();
  /// From any thread.
  void post(std::function<void()> work);

 private:
  using Time = std::chrono::steady_clock;

  boost::asio::io_context& context_;
  /// During a beat, posted work waits here: Asio could not run it without also reading the sockets.
  std::vector<std::function<void()>> held_;
  std::mutex mutex_;
  std::condition_variable posted_;
  bool beating_ = false;
  /// A running mean, by which the pause is shortened where there is more to do or the disk is slow.
  Time::duration usual_work_{};
};

}  // namespace rummi::net
