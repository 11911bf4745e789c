#include "store/worker_thread.hpp"

#include <utility>

#include <spdlog/spdlog.h>
#include <algorithm>

namespace rummi::store {

WorkerThread::WorkerThread(Database database, Post post)
    : database_(std::move(database)), post_(std::move(post)), thread_([this] { run(); }) {}

WorkerThread::~WorkerThread() {
  hand_over();
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void WorkerThread::push(Job job) {
  gathered_.push_back(std::move(job));
  if (gathered_.size() == 1) post_(lifetime_.guard([this] { hand_over(); }));
}

void WorkerThread::hand_over() {
  {
    const std::scoped_lock lock(mutex_);
    std::ranges::move(gathered_, std::back_inserter(queue_));
  }
  gathered_.clear();
  wake_.notify_one();
}

void WorkerThread::run() {
  constexpr std::chrono::seconds kQuiet{3};
  const auto wanted = [this] { return stopping_ || !queue_.empty(); };
  // After a crash, the log holds what the last server wrote.
  for (bool file_is_whole = database_.checkpoint();;) {
    std::unique_lock lock(mutex_);
    if (!file_is_whole && !wake_.wait_for(lock, kQuiet, wanted)) {
      lock.unlock();
      file_is_whole = database_.checkpoint();
      continue;
    }
    wake_.wait(lock, wanted);
    file_is_whole = false;
    if (queue_.empty()) return;
    std::vector<Job> jobs = std::exchange(queue_, {});
    lock.unlock();

    // One room's trouble must not fail the others that share its transaction.
    if (!attempt(jobs) && jobs.size() > 1) {
      for (Job& job : jobs) attempt({&job, 1});
    }
    failing_ = std::ranges::none_of(jobs, &Job::committed);
    post_([jobs = std::move(jobs)] {
      for (const Job& job : jobs) job.done(job.committed);
    });
  }
}

bool WorkerThread::attempt(std::span<Job> jobs) {
  try {
    database_.transaction([&] {
      for (const Job& job : jobs) job.work(database_);
    });
  } catch (const std::exception& failure) {
    if (std::exchange(last_failure_, failure.what()) != failure.what()) {
      spdlog::error("the database is failing: {}", failure.what());
    }
    return false;
  }
  if (!std::exchange(last_failure_, {}).empty()) spdlog::info("the database works again");
  for (Job& job : jobs) job.committed = true;
  return true;
}

}  // namespace rummi::store
