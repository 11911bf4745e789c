#include "bots/casual.hpp"

#include "game/set.hpp"
#include "solver/partial.hpp"
#include "solver/steps.hpp"
#include "solver/tidy.hpp"

namespace rummi::bots {
namespace {

using game::Sets;
using game::Tile;
using game::Tiles;

bool overlooks_set(Borrowing borrowing, game::Random& random) {
  // Borrowing at all is so much better than not that strength 2 would otherwise leave `easy` too far behind.
  const int in_five = borrowing == Borrowing::one_plain_tile ? 3 : 1;
  return random.below(5) < in_five;
}

/// A turn that is built up from small plays, and is legal after each.
class CasualTurn {
 public:
  explicit CasualTurn(const game::Position& position)
      : position_(position), table_(position.table), rack_(position.rack) {}

  const Sets& table() const { return table_; }

  void lay_own_sets() {
    const solver::Play play = solver::solve({position_.rules, position_.opened, {}, rack_}, solver::Goal::tiles);
    Sets draft = table_;
    draft.insert(draft.end(), play.after.begin(), play.after.end());
    take_if_legal(std::move(draft), play.laid);
  }

  void add_to_ends() {
    for (bool added = true; added;) {
      added = false;
      for (const Tile tile : game::TileCounts(rack_).tiles()) {
        // A joker is kept for a set of one's own, until there is too little left to make one.
        if (!tile.is_joker() || std::ssize(rack_) < game::kSmallestSet) added = add_to_an_end(tile) || added;
      }
    }
  }

  void rework(std::size_t set, Borrowing borrowing) {
    if (borrowing == Borrowing::one_plain_tile && solver::jokers_in(table_[set]) > 0) return;
    const solver::Play play = solver::solve({position_.rules, true, {table_[set]}, rack_}, solver::Goal::tiles);
    const auto lacks_one_at_most = [&](const Tiles& made) {
      return (game::TileCounts(table_[set]) - game::TileCounts(made)).size() <= 1;
    };
    if (play.laid.empty() || (borrowing != Borrowing::anything && std::ranges::none_of(play.after, lacks_one_at_most)))
      return;
    Sets draft = table_;
    draft[set] = play.after.front();
    draft.insert(draft.end(), play.after.begin() + 1, play.after.end());
    take_if_legal(std::move(draft), play.laid);
  }

 private:
  bool add_to_an_end(Tile tile) {
    for (std::size_t set = 0; set < table_.size(); ++set) {
      for (const bool in_front : {false, true}) {
        Tiles longer = table_[set];
        longer.insert(in_front ? longer.begin() : longer.end(), tile);
        if (!game::reads_as_set(longer, position_.rules.run_end)) continue;
        Sets draft = table_;
        draft[set] = std::move(longer);
        if (take_if_legal(std::move(draft), {tile})) return true;
      }
    }
    return false;
  }

  bool take_if_legal(Sets draft, const Tiles& laid) {
    if (laid.empty() || game::judge(position_, draft)) return false;
    table_ = std::move(draft);
    rack_ = game::without(rack_, game::TileCounts(laid));
    return true;
  }

  const game::Position& position_;
  Sets table_;
  Tiles rack_;
};

}  // namespace

Sets beginners_table(const game::Position& position) {
  CasualTurn turn(position);
  turn.lay_own_sets();
  if (position.opened) turn.add_to_ends();
  return turn.table();
}

Sets regulars_table(const game::Position& position, game::Random& random, Borrowing borrowing) {
  CasualTurn turn(position);
  turn.lay_own_sets();
  if (!position.opened) return turn.table();
  turn.add_to_ends();
  for (std::size_t set = 0; set < turn.table().size(); ++set) {
    if (!overlooks_set(borrowing, random)) turn.rework(set, borrowing);
  }
  turn.add_to_ends();
  return turn.table();
}

Sets table_within(int moves, const game::Position& position, game::Random& random) {
  const solver::Play best = solver::best_tidy_play(position, solver::Goal::tiles);
  if (best.laid.empty()) return position.table;
  const auto steps = solver::steps_to(game::changed({}, game::change_to({}, position.table)), best.after);
  const auto needed = std::ranges::count_if(steps, [](const solver::Step& step) { return step.from.has_value(); });
  return needed <= moves ? best.after : regulars_table(position, random);
}

}  // namespace rummi::bots
