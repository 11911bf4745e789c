#pragma once

#include "play/state/room_view.hpp"

namespace rummi::play {

enum class Origin : std::uint8_t { server, device, real_tiles };

/// As in history.proto.
struct SheetFacts {
  std::string entered_by;
  std::uint32_t club = 0;
  std::vector<int> members;
  RUMMI_MESSAGE(SheetFacts, entered_by, club, members)
};

/// Who played a match, and how each round ended.
struct ScoreSheet {
  std::string id;
  /// Seconds since 1970, UTC.
  std::int64_t started_at = 0;
  std::int64_t ended_at = 0;
  game::Rules rules;
  std::vector<Player> players;
  /// That of the player whose history this is.
  game::Seat seat{};
  std::vector<game::RoundResult> rounds;
  bool abandoned = false;
  /// The code of its room while it is under way, and otherwise empty.
  std::string room;
  /// That player had no seat in it, and `seat` means nothing.
  bool watched = false;
  /// They held `seat` for a time, and its result is someone else's.
  bool stood_in = false;
  Origin origin = Origin::server;
  std::optional<SheetFacts> sheet;

  RUMMI_MESSAGE(MatchSummary, id, started_at, ended_at, rules, players, seat, rounds, abandoned, room, watched,
                stood_in, origin, sheet)

  std::int64_t date() const { return room.empty() ? ended_at : started_at; }
  game::Standings standings() const;
  /// How many of its rounds have turns to fetch and replay.
  std::size_t rounds_with_turns() const { return origin == Origin::real_tiles ? 0 : rounds.size(); }
  /// Whether the computer played in any seat, or anyone took a hint.
  bool assisted() const;
};

struct PastRound {
  game::Deal deal;
  std::vector<game::Turn> turns;

  RUMMI_MESSAGE(PastRound, deal, turns)
};

/// A match with every turn of the rounds that ended.
struct PastMatch {
  ScoreSheet summary;
  std::vector<PastRound> rounds;

  RUMMI_MESSAGE(KeptMatch, summary, rounds)
};

/// One that a device runs by itself. Its last round may be under way.
struct OwnMatch {
  PastMatch match;
  std::string code;
  bool hints_allowed = false;
  game::TurnNumber first_turn{};
  RUMMI_MESSAGE(OwnMatch, match, code, hints_allowed, first_turn)
};

struct HistoryPage {
  std::vector<ScoreSheet> matches;
  std::uint64_t next = 0;
  std::vector<ScoreSheet> under_way;

  RUMMI_MESSAGE(HistoryPage, matches, next, under_way)
};

/// As in history.proto.
struct Standing {
  Player player;
  bool own = false;
  bool assisted = false;
  int matches = 0;
  int matches_won = 0;
  int rounds = 0;
  int rounds_won = 0;
  double rack_left = 0;
  int ahead = 0;
  int behind = 0;
  int best_turn = 0;
  std::vector<int> ratings;

  RUMMI_MESSAGE(Standing, player, own, assisted, matches, matches_won, rounds, rounds_won, rack_left, ahead, behind,
                best_turn, ratings)
};

struct Standings {
  std::vector<Standing> rows;

  RUMMI_MESSAGE(Standings, rows)
};

/// Sixteen hexadecimal digits, and so safe as a file's name.
bool is_match_id(std::string_view text);

}  // namespace rummi::play
