#pragma once

#include "play/table/layout_text.hpp"

namespace rummi::play {

/// What a player means to make of the table, worked out on others' turns. It never leaves their device.
class Plan {
 public:
  Plan() = default;
  /// `planned` is the whole table as they want it, and was made from `real`.
  Plan(game::Table real, Layout planned) : real_(std::move(real)), planned_(std::move(planned)) {}

  /// The plan on a table that may have changed since. Each part of it that still fits is kept, and takes in the tiles
  /// that others have added to its sets. Of any other part, the sets that can still be made are kept.
  game::Table carried_to(const game::Table& table, const game::Tiles& rack, game::RunEnd end) const;
  /// The tiles that it lays from the rack, as it was made.
  game::TileCounts laid() const;
  /// Where the sets of `shown` should lie: those that the plan makes where it put them, and those of `table` where
  /// they are.
  Layout layout_beside(Layout shown, const game::Table& table) const;
  const Layout& layout() const { return planned_; }
  const game::Table& made_from() const { return real_; }

 private:
  game::Table real_;
  Layout planned_;
};

}  // namespace rummi::play
