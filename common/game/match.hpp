#pragma once

// A match as a pure function: `apply` turns a move into an event or a refusal, and `fold` turns an event into the next
// state. A match is its rules and its events, and nothing else.

#include <optional>
#include <variant>
#include <vector>

#include "game/deal.hpp"
#include "game/judge.hpp"
#include "game/result.hpp"
#include "game/scoring.hpp"
#include "game/table.hpp"

namespace rummi::game {

enum class Ending : std::uint8_t { done, draw, time_out };

/// One way for the mover to end a turn.
struct Move {
  Ending ending = Ending::draw;
  /// Of no account in a draw.
  TableChange draft;
  /// A player who is not there when time runs out is spared the full penalty.
  bool connected = true;
  /// For a draw, under `forced_draws = automatic`: the mover is proved to have no legal play.
  bool automatic = false;
  RUMMI_FIELDS(ending, draft, connected, automatic)
};

/// A turn that has ended. It lays tiles or draws them, or with an empty pool does neither.
struct Turn {
  Seat seat{};
  Ending ending = Ending::draw;
  TableChange change;
  int drawn = 0;
  bool automatic = false;
  RUMMI_MESSAGE(Turn, seat, ending, change.sets, drawn, automatic)

  bool operator==(const Turn&) const = default;
};

using Event = std::variant<Deal, Turn>;

/// What everyone at the table can see of a round.
struct OpenRound {
  /// Counts from 1.
  int number = 0;
  Seat starter{};
  std::vector<TurnedUp> turned_up;
  Table table;
  std::vector<bool> opened;
  Seat mover{};
  /// How many turns in a row have ended with no tile laid and none drawn.
  int idle_turns = 0;

  /// Takes in a turn, and gives the tiles that it laid.
  TileCounts fold(const Turn& turn);
  bool operator==(const OpenRound&) const = default;
};

struct Round : OpenRound {
  Seat lead{};
  std::vector<Tiles> racks;
  /// Drawn from the back.
  Tiles pool;

  bool operator==(const Round&) const = default;
};

struct Match {
  Rules rules;
  int seats = 0;
  TurnNumber turn{};
  /// The round in play, or the last one while its result is on show.
  Round round;
  std::vector<RoundResult> results;

  bool in_play() const { return round.number > static_cast<int>(results.size()); }
  bool over() const { return static_cast<int>(results.size()) >= rules.rounds; }
  bool operator==(const Match&) const = default;
};

Deal next_deal(const Match& match, Random& random, CanOpen can_open);

/// Nothing where it is that turn, and that seat's.
std::optional<Refusal> check_turn(const Match& match, Seat seat, TurnNumber turn);
/// Nothing where the mover holds every tile that the draft adds, however unfinished it is.
std::optional<Refusal> check_tiles(const Match& match, const TableChange& draft);
/// How many tiles a player who is there draws, if time runs out on this draft and it is not legal.
int time_out_cost(const Rules& rules, const Sets& table, const Sets& draft);
Result<Turn, Refusal> apply(const Match& match, Seat seat, TurnNumber turn, const Move& move);

/// Whether the rules could have given this event next. Events from `next_deal` and `apply` always pass.
bool may_follow(const Match& match, const Event& event);
/// For a turn that may follow.
bool ends_round(const Match& match, const Turn& turn);

void fold(Match& match, const Event& event);

}  // namespace rummi::game
