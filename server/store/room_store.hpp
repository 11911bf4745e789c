#pragma once

#include <chrono>

#include "rooms/store.hpp"
#include "store/executor.hpp"

namespace rummi::store {

/// Does all that a write asks. The caller provides the transaction.
void apply_write(Database& database, const referee::Write& write);

/// The rooms' Store, in SQL.
class RoomStore : public rooms::Store {
 public:
  struct Counts {
    std::uint64_t turns = 0;
    std::uint64_t commits = 0;
    std::uint64_t failed_commits = 0;
    std::chrono::duration<double> commit_time{};
  };

  explicit RoomStore(Executor& executor) : executor_(executor) {}

  void create_room(rooms::NewRoom room, Done<std::string> done) override;
  void load_room(std::string code, Done<referee::SavedRoom> done) override;
  void commit(referee::Write write, std::function<void(bool)> done) override;
  void add_notices(std::string code, std::vector<referee::DueNotice> notices, Finished done) override;
  void list_sleepers(rooms::Sleeper after, int most, Done<std::vector<rooms::Sleeper>> done) override;
  void discard_room(std::string code, std::int64_t time, Finished done) override;

  const Counts& counts() const { return counts_; }

 private:
  Executor& executor_;
  Counts counts_;
};

}  // namespace rummi::store
