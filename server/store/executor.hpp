#pragma once

#include "runtime/done.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Runs work on the database later, in a transaction. The server's has threads; the tests' has a fake clock.
class Executor {
 public:
  virtual ~Executor() = default;

  /// `work` may run twice, where the first time was rolled back. `done` gets whether it was committed.
  virtual void execute(Database::Access access, std::function<void(Database&)> work,
                       std::function<void(bool)> done) = 0;

  /// `work` gives a Value or an error code.
  template <class Value>
  void run(Database::Access access, auto work, Done<Value> done) {
    auto result = std::make_shared<Result<Value, ErrorCode>>(ErrorCode::storage_failing);
    execute(
        access, [result, work = std::move(work)](Database& database) { *result = work(database); },
        [result, done = std::move(done)](bool committed) {
          if (!committed) *result = ErrorCode::storage_failing;
          done(std::move(*result));
        });
  }

  void write(std::function<void(Database&)> work, Finished done) {
    execute(Database::Access::write, std::move(work), [done = std::move(done)](bool committed) {
      done(committed ? ErrorCode::none : ErrorCode::storage_failing);
    });
  }
};

}  // namespace rummi::store
