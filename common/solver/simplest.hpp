#pragma once

// The simplest play that serves a purpose: the one in the fewest moves, as moves.hpp counts them. Of those it is the
// one that disturbs the fewest tiles of the table, then the one whose hardest technique is easiest, and then the one
// that lays most.

#include "solver/purpose.hpp"
#include "solver/solve.hpp"
#include "solver/worked_play.hpp"

namespace rummi::solver {

/// The counted work that a search may take. Once it is spent, the answer is the simplest that was found.
enum class Effort : std::int32_t { probe = 2'000, glance = 20'000, usual = 120'000 };

/// `table` is the position's, in the same order and with its ids. No steps where no play is found to serve.
WorkedPlay simplest_play(const game::Position& position, const game::Table& table, const Purpose& purpose,
                         Effort effort = Effort::usual);

/// The same for a caller that knows a legal play, such as the solver's. One that serves the purpose ensures an answer.
WorkedPlay simplest_play(const game::Position& position, const game::Table& table, const Purpose& purpose,
                         const Play& known, Effort effort = Effort::usual);

/// The simplest of the plays that lay the most tiles.
WorkedPlay largest_play(const game::Position& position, const game::Table& table, Effort effort = Effort::usual);

}  // namespace rummi::solver
