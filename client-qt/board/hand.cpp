#include "board/hand.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rummi::board {
namespace {

/// A hand that trembles less than this has clicked.
constexpr double kDragDistance = 9;

int position_in(const Pieces& pieces, PieceId piece) {
  return static_cast<int>(std::ranges::find(pieces, piece, &Piece::id) - pieces.begin());
}

}  // namespace

void Hand::press(Point point, Keys keys) {
  cursor_.reset();
  Grasp grasp{point, point, keys};
  const auto spot = geometry_.spot_at(point);
  if (const auto piece = spot ? board_.piece_at(spot->place) : std::nullopt; spot && piece) {
    grasp.held = *piece;
    grasp.box = geometry_.tile_box(spot->place);
    if (spot->on_grip) grasp.pieces = board_.set_around(piece->id);
    if (grasp.pieces.empty()) grasp.pieces = keys.several ? board_.several_from(*piece) : Pieces{*piece};
  }
  grasp_ = std::move(grasp);
}

void Hand::hold() {
  if (!grasp_ || grasp_->stage != Stage::pressed || grasp_->pieces.size() != 1) return;
  // With other pieces selected, a slow press is still a click on their destination, or the start of their drag.
  if (!without(picked_, grasp_->pieces).empty()) return;
  grasp_->pieces = board_.several_from(grasp_->held);
  grasp_->keys.several = true;
  picked_ = movable(grasp_->pieces);
}

Hindrance Hand::move_to(Point point) {
  if (!grasp_) return Hindrance::none;
  Grasp& grasp = *grasp_;
  const Point shift = point - std::exchange(grasp.at, point);
  if (grasp.stage == Stage::panning) geometry_.pan_by(shift);
  if (grasp.stage != Stage::pressed || std::hypot(point.x - grasp.from.x, point.y - grasp.from.y) < kDragDistance) {
    return Hindrance::none;
  }
  if (grasp.pieces.empty()) {
    const bool pans = geometry_.zoom() > 1 && geometry_.area(Area::felt).holds(grasp.from);
    grasp.stage = pans ? Stage::panning : Stage::banding;
    return Hindrance::none;
  }
  if (movable(grasp.pieces).empty()) {
    grasp_.reset();
    return Hindrance::not_your_turn;
  }
  if (without(grasp.pieces, picked_).empty()) grasp.pieces = picked_;
  picked_ = grasp.pieces;
  grasp.stage = Stage::dragging;
  return Hindrance::none;
}

Hindrance Hand::release(Point point) {
  const Hindrance hindrance = move_to(point);
  if (const auto box = band()) select_within(*box);
  const std::optional<Grasp> grasp = std::exchange(grasp_, std::nullopt);
  if (!grasp) return hindrance;
  if (grasp->stage == Stage::pressed) return click(*grasp);
  if (grasp->stage != Stage::dragging) return Hindrance::none;
  const auto target = target_of(*grasp);
  return finish(grasp->pieces, target ? board_.move(grasp->pieces, *target) : Hindrance::none);
}

void Hand::cancel() {
  grasp_.reset();
  picked_.clear();
}

void Hand::review() {
  if (grasp_ && movable(grasp_->pieces) != grasp_->pieces) cancel();
  picked_ = movable(picked_);
  if (cursor_) cursor_ = nearest_stop(board_, *cursor_, !picked_.empty());
}

void Hand::step(Direction direction) {
  const Place start = nearest_stop(board_, cursor_.value_or(Place{Area::rack}), !picked_.empty());
  const Place next = cursor_ ? next_stop(board_, geometry_, start, direction, !picked_.empty()) : start;
  cursor_ = next;
  geometry_.bring_into_view(next);
}

void Hand::pick_at_cursor(bool several) {
  if (!cursor_) step(Direction::left);
  const auto piece = cursor_ ? board_.piece_at(*cursor_) : std::nullopt;
  if (piece && !grasp_) toggle(several ? board_.several_from(*piece) : Pieces{*piece});
}

Hindrance Hand::put_at_cursor() {
  if (!cursor_ || picked_.empty()) return Hindrance::none;
  const FeltSet* set = cursor_->area == Area::felt ? board_.felt().set_at(cursor_->cell) : nullptr;
  const bool right_half = set != nullptr && cursor_->cell != set->cell;
  return finish(picked_, board_.move(picked_, {*cursor_, right_half}));
}

