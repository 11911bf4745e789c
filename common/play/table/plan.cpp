#include "play/table/plan.hpp"

#include <algorithm>
#include <utility>

#include "game/set.hpp"

namespace rummi::play {
namespace {

/// Some of a plan that depends on no other: sets of the table that it takes apart, and the sets that it makes.
struct Part {
  game::Table taken;
  game::Sets made;

  game::TileCounts from_rack() const { return game::tiles_of(made) - game::tiles_of(sets_of(taken)); }
  game::TileCounts left_over() const { return game::tiles_of(sets_of(taken)) - game::tiles_of(made); }
};

/// One for each set that the plan changes, joined wherever one holds a tile that another has given up.
std::vector<Part> parts_of(const game::Table& real, const game::Table& planned) {
  std::vector<Part> parts;
  for (const game::TableSet& set : game::change_between(real, planned).sets) {
    Part& part = parts.emplace_back();
    if (const auto old = std::ranges::find(real, set.id, &game::TableSet::id); old != real.end())
      part.taken.push_back(*old);
    if (!set.tiles.empty()) part.made.push_back(set.tiles);
  }
  for (std::size_t giver = 0; giver < parts.size();) {
    const game::TileCounts spare = parts[giver].left_over();
    const auto taker =
        std::ranges::find_if(parts, [&](const Part& other) { return spare - other.from_rack() != spare; });
    if (taker == parts.end()) {
      ++giver;
      continue;
    }
    std::ranges::copy(taker->taken, std::back_inserter(parts[giver].taken));
    std::ranges::copy(taker->made, std::back_inserter(parts[giver].made));
    parts.erase(taker);
    giver = 0;
  }
  return parts;
}

/// Gives each tile to a set that is valid with it. False where one finds none.
bool take_in(game::Sets& made, game::Tiles extra, game::RunEnd end) {
  for (std::size_t tried = 0; tried < extra.size();) {
    const auto with_tile = [&](game::Tiles set) {
      set.push_back(extra[tried]);
      return set;
    };
    const auto home =
        std::ranges::find_if(made, [&](const game::Tiles& set) { return game::is_set(with_tile(set), end); });
    if (home == made.end()) {
      ++tried;
      continue;
    }
    *home = game::shown_order(with_tile(*home), end);
    extra.erase(extra.begin() + static_cast<std::ptrdiff_t>(std::exchange(tried, 0)));
  }
  return extra.empty();
}

/// Takes the part's sets, as they are now, out of `table`. False where one has been broken up, or no longer fits.
bool take_from(game::Table& table, Part& part, game::RunEnd end) {
  game::TileCounts extra;
  for (const game::TableSet& old : part.taken) {
    const game::TileCounts tiles(old.tiles);
    auto now = std::ranges::find(table, old.id, &game::TableSet::id);
    if (now == table.end() || !game::TileCounts(now->tiles).holds(tiles))
      now = std::ranges::find_if(table,
                                 [&](const game::TableSet& set) { return game::TileCounts(set.tiles).holds(tiles); });
    if (now == table.end()) return false;
    extra = extra + (game::TileCounts(now->tiles) - tiles);
    table.erase(now);
  }
  return take_in(part.made, extra.tiles(), end);
}

/// Of a part that no longer fits whole: the valid sets that lay most of its tiles, with the old sets that they use up.
Part what_still_fits(const Part& part, const game::Table& table, const game::TileCounts& held, game::RunEnd end) {
  constexpr std::size_t kMostSetsTried = 10;
  game::Sets valid = part.made;
  std::erase_if(valid, [&](const game::Tiles& set) { return !game::is_set(set, end); });
  valid.resize(std::min(valid.size(), kMostSetsTried));
  const game::TileCounts own = held - (held - part.from_rack());
  Part best;
  for (unsigned chosen = 1; chosen < 1U << valid.size(); ++chosen) {
    Part smaller;
    for (std::size_t i = 0; i < valid.size(); ++i) {
      if (((chosen >> i) & 1U) != 0) smaller.made.push_back(valid[i]);
    }
    for (const game::TableSet& old : part.taken) {
      if (smaller.from_rack().holds(game::TileCounts(old.tiles))) smaller.taken.push_back(old);
    }
    if (!own.holds(smaller.from_rack()) || smaller.from_rack().tiles().size() <= best.from_rack().tiles().size())
      continue;
    game::Table rest = table;
    if (Part tried = smaller; take_from(rest, tried, end)) best = std::move(smaller);
  }
  return best;
}

/// Moves the part's old sets out of `table`, its tiles out of `held`, and its sets into `made`, or does nothing.
bool carry_out(Part part, game::Table& table, game::TileCounts& held, game::Sets& made, game::RunEnd end) {
  const game::TileCounts needed = part.from_rack();
  game::Table rest = table;
  if (part.made.empty() || !held.holds(needed) || !part.left_over().empty() || !take_from(rest, part, end))
    return false;
  table = std::move(rest);
  held = held - needed;
  std::ranges::move(part.made, std::back_inserter(made));
  return true;
}

/// Where the part only adds to a set, adds what that set still takes, and gives those tiles.
game::TileCounts add_what_fits(game::Table& table, const Part& part, const game::TileCounts& held, game::RunEnd end) {
  if (part.taken.size() != 1 || part.made.size() != 1) return {};
  const auto set = std::ranges::find(table, part.taken[0].id, &game::TableSet::id);
  if (set == table.end()) return {};
  game::Sets longer{set->tiles};
  take_in(longer, (held - (held - part.from_rack())).tiles(), end);
  return game::TileCounts(longer[0]) - game::TileCounts(std::exchange(set->tiles, longer[0]));
}

bool is_among(const game::Table& table, const board::FeltSet& set) {
  return std::ranges::count(table, game::TableSet{set.id, board::faces(set.pieces)}) > 0;
}

}  // namespace

Layout Plan::layout_beside(Layout shown, const game::Table& table) const {
  std::erase_if(shown, [&](const board::FeltSet& set) { return !is_among(table, set); });
  for (const board::FeltSet& set : planned_) {
    if (!is_among(real_, set)) shown.push_back(set);
  }
  return shown;
}

game::TileCounts Plan::laid() const {
  return game::tiles_of(sets_of(table_of(planned_))) - game::tiles_of(sets_of(real_));
}

game::Table Plan::carried_to(const game::Table& table, const game::Tiles& rack, game::RunEnd end) const {
  game::Table untouched = table;
  game::TileCounts held(rack);
  game::Sets made;
  for (const Part& part : parts_of(real_, table_of(planned_))) {
    if (!carry_out(part, untouched, held, made, end) &&
        !carry_out(what_still_fits(part, untouched, held, end), untouched, held, made, end))
      held = held - add_what_fits(untouched, part, held, end);
  }
  std::ranges::move(sets_of(untouched), std::back_inserter(made));
  return game::changed(table, game::change_to(table, made));
}

}  // namespace rummi::play
