#include "play/table/play_question.hpp"

#include "solver/simplest.hpp"

namespace rummi::play {

Plays answer(const PlayQuestion& question) {
  const auto& [position, table, purpose] = question;
  const solver::Play most = solver::solve(position, solver::Goal::tiles);
  if (most.laid.empty()) return {};
  const solver::WorkedPlay simplest = solver::simplest_play(position, table, purpose, most);
  const solver::Purpose as_many{static_cast<int>(most.laid.size())};
  return {simplest, as_many.served_by(simplest.laid)
                        ? simplest
                        : solver::simplest_play(position, table, as_many, most, solver::Effort::glance)};
}

}  // namespace rummi::play
