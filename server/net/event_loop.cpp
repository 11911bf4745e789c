#include "net/event_loop.hpp"

#include <sys/resource.h>
#include <unistd.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <condition_variable>
#include <mutex>

namespace rummi::net {

namespace {

/// From a turn's arrival to the news of it, on average: half a beat's wait, and then the beat's work and its commit.
constexpr std::chrono::microseconds kUsualDelay{4400};
constexpr std::chrono::microseconds kShortestBeat{2000};

}  // namespace

struct EventLoop::Asio {
  boost::asio::io_context context{1};
  boost::asio::steady_timer alarm{context};
  boost::asio::signal_set signals{context, SIGTERM, SIGINT, SIGHUP};
  /// During a beat, posted work comes here: Asio could not run it without also reading the sockets.
  std::mutex mutex;
  std::condition_variable posted;
  std::vector<std::function<void()>> held;
  bool beating = false;
  boost::asio::thread_pool thinking{1};
};

EventLoop::EventLoop() : asio_(std::make_unique<Asio>()) {
  // On Linux this lowers one thread alone, so that on a small machine thinking yields to the rooms and the disk.
#ifdef __linux__
  boost::asio::post(asio_->thinking, [] { setpriority(PRIO_PROCESS, static_cast<id_t>(gettid()), 10); });
#endif
}

EventLoop::~EventLoop() {
  asio_->thinking.stop();
  asio_->thinking.join();
}

void EventLoop::run() {
  const auto keep_running = boost::asio::make_work_guard(asio_->context);
  while (!asio_->context.stopped()) {
    if (crowded_ && beat()) continue;
    stop_beating();
    asio_->context.run_one();
  }
}

bool EventLoop::beat() {
  const rooms::Instant began = now();
  const rooms::Instant next_beat =
      began + std::max<rooms::Instant::duration>(kShortestBeat, 2 * (kUsualDelay - usual_work_));
  std::unique_lock lock(asio_->mutex);
  asio_->beating = true;
  lock.unlock();
  if (asio_->context.poll_one() == 0) return false;
  while (now() < next_beat && asio_->context.poll_one() > 0) continue;

  rooms::Instant worked_until = now();
  lock.lock();
  while (asio_->posted.wait_until(lock, next_beat, [this] { return !asio_->held.empty(); })) {
    const std::vector<std::function<void()>> works = std::exchange(asio_->held, {});
    lock.unlock();
    for (const std::function<void()>& work : works) work();
    worked_until = now();
    if (worked_until > next_beat + kShortestBeat) break;
    lock.lock();
  }
  // The last line to be written to waits for all the work, and the first for about half of it.
  usual_work_ += (((worked_until - began) * 3 / 4) - usual_work_) / 16;
  return true;
}

void EventLoop::stop_beating() {
  const std::scoped_lock lock(asio_->mutex);
  asio_->beating = false;
  for (std::function<void()>& work : std::exchange(asio_->held, {})) boost::asio::post(asio_->context, std::move(work));
}

void EventLoop::stop() { asio_->context.stop(); }

void EventLoop::post(std::function<void()> work) {
  std::unique_lock lock(asio_->mutex);
  if (!asio_->beating) return boost::asio::post(asio_->context, std::move(work));
  asio_->held.push_back(std::move(work));
  lock.unlock();
  asio_->posted.notify_one();
}

void EventLoop::on_signal(const std::function<void(int)>& handler) {
  asio_->signals.async_wait([this, handler](boost::system::error_code error, int signal) {
    if (error) return;
    handler(signal);
    on_signal(handler);
  });
}

rooms::Instant EventLoop::now() const { return std::chrono::steady_clock::now(); }

std::int64_t EventLoop::unix_seconds() const {
  return std::chrono::system_clock::to_time_t(std::chrono::system_clock::now());
}

void EventLoop::think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) {
  boost::asio::post(asio_->thinking, [this, thought = std::move(thought), done = std::move(done)] {
    post([done, plan = thought()] { done(plan); });
  });
}

boost::asio::io_context& EventLoop::context() { return asio_->context; }

void EventLoop::wake_at(rooms::Instant deadline) {
  asio_->alarm.expires_at(deadline);
  // An alarm that fires although it was put off does no harm: only the timers that are due are run.
  asio_->alarm.async_wait([this](boost::system::error_code error) {
    if (error) return;
    fire_due_timers();
    if (const auto next = next_deadline()) wake_at(*next);
  });
}

}  // namespace rummi::net
