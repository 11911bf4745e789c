#pragma once

#include <QCoreApplication>

#include "board_model.hpp"
#include "solver/solve.hpp"
#include "solver/steps.hpp"

namespace rummi::client {

/// The play with the most tiles, shown on a board one move at a time.
class Walkthrough {
  Q_DECLARE_TR_FUNCTIONS(Walkthrough)

 public:
  Walkthrough(const game::Position& position, const game::Table& table, const solver::Play& play);

  const game::Tiles& laid() const { return laid_; }
  int moves() const { return static_cast<int>(steps_.size()); }
  /// Moves count from 1, and 0 is before the first, with the tiles to be laid marked on the rack.
  void show(int move, BoardModel& board) const;
  QString sentence(int move) const;

 private:
  game::Table table_;
  game::Tiles laid_;
  std::vector<solver::Step> steps_;
};

}  // namespace rummi::client
