#include "store/journal_tables.hpp"

#include <map>

#include "protocol/journal.hpp"
#include "protocol/protocol.hpp"

namespace rummi::store {
namespace {

// The matches fall into shares by their ids. After every so many events the next share is copied, so by the time that
// an event is kRecentEvents old, its share has had its turn.
constexpr std::int64_t kShares = 32;
constexpr std::int64_t kEventsBetweenCopies = 256;
constexpr std::int64_t kRecentEvents = kShares * kEventsBetweenCopies;

}  // namespace

void append_line(Database& database, const referee::JournalLine& line) {
  database.run("INSERT INTO recent_events VALUES (NULL, ?, ?, ?)", line.match, line.position,
               Blob{protocol::encode_entry(line.entry.event, line.entry.command).SerializeAsString()});
  const std::int64_t id = database.last_id();
  if (id % kEventsBetweenCopies != 0) return;
  // A match's id is odd.
  database.run(
      "REPLACE INTO journal SELECT match_id, position, entry FROM recent_events WHERE match_id / 2 % ? = ? AND id > ? "
      "AND EXISTS (SELECT 1 FROM matches WHERE matches.id = match_id AND end_order IS NULL) ORDER BY id",
      kShares, id / kEventsBetweenCopies % kShares, id - kRecentEvents);
  database.run("DELETE FROM recent_events WHERE id <= ?", id - kRecentEvents);
}

void complete_journal(Database& database, MatchId match) {
  database.run(
      "REPLACE INTO journal SELECT match_id, position, entry FROM recent_events WHERE match_id = ? ORDER BY id", match);
}

std::vector<referee::JournalEntry> read_journal(Database& database, MatchId match) {
  std::map<std::int64_t, v1::JournalEntry> by_position;
  const auto take = [&](Rows rows) {
    while (rows.next())
      protocol::require(protocol::parse(rows.bytes(1), by_position[rows.integer(0)]), "an event cannot be read");
  };
  take(database.query("SELECT position, entry FROM journal WHERE match_id = ?", match));
  if (database.integer("SELECT 1 FROM matches WHERE id = ? AND end_order IS NULL", match)) {
    take(database.query("SELECT position, entry FROM recent_events WHERE match_id = ? ORDER BY id", match));
  }
  std::vector<referee::JournalEntry> journal;
  for (auto& [position, entry] : by_position) {
    protocol::require(position == std::ssize(journal), "its journal has a gap");
    journal.push_back(protocol::decode_entry(entry));
  }
  return journal;
}

}  // namespace rummi::store
