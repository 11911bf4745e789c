#include "store/sqlite_store.hpp"

#include "store/match_tables.hpp"
#include "store/room_tables.hpp"
#include "store/schema.hpp"

namespace rummi::store {
namespace {

template <class Value>
void ask(Lane& lane, auto work, rooms::Store::Done<Value> done) {
  auto result = std::make_shared<Result<Value, v1::ErrorCode>>(v1::ERROR_STORAGE_FAILING);
  lane.push({[result, work = std::move(work)](Database& database) { *result = work(database); },
             [result, done = std::move(done)](bool committed) {
               if (!committed) *result = v1::ERROR_STORAGE_FAILING;
               done(std::move(*result));
             }});
}

}  // namespace

void apply_write(Database& database, const rooms::Write& write) {
  if (write.sheet) save_sheet(database, *write.sheet, write.time);
  if (write.line) append_line(database, *write.line);
  if (write.record) save_room(database, write.code, *write.record, write.phase, write.time);
}

SqliteStore::SqliteStore(const std::filesystem::path& folder, const Post& post)
    : lock_(folder),
      writer_(open_for_writing(database_in(folder)), post),
      reader_(open_for_reading(database_in(folder)), post) {}

void SqliteStore::identify(std::string secret, std::string new_secret, Done<rooms::Identity> done) {
  using Known = std::optional<rooms::Identity>;
  auto add_if_unknown = [this, new_secret = std::move(new_secret),
                         done = std::move(done)](Result<Known, v1::ErrorCode> found) {
    if (!found) return done(found.error());
    if (Known known = *std::move(found)) return done(std::move(*known));
    ask<rooms::Identity>(writer_, [new_secret](Database& database) { return add_player(database, new_secret); }, done);
  };
  ask<Known>(
      reader_, [secret = std::move(secret)](Database& database) { return find_player(database, secret); },
      std::move(add_if_unknown));
}

void SqliteStore::create_room(rooms::NewRoom room, Done<std::string> done) {
  ask<std::string>(
      writer_, [room = std::move(room)](Database& database) { return add_room(database, room); }, std::move(done));
}

void SqliteStore::load_room(std::string code, Done<rooms::SavedRoom> done) {
  ask<rooms::SavedRoom>(
      reader_, [code = std::move(code)](Database& database) { return find_room(database, code); }, std::move(done));
}

void SqliteStore::commit(rooms::Write write, std::function<void(bool)> done) {
  writer_.push({[write = std::move(write)](Database& database) { apply_write(database, write); }, std::move(done)});
}

void SqliteStore::history(rooms::PlayerId player, std::uint64_t from, Done<v1::HistoryPage> done) {
  ask<v1::HistoryPage>(
      reader_, [=](Database& database) { return history_page(database, player, from); }, std::move(done));
}

}  // namespace rummi::store
