#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <span>
#include <thread>
#include <vector>

#include "runtime/lifetime.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Runs a function on the rooms' thread. It may be called from any.
using Post = std::function<void(std::function<void()>)>;

/// A connection on a thread of its own. The jobs of one wake-up of the rooms' thread share a transaction, as do all
/// that arrive while it is busy, so the more rooms there are, the more turns each flush of the disk serves.
/// Once it has been quiet for a few seconds it empties the log into the file, so that a plain copy of that is whole.
class WorkerThread {
 public:
  struct Job {
    /// It may run twice, where the first time was rolled back.
    std::function<void(Database&)> work;
    /// On the rooms' thread, with whether the work was committed.
    std::function<void(bool)> done;
    bool committed = false;
  };

  WorkerThread(Database database, Post post);
  WorkerThread(const WorkerThread&) = delete;
  WorkerThread& operator=(const WorkerThread&) = delete;
  /// Finishes the jobs that it has.
  ~WorkerThread();

  /// On the rooms' thread.
  void push(Job job);
  /// Whether its last transaction failed.
  bool failing() const { return failing_; }

 private:
  void hand_over();
  void run();
  bool attempt(std::span<Job> jobs);

  Database database_;
  Post post_;
  std::string last_failure_;
  std::atomic<bool> failing_ = false;
  std::vector<Job> gathered_;
  Lifetime lifetime_;
  std::mutex mutex_;
  std::condition_variable wake_;
  std::vector<Job> queue_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace rummi::store
