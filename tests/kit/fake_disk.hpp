#pragma once

#include "kit/fake_clock.hpp"
#include "runtime/lifetime.hpp"
#include "store/room_store.hpp"

namespace rummi::test {

/// The server's own SQL on a database in memory, which takes its time from a fake clock and fails when it is told to.
class FakeDisk final : public store::Executor, public store::RoomStore {
 public:
  enum class Fate : std::uint8_t { stored, lost, stored_but_reported_lost };

  explicit FakeDisk(FakeClock& clock);

  /// Asked once before the work is done, and again before its answer comes.
  std::function<Duration()> delay = [] { return Duration{}; };
  std::function<Fate()> fate = [] { return Fate::stored; };
  std::function<void(const referee::Write&)> on_stored = [](const referee::Write&) {};

  /// The work that is waiting is never done, and no answer that is on its way arrives.
  void crash() { lifetime_.renew(); }
  store::Database& database() { return database_; }

  void execute(store::Database::Access access, std::function<void(store::Database&)> work,
               std::function<void(bool)> done) override;
  void commit(referee::Write write, std::function<void(bool)> done) override;

 private:
  FakeClock& clock_;
  store::Database database_;
  Lifetime lifetime_;
};

}  // namespace rummi::test
