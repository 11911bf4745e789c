#include "board/board.hpp"

#include <algorithm>
#include <utility>

#include "board/drop_rules.hpp"
#include "board/matching.hpp"
#include "game/set.hpp"

namespace rummi::board {

void Board::clear() {
  felt_ = committed_ = Felt(felt_.grids());
  rack_ = Rack(rack_.grids());
  undo_.clear();
  redo_.clear();
}

void Board::set_space(Size felt, Size rack, Style style) {
  // A screen that is being built or hidden has no size for a moment, and the last one is better than none.
  if (const Grids grids(Area::rack, rack, style); grids.measured()) rack_.set_grids(grids);
  const Grids grids(Area::felt, felt, style);
  if (!grids.measured()) return;
  felt_.set_grids(grids);
  committed_.set_grids(grids);
  for (std::vector<Felt>* steps : {&undo_, &redo_}) {
    for (Felt& step : *steps) step.set_grids(grids);
  }
}

void Board::show(const game::Table& table, const game::Tiles& rack) {
  const Matching matching = match_pieces(felt_, rack_.pieces(), table, rack, [this] { return PieceId{++last_piece_}; });
  for (const Piece& piece : without(rack_.pieces(), matching.rack)) rack_.remove(piece.id);
  for (const Piece& piece : without(matching.rack, rack_.pieces())) rack_.add(piece);
  felt_ = relaid(felt_, matching.sets, committed_);
}

void Board::step_to(const game::Table& table, const game::Tiles& rack) {
  const Felt before = felt_;
  show(table, rack);
  record_step(before);
}

void Board::commit() {
  felt_.make_room();
  committed_ = felt_;
  undo_.clear();
  redo_.clear();
}

MoveResult Board::move(const Pieces& pieces, const Target& target) {
  const bool to_rack = target.place.area == Area::rack;
  const MoveResult result = to_rack ? check_return(pieces) : editable_ ? MoveResult::done : MoveResult::not_your_turn;
  if (result != MoveResult::done || pieces.empty()) return result;
  const Felt before = felt_;
  if (to_rack) {
    lift(pieces, {});
    rack_.insert(pieces, target.place.cell + -target.lead);
  } else {
    land(pieces, target);
  }
  record_step(before);
  return MoveResult::done;
}

MoveResult Board::move_to_new_set(const Pieces& pieces) {
  if (!editable_) return MoveResult::not_your_turn;
  const Felt before = felt_;
  if (!pieces.empty()) land(pieces, std::nullopt);
  record_step(before);
  return MoveResult::done;
}

MoveResult Board::put_back(const Pieces& pieces) {
  if (const MoveResult result = check_return(pieces); result != MoveResult::done) return result;
  const Felt before = felt_;
  lift(pieces, {});
  for (const Piece& piece : pieces) rack_.add(piece);
  record_step(before);
  return MoveResult::done;
}

void Board::tidy() {
  felt_.tidy();
  touched() ? committed_.tidy() : committed_.restore(felt_);
}

void Board::arrange_felt(const std::vector<FeltSet>& layout) {
  felt_.arrange_as(layout);
  if (!touched()) committed_ = felt_;
}

void Board::retrace(const std::vector<game::Table>& tables) {
  Board model;
  model.felt_ = model.committed_ = Felt(felt_.grids());
  for (const game::Table& table : tables) {
    if (table == model.felt_.table()) continue;
    model.show(table, {});
    model.commit();
  }
  felt_.lay_as(model.felt_);
  committed_ = felt_;
}

void Board::undo() {
  if (!can_undo()) return;
  redo_.push_back(felt_);
  restore(undo_.back());
  undo_.pop_back();
}

void Board::redo() {
  if (!can_redo()) return;
  undo_.push_back(felt_);
  restore(redo_.back());
  redo_.pop_back();
}

void Board::start_over() {
  if (!editable_) return;
  const Felt before = felt_;
  restore(committed_);
  record_step(before);
}

std::optional<Piece> Board::piece_at(Place place) const {
  if (place.area == Area::rack) {
    const auto found = rack_.cells().find(place.cell);
    return found == rack_.cells().end() ? std::nullopt : std::optional(found->second);
  }
  const FeltSet* set = felt_.set_at(place.cell);
  return set == nullptr ? std::nullopt : std::optional(set->pieces[place.cell.column - set->cell.column]);
}

std::optional<Place> Board::place_of(PieceId piece) const {
  if (const auto cell = rack_.cell_of(piece)) return Place{Area::rack, *cell};
  if (const auto cell = felt_.cell_of(piece)) return Place{Area::felt, *cell};
  return std::nullopt;
}

Pieces Board::laid() const {
  const Pieces old_pieces = committed_.pieces();
  Pieces newcomers = without(felt_.pieces(), old_pieces);
  // One that has only taken the place of its twin is not new.
  const game::TileCounts added = game::TileCounts(faces(felt_.pieces())) - game::TileCounts(faces(old_pieces));
  return take_as(newcomers, added.tiles());
}

Pieces Board::set_around(PieceId piece) const {
  if (const FeltSet* set = felt_.set_of(piece)) return set->pieces;
  for (Pieces& set : rack_.ready_sets()) {
    if (has(set, piece)) return std::move(set);
  }
  return {};
}

Pieces Board::several_from(const Piece& piece) const {
  Pieces set = set_around(piece.id);
  if (set.empty()) return {piece};
  if (felt_.set_of(piece.id) != nullptr && !game::is_group(faces(set)))
    set.erase(set.begin(), std::ranges::find(set, piece));
  return set;
}

bool Board::fits(const Pieces& pieces, const FeltSet& set) const {
  if (pieces.empty() || without(set.pieces, pieces) != set.pieces) return false;
  if (belong_together(joined(set.pieces, pieces), run_end())) return true;
  return std::ranges::all_of(drop_on_set(set.pieces, pieces, {}, run_end()), [this](const Pieces& part) {
    return game::is_set(faces(part), run_end()) || faces(part) == game::Tiles{game::Tile::joker()};
  });
}

std::vector<game::SetId> Board::joined_at(const Pieces& pieces, const Target& target) const {
  if (target.place.area != Area::felt) return {};
  const auto staying = [&](Cell cell) {
    const auto piece = piece_at({Area::felt, cell});
    return piece && !has(pieces, piece->id) ? felt_.set_at(cell) : nullptr;
  };
  if (const FeltSet* under = staying(target.place.cell)) return {under->id};

  // On free felt they join a set that they touch only where they belong with it, and both if they fill a gap.
  std::vector<game::SetId> ids;
  Pieces all = pieces;
  const Cell first = target.place.cell + -target.lead;
  for (int offset = -2; offset <= std::ssize(pieces) + 1; ++offset) {
    const FeltSet* set = staying(first + offset);
    if (set == nullptr || std::ranges::count(ids, set->id) > 0) continue;
    // A set that is still being built reaches across a gap: people lay tiles side by side without making them touch.
    const bool touches = offset >= -1 && offset <= std::ssize(pieces);
    if (!touches && (set->size() >= game::kSmallestSet || without(set->pieces, pieces) != set->pieces)) continue;
    Pieces together = joined(all, without(set->pieces, pieces));
    if (!belong_together(together, run_end())) continue;
    all = std::move(together);
    ids.push_back(set->id);
  }
  return ids;
}

MoveResult Board::check_return(const Pieces& pieces) const {
  const Pieces from_felt = without(pieces, rack_.pieces());
  if (from_felt.empty()) return MoveResult::done;
  if (!editable_) return MoveResult::not_your_turn;
  const bool own = game::TileCounts(faces(laid())).holds(game::TileCounts(faces(from_felt)));
  return own ? MoveResult::done : MoveResult::stays_on_table;
}

void Board::lift(const Pieces& pieces, const std::vector<game::SetId>& spared) {
  for (const Piece& piece : pieces) {
    rack_.remove(piece.id);
    const FeltSet* source = felt_.set_of(piece.id);
    if (source == nullptr || std::ranges::count(spared, source->id) > 0) continue;
    const FeltSet old = *source;
    felt_.take(old.id);
    put_parts(pull_from_set(old.pieces, pieces, run_end()), old);
  }
}

void Board::land(const Pieces& pieces, const std::optional<Target>& target) {
  const std::vector<game::SetId> ids = target ? joined_at(pieces, *target) : std::vector<game::SetId>();
  if (!target || ids.empty()) {
    const FeltSet* source = felt_.set_of(pieces[0].id);
    const bool whole = source != nullptr && without(source->pieces, pieces).empty();
    std::optional<game::SetId> id = whole ? std::optional(source->id) : std::nullopt;
    lift(pieces, {});
    // Half of a run that the same pieces have split may have taken the id by now.
    if (id && felt_.find(*id) != nullptr) id.reset();
    for (Pieces& set : drop_on_felt(pieces, run_end())) {
      felt_.put(std::exchange(id, std::nullopt).value_or(unused_id()), std::move(set),
                target ? std::optional(target->place.cell + -target->lead) : std::nullopt);
    }
    return;
  }

  const FeltSet old = *felt_.find(ids[0]);
  const auto under = piece_at(target->place);
  Aim aim{.on = under ? std::optional(under->id) : std::nullopt};
  for (int i = 0; i < old.size(); ++i) {
    const bool left = old.cell + i < target->place.cell + (target->right_half ? 1 : 0);
    if (left && !has(pieces, old.pieces[i].id)) ++aim.position;
  }
  Pieces dropped = pieces;
  for (const game::SetId id : std::span(ids).subspan(1))
    dropped = joined(dropped, without(felt_.find(id)->pieces, pieces));
  lift(dropped, {old.id});
  felt_.take(old.id);
  put_parts(drop_on_set(without(old.pieces, dropped), dropped, aim, run_end()), old);
}

void Board::put_parts(const std::vector<Pieces>& parts, const FeltSet& old) {
  const auto heir = std::ranges::max_element(
      parts, {}, [&](const Pieces& part) { return part.size() - without(part, old.pieces).size(); });
  std::optional<Cell> after_last;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    const game::SetId id = part == heir ? old.id : unused_id(old.id);
    const Cell wanted = std::max(cell_keeping(*part, old), after_last).value_or(old.cell);
    after_last ? felt_.put(id, *part, wanted) : felt_.put_again({id, wanted, *part}, old.cell);
    after_last = felt_.find(id)->cell + (felt_.find(id)->size() + 1);
  }
}

game::SetId Board::unused_id(std::optional<game::SetId> reserved) const {
  game::SetId id{};
  while (felt_.find(id) != nullptr || committed_.find(id) != nullptr || id == reserved)
    id = static_cast<game::SetId>(static_cast<int>(id) + 1);
  return id;
}

void Board::record_step(const Felt& before) {
  if (before.sets() == felt_.sets()) return;
  undo_.push_back(before);
  redo_.clear();
}

void Board::restore(const Felt& earlier) {
  const Pieces returning = without(felt_.pieces(), earlier.pieces());
  felt_.restore(earlier);
  for (const Piece& piece : felt_.pieces()) rack_.remove(piece.id);
  for (const Piece& piece : returning) rack_.add(piece);
}

}  // namespace rummi::board
