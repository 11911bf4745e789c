#pragma once

// What the clubs need of a database.

#include <map>
#include <string>
#include <vector>

#include "clubs/roster.hpp"
#include "protocol/codec.hpp"
#include "referee/room_record.hpp"
#include "runtime/done.hpp"
#include "runtime/limits.hpp"

namespace rummi::clubs {

/// A table is open for so long after its last change. Older ones are listed only for their players, or while in use.
inline constexpr std::int64_t kOpenLobbySeconds = std::int64_t{60} * 60;
inline constexpr std::int64_t kOpenMatchSeconds = 24 * kOpenLobbySeconds;
inline constexpr std::int64_t kOpenOverDaysSeconds = 7 * kOpenMatchSeconds;

inline std::int64_t seconds_open(const referee::RoomRecord& table) {
  if (table.rules.over_days()) return kOpenOverDaysSeconds;
  return table.match == MatchId::none ? kOpenLobbySeconds : kOpenMatchSeconds;
}

/// A command whose text has been cleaned. The store checks the player's right to it, in the same transaction.
struct Order {
  PlayerId player{};
  v1::ClubCommand command;
  std::int64_t time = 0;
  ClubLimits limits;
  /// For a club that is started, or a link that is replaced.
  std::string new_token;
  CommandKey key{};
  /// For a club that is started: that of the server's present password.
  std::string host_mark;
  /// For a sheet that is new.
  MatchId new_match{};
};

struct SavedTable {
  std::string code;
  referee::RoomRecord record;
  /// From 1, and 0 in the lobby.
  int round = 0;
  bool open = false;
};

/// All that any page of a club is made from.
struct SavedClub {
  /// With no members and no tables.
  play::ClubView page;
  Roster roster;
  std::map<MemberId, std::vector<play::SolvedPuzzle>> puzzles;
  std::vector<SavedTable> tables;
  /// When it was read.
  std::int64_t time = 0;
};

/// Whom an answer or an invitation has concerned.
struct Concerned {
  ClubId club = ClubId::none;
  PlayerId player{};
};

struct GamesAdvanced {
  /// Those whose next game has been reminded of, or has moved on a week.
  std::vector<ClubId> clubs;
  std::optional<std::int64_t> next_at;
};

class Store {
 public:
  virtual ~Store() = default;

  /// The reply may be a refusal.
  virtual void carry_out(Order order, Done<v1::Reply> done) = 0;
  virtual void load(ClubId club, std::int64_t time, Done<SavedClub> done) = 0;
  virtual void answer_news(PlayerId player, play::request::AnswerNews answer, ClubLimits limits, std::int64_t time,
                           Done<Concerned> done) = 0;
  virtual void invite(PlayerId player, play::request::InviteGuest guest, Done<Concerned> done) = 0;
  /// Does what is due by then about the clubs' next games.
  virtual void advance_games(std::int64_t time, Done<GamesAdvanced> done) = 0;
  virtual void look_up(std::string token, Done<play::ClubName> done) = 0;
  /// It checks the solution, and keeps the player's first for each day. It gives the clubs for which that is news.
  virtual void note_solved(PlayerId player, play::request::SolvePuzzle solved, Done<std::vector<ClubId>> done) = 0;
};

}  // namespace rummi::clubs
