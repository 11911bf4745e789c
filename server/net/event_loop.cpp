#include "net/event_loop.hpp"

#include <sys/resource.h>
#include <unistd.h>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>

namespace rummi::net {

struct EventLoop::Asio {
  boost::asio::io_context context{1};
  boost::asio::steady_timer alarm{context};
  boost::asio::signal_set signals{context, SIGTERM, SIGINT, SIGHUP};
  Beats beats{context};
  boost::asio::thread_pool thinking{1};
};

EventLoop::EventLoop(Duration ahead) : asio_(std::make_unique<Asio>()), ahead_(ahead) {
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
    if (crowded_ && asio_->beats.run_one()) continue;
    asio_->beats.stop();
    asio_->context.run_one();
  }
}

void EventLoop::stop() { asio_->context.stop(); }

void EventLoop::post(std::function<void()> work) { asio_->beats.post(std::move(work)); }

void EventLoop::on_signal(const std::function<void(int)>& handler) {
  asio_->signals.async_wait([this, handler](boost::system::error_code error, int signal) {
    if (error) return;
    handler(signal);
    on_signal(handler);
  });
}

Instant EventLoop::now() const {
  if (time_.read(std::chrono::steady_clock::now(), next_deadline())) asio_->beats.post(on_stall_);
  return time_.now();
}

Duration EventLoop::calendar_time() const {
  return std::chrono::floor<Duration>(std::chrono::system_clock::now().time_since_epoch()) + ahead_;
}

void EventLoop::think(std::function<bots::Plan()> thought, std::function<void(bots::Plan)> done) {
  boost::asio::post(asio_->thinking, [this, thought = std::move(thought), done = std::move(done)] {
    post([done, plan = thought()] { done(plan); });
  });
}

boost::asio::io_context& EventLoop::context() { return asio_->context; }

void EventLoop::wake_at(Instant deadline) {
  asio_->alarm.expires_at(time_.to_real(deadline));
  // An alarm that fires although it was put off does no harm: only the timers that are due are run.
  asio_->alarm.async_wait([this](boost::system::error_code error) {
    if (error) return;
    fire_due_timers();
    if (const auto next = next_deadline()) wake_at(*next);
  });
}

}  // namespace rummi::net
