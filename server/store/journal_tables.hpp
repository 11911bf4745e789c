#pragma once

// The SQL for matches' events. Those of a match that has ended are all in `journal`. The newest of one that is under
// way may be only in `recent_events`.

#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

void append_line(Database& database, const referee::JournalLine& line);
/// When the match ends.
void complete_journal(Database& database, MatchId match);
/// Throws protocol::Malformed where it is damaged.
std::vector<referee::JournalEntry> read_journal(Database& database, MatchId match);

}  // namespace rummi::store