Hindrance Hand::put_as_new_set() {
  const Pieces pieces = picked_or_at_cursor();
  return finish(pieces, board_.move_to_new_set(pieces));
}

Hindrance Hand::put_back() {
  const Pieces pieces = picked_or_at_cursor();
  return finish(pieces, board_.put_back(pieces));
}

std::optional<Box> Hand::carried_box(PieceId piece) const {
  if (!grasp_ || !dragging() || !has(grasp_->pieces, piece)) return std::nullopt;
  const Grasp& grasp = *grasp_;
  const int offset = position_in(grasp.pieces, piece) - position_in(grasp.pieces, grasp.held.id);
  const Point corner = grasp.box.corner() + grasp.at - grasp.from;
  return Box{corner.x + (offset * (grasp.box.width + 2)), corner.y, grasp.box.width, grasp.box.height};
}

std::vector<game::SetId> Hand::aimed_sets() const {
  if (!grasp_ || !dragging() || !board_.editable()) return {};
  const auto target = target_of(*grasp_);
  return target ? board_.joined_at(grasp_->pieces, *target) : std::vector<game::SetId>();
}

std::optional<Box> Hand::band() const {
  if (!grasp_ || grasp_->stage != Stage::banding) return std::nullopt;
  const Point from = grasp_->from;
  const Point at = grasp_->at;
  return Box{std::min(from.x, at.x), std::min(from.y, at.y), std::abs(at.x - from.x), std::abs(at.y - from.y)};
}

std::optional<Target> Hand::target_of(const Grasp& grasp) const {
  // People aim with the tile that they see. Where that is over nothing, the pointer may still be on a set.
  auto spot = geometry_.spot_at(grasp.box.centre() + grasp.at - grasp.from);
  const auto pointed = geometry_.spot_at(grasp.at);
  const auto on_other_set = [&](const std::optional<Spot>& there) {
    const auto piece = there && there->place.area == Area::felt ? board_.piece_at(there->place) : std::nullopt;
    return piece && !has(grasp.pieces, piece->id);
  };
  if (!spot || (!on_other_set(spot) && on_other_set(pointed))) spot = pointed;
  if (!spot) return std::nullopt;
  return Target{spot->place, spot->right_half, position_in(grasp.pieces, grasp.held.id)};
}

Hindrance Hand::click(const Grasp& grasp) {
  const auto spot = geometry_.spot_at(grasp.from);
  if (!spot) return finish({}, Hindrance::none);
  const bool on_piece = !grasp.pieces.empty();
  const bool on_other_set = on_piece && spot->place.area == Area::felt && !has(picked_, grasp.held.id);
  if (!picked_.empty() && !grasp.keys.toggle && !grasp.keys.several && (!on_piece || on_other_set)) {
    return finish(picked_, board_.move(picked_, {spot->place, spot->right_half}));
  }
  if (grasp.keys.several) picked_ = without(picked_, grasp.pieces);
  toggle(grasp.pieces);
  return on_piece && movable(grasp.pieces).empty() ? Hindrance::not_your_turn : Hindrance::none;
}

void Hand::toggle(const Pieces& pieces) {
  const Pieces added = without(movable(pieces), picked_);
  picked_ = added.empty() ? without(picked_, pieces) : joined(picked_, added);
}

void Hand::select_within(const Box& box) {
  picked_ = movable(joined(board_.felt().pieces(), board_.rack().pieces()));
  std::erase_if(picked_, [&](const Piece& piece) {
    const Place place = board_.place_of(piece.id).value_or(Place{});
    const Box tile = geometry_.tile_box(place);
    return !box.meets(tile) || !geometry_.area(place.area).meets(tile);
  });
}

Pieces Hand::picked_or_at_cursor() const {
  const auto piece = cursor_ ? board_.piece_at(*cursor_) : std::nullopt;
  return picked_.empty() && piece ? Pieces{*piece} : picked_;
}

Hindrance Hand::finish(const Pieces& moved, Hindrance hindrance) {
  if (cursor_ && !moved.empty()) cursor_ = board_.place_of(moved.front().id);
  if (cursor_) geometry_.bring_into_view(*cursor_);
  cancel();
  return hindrance;
}

Pieces Hand::movable(Pieces pieces) const {
  std::erase_if(pieces, [&](const Piece& piece) {
    const auto place = board_.place_of(piece.id);
    return !place || (place->area == Area::felt && !board_.editable());
  });
  return pieces;
}

}  // namespace rummi::board
