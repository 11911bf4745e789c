#pragma once

#include <future>
#include <utility>
#include <vector>

#include "net/event_loop.hpp"
#include "runtime/lifetime.hpp"

namespace rummi::admin {

/// Slow work, on a thread of its own. Whoever asks while it is under way gets the same result.
template <class Value>
class SharedJob {
 public:
  explicit SharedJob(net::EventLoop& loop) : loop_(loop) {}

  /// `work` must not throw.
  void run(std::function<Value()> work, std::function<void(const Value&)> done) {
    waiting_.push_back(std::move(done));
    if (waiting_.size() > 1) return;
    const std::function<void(const Value&)> finish = lifetime_.guard([this](const Value& value) {
      for (const auto& each : std::exchange(waiting_, {})) each(value);
    });
    thread_ = std::async(std::launch::async, [&loop = loop_, work = std::move(work), finish] {
      loop.post([finish, value = work()] { finish(value); });
    });
  }

 private:
  net::EventLoop& loop_;
  std::vector<std::function<void(const Value&)>> waiting_;
  std::future<void> thread_;
  Lifetime lifetime_;
};

}  // namespace rummi::admin
