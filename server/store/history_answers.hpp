#pragma once

#include "protocol/codec.hpp"
#include "rooms/store.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

/// Answers ListHistory, FetchRound or AskStandings. It only reads, and gives nothing of a match that is neither the
/// player's nor one of their clubs', or of a round that has not ended. A match that is damaged is logged and left out.
v1::Reply answer_history(Database& database, PlayerId player, const v1::Command& question);

/// A match that has ended, as rows of a CSV with that separator, or with none as a line of JSON. It throws
/// protocol::Malformed where the match is damaged.
std::string exported(Database& database, MatchId match, std::optional<char> separator);

/// The club's matches that have ended, as one of its members sees them.
play::HistoryPage club_history_page(Database& database, ClubId club, PlayerId player, std::uint64_t from);

}  // namespace rummi::store
