#include "kit/fake_disk.hpp"

#include "store/schema.hpp"

namespace rummi::test {

FakeDisk::FakeDisk(FakeClock& clock)
    : RoomStore(static_cast<Executor&>(*this)),
      clock_(clock),
      database_(store::open_for_writing(store::Database::kInMemory)) {}

void FakeDisk::execute(store::Database::Access access, std::function<void(store::Database&)> work,
                       std::function<void(bool)> done) {
  clock_.after(delay(), lifetime_.guard([this, access, work = std::move(work), done = std::move(done)] {
    const Fate outcome = access == store::Database::Access::write ? fate() : Fate::stored;
    if (outcome != Fate::lost) database_.transaction([&] { work(database_); });
    clock_.after(delay(), lifetime_.guard([done, outcome] { done(outcome == Fate::stored); }));
  }));
}

void FakeDisk::commit(referee::Write write, std::function<void(bool)> done) {
  auto work = [this, write = std::move(write)](store::Database& database) {
    store::apply_write(database, write);
    on_stored(write);
  };
  execute(store::Database::Access::write, std::move(work), std::move(done));
}

}  // namespace rummi::test
