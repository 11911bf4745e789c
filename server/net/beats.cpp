#include "net/beats.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <utility>

namespace rummi::net {
namespace {

/// The mean delay to aim for, from a turn's arrival to the news of it: half a pause, and then the work and its commit.
constexpr std::chrono::microseconds kUsualDelay{4400};
constexpr std::chrono::microseconds kShortestBeat{2000};

}  // namespace

bool Beats::run_one() {
  const Time::time_point began = Time::now();
  const Time::time_point next_beat = began + std::max<Time::duration>(kShortestBeat, 2 * (kUsualDelay - usual_work_));
  std::unique_lock lock(mutex_);
  beating_ = true;
  lock.unlock();
  if (context_.poll_one() == 0) return false;
  while (Time::now() < next_beat && context_.poll_one() > 0) continue;

  Time::time_point worked_until = Time::now();
  lock.lock();
  while (posted_.wait_until(lock, next_beat, [this] { return !held_.empty(); })) {
    const std::vector<std::function<void()>> works = std::exchange(held_, {});
    lock.unlock();
    for (const std::function<void()>& work : works) work();
    worked_until = Time::now();
    if (worked_until > next_beat + kShortestBeat) break;
    lock.lock();
  }
  // The last connection to be written to waits for all the work, and the first for about half of it.
  usual_work_ += (((worked_until - began) * 3 / 4) - usual_work_) / 16;
  return true;
}

void Beats::stop() {
  const std::scoped_lock lock(mutex_);
  beating_ = false;
  for (std::function<void()>& work : std::exchange(held_, {})) boost::asio::post(context_, std::move(work));
}

void Beats::post(std::function<void()> work) {
  std::unique_lock lock(mutex_);
  if (!beating_) return boost::asio::post(context_, std::move(work));
  held_.push_back(std::move(work));
  lock.unlock();
  posted_.notify_one();
}

}  // namespace rummi::net
