#include "store/room_store.hpp"

#include "store/chat_tables.hpp"
#include "store/journal_tables.hpp"
#include "store/match_tables.hpp"
#include "store/notice_tables.hpp"
#include "store/room_tables.hpp"

namespace rummi::store {

void apply_write(Database& database, const referee::Write& write) {
  // A match must be there before its first event, and its last event before it ends.
  const bool ends = write.sheet && write.sheet->outcome != referee::MatchSheet::Outcome::unfinished;
  if (write.sheet && !ends) save_sheet(database, *write.sheet, write.time);
  if (write.line) append_line(database, *write.line);
  if (write.sheet && ends) save_sheet(database, *write.sheet, write.time);
  if (write.record) save_room(database, write.code, *write.record, write.phase, write.time);
  save_chat(database, write);
  add_notices(database, write.code, write.notices);
  if (write.progress) save_progress(database, write.code, *write.progress, write.wake_at, write.time);
}

void RoomStore::create_room(rooms::NewRoom room, Done<std::string> done) {
  executor_.run<std::string>(
      Database::Access::write, [room = std::move(room)](Database& database) { return add_room(database, room); },
      std::move(done));
}

void RoomStore::load_room(std::string code, Done<referee::SavedRoom> done) {
  executor_.run<referee::SavedRoom>(
      Database::Access::read, [code = std::move(code)](Database& database) { return find_room(database, code); },
      std::move(done));
}

void RoomStore::commit(referee::Write write, std::function<void(bool)> done) {
  auto count = [this, turn = write.line && std::holds_alternative<game::Turn>(write.line->entry.event),
                began = std::chrono::steady_clock::now(), done = std::move(done)](bool committed) {
    ++counts_.commits;
    counts_.commit_time += std::chrono::steady_clock::now() - began;
    if (!committed) ++counts_.failed_commits;
    if (committed && turn) ++counts_.turns;
    done(committed);
  };
  executor_.execute(
      Database::Access::write, [write = std::move(write)](Database& database) { apply_write(database, write); },
      std::move(count));
}

void RoomStore::add_notices(std::string code, std::vector<referee::DueNotice> notices, Finished done) {
  executor_.write([code = std::move(code),
                   notices = std::move(notices)](Database& database) { store::add_notices(database, code, notices); },
                  std::move(done));
}

void RoomStore::list_sleepers(rooms::Sleeper after, int most, Done<std::vector<rooms::Sleeper>> done) {
  executor_.run<std::vector<rooms::Sleeper>>(
      Database::Access::read,
      [after = std::move(after), most](Database& database) { return sleepers_after(database, after, most); },
      std::move(done));
}

void RoomStore::discard_room(std::string code, std::int64_t time, Finished done) {
  const auto work = [code = std::move(code), time](Database& database) {
    for (const MatchId match : remove_room(database, code)) abandon_damaged(database, match, time);
  };
  executor_.write(work, std::move(done));
}

}  // namespace rummi::store
