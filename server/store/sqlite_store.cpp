#include "store/sqlite_store.hpp"

#include "store/history_answers.hpp"
#include "store/journal_tables.hpp"
#include "store/match_tables.hpp"
#include "store/player_tables.hpp"
#include "store/room_tables.hpp"
#include "store/schema.hpp"

namespace rummi::store {
namespace {

using Access = Database::Access;

}  // namespace

void apply_write(Database& database, const rooms::Write& write) {
  // A match must be there before its first event, and its last event before it ends.
  const bool ends = write.sheet && write.sheet->outcome != rooms::MatchSheet::Outcome::unfinished;
  if (write.sheet && !ends) save_sheet(database, *write.sheet, write.time);
  if (write.line) append_line(database, *write.line);
  if (write.sheet && ends) save_sheet(database, *write.sheet, write.time);
  if (write.record) save_room(database, write.code, *write.record, write.phase, write.time);
}

SqliteStore::SqliteStore(const std::filesystem::path& folder, const Post& post,
                         const std::function<void(Database&)>& prepare)
    : folder_(folder),
      lock_(folder),
      writer_(open_for_writing(database_in(folder), prepare), post),
      reader_(open_for_reading(database_in(folder)), post) {}

std::string SqliteStore::trouble() {
  if (disk_is_full(folder_)) return "The server's disk is full.";
  if (!writer_.failing()) return "";
  // With no room to try its write again, nothing else would find that the disk works.
  const auto touch = [](Database& database) {
    database.run_script("PRAGMA user_version = " + std::to_string(migrations().size()));
  };
  writer_.push({touch, [](bool /*committed*/) {}});
  return "The server cannot write to its database. Its log says why.";
}

void SqliteStore::identify(rooms::Claim claim, Done<rooms::Identity> done) {
  using Known = std::optional<Identified>;
  auto register_if_unknown = [this, claim, done = std::move(done)](Result<Known, v1::ErrorCode> found) {
    if (!found) return done(found.error());
    if (Known known = *std::move(found)) return done(std::move(*known));
    run<rooms::Identity>(Access::write, [claim](Database& database) { return register_player(database, claim); }, done);
  };
  run<Known>(
      Access::read, [claim](Database& database) { return find_player(database, claim); },
      std::move(register_if_unknown));
}

void SqliteStore::offer_transfer(rooms::Transfer transfer, Done<bool> done) {
  run<bool>(
      Access::write, [transfer = std::move(transfer)](Database& database) { return save_transfer(database, transfer); },
      std::move(done));
}

void SqliteStore::create_room(rooms::NewRoom room, Done<std::string> done) {
  run<std::string>(
      Access::write, [room = std::move(room)](Database& database) { return add_room(database, room); },
      std::move(done));
}

void SqliteStore::load_room(std::string code, Done<rooms::SavedRoom> done) {
  run<rooms::SavedRoom>(
      Access::read, [code = std::move(code)](Database& database) { return find_room(database, code); },
      std::move(done));
}

void SqliteStore::commit(rooms::Write write, std::function<void(bool)> done) {
  auto count = [this, turn = write.line && write.line->entry.has_turn(), began = std::chrono::steady_clock::now(),
                done = std::move(done)](bool committed) {
    ++counts_.commits;
    counts_.commit_time += std::chrono::steady_clock::now() - began;
    if (!committed) ++counts_.failed_commits;
    if (committed && turn) ++counts_.turns;
    done(committed);
  };
  writer_.push({[write = std::move(write)](Database& database) { apply_write(database, write); }, std::move(count)});
}

void SqliteStore::look_back(rooms::PlayerId player, v1::Command question, Done<v1::Reply> done) {
  run<v1::Reply>(
      Access::read,
      [player, question = std::move(question)](Database& database) {
        return store::look_back(database, player, question);
      },
      std::move(done));
}

void SqliteStore::rooms_naming(rooms::PlayerId player, Done<std::vector<std::string>> done) {
  // By the writer, and so after any seat that the player has just taken.
  run<std::vector<std::string>>(
      Access::write, [=](Database& database) { return store::rooms_naming(database, player); }, std::move(done));
}

void SqliteStore::remove_name(rooms::PlayerId player, std::function<void(bool)> done) {
  writer_.push({[=](Database& database) { store::remove_name(database, player); }, std::move(done)});
}

}  // namespace rummi::store
