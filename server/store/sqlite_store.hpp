#pragma once

#include <chrono>

#include "rooms/store.hpp"
#include "store/data_folder.hpp"
#include "store/lane.hpp"

namespace rummi::store {

/// Does all that a write asks. The caller provides the transaction.
void apply_write(Database& database, const rooms::Write& write);

/// The rooms' Store on a data folder, which it holds against other servers. One connection writes and another reads,
/// so players can return to their seats while the disk is full, and history never delays a turn.
class SqliteStore final : public rooms::Store {
 public:
  struct Counts {
    std::uint64_t turns = 0;
    std::uint64_t commits = 0;
    std::uint64_t failed_commits = 0;
    std::chrono::duration<double> commit_time{};
  };

  /// `prepare` has the database to itself first. Throws std::runtime_error with a sentence that names the cause.
  SqliteStore(const std::filesystem::path& folder, const Post& post, const std::function<void(Database&)>& prepare);

  void identify(rooms::Claim claim, Done<rooms::Identity> done) override;
  void offer_transfer(rooms::Transfer transfer, Done<bool> done) override;
  void create_room(rooms::NewRoom room, Done<std::string> done) override;
  void load_room(std::string code, Done<rooms::SavedRoom> done) override;
  void commit(rooms::Write write, std::function<void(bool)> done) override;
  void look_back(rooms::PlayerId player, v1::Command question, Done<v1::Reply> done) override;
  void rooms_naming(rooms::PlayerId player, Done<std::vector<std::string>> done) override;
  void remove_name(rooms::PlayerId player, std::function<void(bool)> done) override;

  /// For the operator's commands, which are no business of the rooms: `work` runs in a transaction, on another thread.
  template <class Value>
  void run(Database::Access access, auto work, Done<Value> done) {
    auto result = std::make_shared<Result<Value, v1::ErrorCode>>(v1::ERROR_STORAGE_FAILING);
    Lane& lane = access == Database::Access::read ? reader_ : writer_;
    lane.push({[result, work = std::move(work)](Database& database) { *result = work(database); },
               [result, done = std::move(done)](bool committed) {
                 if (!committed) *result = v1::ERROR_STORAGE_FAILING;
                 done(std::move(*result));
               }});
  }

  const Counts& counts() const { return counts_; }
  /// Why a turn could not be saved just now; empty where it could.
  std::string trouble();

 private:
  std::filesystem::path folder_;
  Counts counts_;
  FolderLock lock_;
  Lane writer_;
  Lane reader_;
};

}  // namespace rummi::store
