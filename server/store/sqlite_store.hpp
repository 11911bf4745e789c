#pragma once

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
  /// Throws std::runtime_error with a sentence that names the cause.
  SqliteStore(const std::filesystem::path& folder, const Post& post);

  void identify(std::string secret, std::string new_secret, Done<rooms::Identity> done) override;
  void create_room(rooms::NewRoom room, Done<std::string> done) override;
  void load_room(std::string code, Done<rooms::SavedRoom> done) override;
  void commit(rooms::Write write, std::function<void(bool)> done) override;
  void history(rooms::PlayerId player, std::uint64_t from, Done<v1::HistoryPage> done) override;

 private:
  FolderLock lock_;
  Lane writer_;
  Lane reader_;
};

}  // namespace rummi::store
