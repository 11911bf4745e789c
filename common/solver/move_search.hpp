#pragma once

#include <functional>

#include "solver/arrange.hpp"
#include "solver/piles.hpp"
#include "solver/purpose.hpp"

namespace rummi::solver {

/// Finds the legal plays that serve a purpose within a number of moves, by building the new table one set at a time:
/// around a tile that has been left in no valid set, or else around the next tile of the rack.
class MoveSearch {
 public:
  /// Is given the table after a play, and answers with the most moves that are still of interest.
  using Visit = std::function<int(const game::Sets&)>;

  MoveSearch(const game::Position& position, const Purpose& purpose, Work& work);

  /// Visits the plays that have the `fixed` sets, except those that go on after the purpose is served. It may visit one
  /// twice, or one that takes more moves. False where the work reached `last_step` first.
  bool run(std::span<const PickedSet> fixed, int most_moves, std::int64_t last_step, const Visit& visit);

 private:
  void explore(const Piles& piles, int moves);
  void build_around(const Piles& piles, Pick tile, int moves);
  void lay_more(Piles piles, int moves, bool or_rebuild);
  void rebuild_more(Piles piles, int moves);
  int owed(const Piles& piles, int face) const;
  int least_rack_moves(const Piles& piles) const;
  game::Sets draft(const Piles& piles) const;
  bool out_of_work() const { return work_.steps >= last_step_; }

  const game::Position& position_;
  int tiles_;
  Work& work_;
  Piles start_;
  /// The rack's faces in the order in which they are tried.
  std::vector<int> faces_;
  /// By face, how many may stay on the rack.
  std::array<int, game::kFaces> spare_{};
  std::vector<PickedSet> built_;
  /// A stack of the sets that each level of the search has yet to try.
  std::vector<PickedSet> options_;
  int most_moves_ = 0;
  std::int64_t last_step_ = 0;
  const Visit* visit_ = nullptr;
};

}  // namespace rummi::solver
