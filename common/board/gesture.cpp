#include "board/gesture.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "board/aim.hpp"

namespace rummi::board {
namespace {

/// A hand that trembles less than this has clicked.
constexpr double kDragDistance = 9;
constexpr double kFingerDragDistance = 18;
/// From the finger to the lower edge of what it carries.
constexpr double kFingerClearance = 14;

int position_in(const Pieces& pieces, PieceId piece) {
  return static_cast<int>(std::ranges::find(pieces, piece, &Piece::id) - pieces.begin());
}

}  // namespace

void Gesture::press(Point point, Keys keys) {
  cursor_.reset();
  Press begun{point, point, keys};
  const auto spot = geometry_.spot_at(point);
  if (const auto piece = spot ? board_.piece_at(spot->place) : std::nullopt; spot && piece) {
    begun.held = *piece;
    begun.box = geometry_.tile_box(spot->place);
    if (spot->on_grip && !keys.touch) begun.pieces = board_.set_around(piece->id);
    if (begun.pieces.empty()) begun.pieces = keys.several ? board_.several_from(*piece) : Pieces{*piece};
  }
  press_ = std::move(begun);
}

void Gesture::hold() {
  if (!press_ || !about_to_hold()) return;
  press_->pieces = board_.several_from(press_->held);
  press_->keys.several = true;
  picked_ = movable(press_->pieces);
}

MoveResult Gesture::move_to(Point point) {
  if (!press_) return MoveResult::done;
  Press& press = *press_;
  const Point shift = point - std::exchange(press.at, point);
  if (press.stage == Stage::panning) geometry_.pan_by(shift);
  const double slack = press.keys.touch ? kFingerDragDistance : kDragDistance;
  if (press.stage != Stage::pressed || (point - press.from).length() < slack) return MoveResult::done;
  if (press.pieces.empty()) {
    const bool pans = geometry_.zoom() > 1 && geometry_.area(Area::felt).holds(press.from);
    press.stage = pans ? Stage::panning : Stage::banding;
    return MoveResult::done;
  }
  if (movable(press.pieces).empty()) {
    press_.reset();
    return MoveResult::not_your_turn;
  }
  if (without(press.pieces, picked_).empty()) press.pieces = picked_;
  picked_ = press.pieces;
  press.stage = Stage::dragging;
  return MoveResult::done;
}

MoveResult Gesture::release(Point point) {
  const MoveResult result = move_to(point);
  if (const auto box = band()) select_within(*box);
  const std::optional<Press> press = std::exchange(press_, std::nullopt);
  if (!press) return result;
  if (press->stage == Stage::pressed) return click(*press);
  if (press->stage != Stage::dragging) return MoveResult::done;
  const auto target = target_of(*press);
  return finish(press->pieces, target ? board_.move(press->pieces, *target) : MoveResult::done);
}

void Gesture::cancel() {
  press_.reset();
  picked_.clear();
  gathering_ = false;
}

void Gesture::review() {
  if (press_ && movable(press_->pieces) != press_->pieces) cancel();
  picked_ = movable(picked_);
  if (cursor_) cursor_ = nearest_stop(board_, *cursor_, !picked_.empty());
}

void Gesture::step(Direction direction) {
  const Place start = nearest_stop(board_, cursor_.value_or(Place{Area::rack}), !picked_.empty());
  const Place next = cursor_ ? next_stop(board_, geometry_, start, direction, !picked_.empty()) : start;
  cursor_ = next;
  geometry_.bring_into_view(next);
}

void Gesture::pick_at_cursor(bool several) {
  if (!cursor_) step(Direction::left);
  const auto piece = cursor_ ? board_.piece_at(*cursor_) : std::nullopt;
  if (piece && !press_) toggle(several ? board_.several_from(*piece) : Pieces{*piece});
}

MoveResult Gesture::put_at_cursor() {
  if (!cursor_ || picked_.empty()) return MoveResult::done;
  const FeltSet* set = cursor_->area == Area::felt ? board_.felt().set_at(cursor_->cell) : nullptr;
  const bool right_half = set != nullptr && cursor_->cell != set->cell;
  return finish(picked_, board_.move(picked_, {*cursor_, right_half}));
}

MoveResult Gesture::put_as_new_set() {
  const Pieces pieces = picked_or_at_cursor();
  return finish(pieces, board_.move_to_new_set(pieces));
}

MoveResult Gesture::put_back() {
  const Pieces pieces = picked_or_at_cursor();
  return finish(pieces, board_.put_back(pieces));
}

std::optional<Box> Gesture::carried_box(PieceId piece) const {
  if (!press_ || !dragging() || !has(press_->pieces, piece)) return std::nullopt;
  const Press& press = *press_;
  const int offset = position_in(press.pieces, piece) - position_in(press.pieces, press.held.id);
  Box box = held_box(press);
  box.x += offset * (box.width + 2);
  return box;
}

std::optional<PieceId> Gesture::about_to_hold() const {
  if (!press_ || press_->stage != Stage::pressed || press_->pieces.size() != 1) return std::nullopt;
  // With other pieces selected, a slow press is still a click on their destination, or the start of their drag.
  const bool takes_more =
      without(picked_, press_->pieces).empty() && movable(board_.several_from(press_->held)).size() > 1;
  return takes_more ? std::optional(press_->held.id) : std::nullopt;
}

std::vector<game::SetId> Gesture::aimed_sets() const {
  if (!press_ || !dragging() || !board_.editable()) return {};
  const auto target = target_of(*press_);
  return target ? board_.joined_at(press_->pieces, *target) : std::vector<game::SetId>();
}

std::optional<Box> Gesture::band() const {
  if (!press_ || press_->stage != Stage::banding) return std::nullopt;
  const Point from = press_->from;
  const Point at = press_->at;
  return Box{std::min(from.x, at.x), std::min(from.y, at.y), std::abs(at.x - from.x), std::abs(at.y - from.y)};
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): it goes with the others that take a Press.
Box Gesture::held_box(const Press& press) const {
  const Box& box = press.box;
  const Point corner = press.keys.touch ? press.at - Point{box.width / 2, box.height + kFingerClearance}
                                        : box.corner() + press.at - press.from;
  return {corner.x, corner.y, box.width, box.height};
}

std::optional<Target> Gesture::target_of(const Press& press) const {
  return board::target_of(
      {press.pieces, position_in(press.pieces, press.held.id), held_box(press).centre(), press.at, press.keys.touch},
      board_, geometry_);
}

MoveResult Gesture::click(const Press& press) {
  const auto spot = geometry_.spot_at(press.from);
  if (!spot) return finish({}, MoveResult::done);
  const bool on_piece = !press.pieces.empty();
  const bool on_other_set = on_piece && spot->place.area == Area::felt && !has(picked_, press.held.id);
  if (!picked_.empty() && !press.keys.toggle && !press.keys.several &&
      (!on_piece || (on_other_set && !gathers(press.held)))) {
    const auto target = board::target_of({picked_, 0, press.from, press.from, press.keys.touch}, board_, geometry_);
    return finish(picked_, target ? board_.move(picked_, *target) : MoveResult::done);
  }
  if (press.keys.several) picked_ = without(picked_, press.pieces);
  toggle(press.pieces);
  return on_piece && movable(press.pieces).empty() ? MoveResult::not_your_turn : MoveResult::done;
}

bool Gesture::gathers(const Piece& tapped) const {
  if (!gathering_ || without(picked_, board_.rack().pieces()).empty()) return false;
  return std::ranges::none_of(board_.felt().sets(), [&](const FeltSet& set) {
    return has(set.pieces, tapped.id) && without(set.pieces, picked_) == set.pieces && board_.fits(picked_, set);
  });
}

void Gesture::toggle(const Pieces& pieces) {
  const Pieces added = without(movable(pieces), picked_);
  picked_ = added.empty() ? without(picked_, pieces) : joined(picked_, added);
}

void Gesture::select_within(const Box& box) {
  picked_ = movable(joined(board_.felt().pieces(), board_.rack().pieces()));
  std::erase_if(picked_, [&](const Piece& piece) {
    const Place place = board_.place_of(piece.id).value_or(Place{});
    const Box tile = geometry_.tile_box(place);
    return !box.meets(tile) || !geometry_.area(place.area).meets(tile);
  });
}

Pieces Gesture::picked_or_at_cursor() const {
  const auto piece = cursor_ ? board_.piece_at(*cursor_) : std::nullopt;
  return picked_.empty() && piece ? Pieces{*piece} : picked_;
}

MoveResult Gesture::finish(const Pieces& moved, MoveResult result) {
  if (cursor_ && !moved.empty()) cursor_ = board_.place_of(moved.front().id);
  if (cursor_) geometry_.bring_into_view(*cursor_);
  cancel();
  return result;
}

Pieces Gesture::movable(Pieces pieces) const {
  std::erase_if(pieces, [&](const Piece& piece) {
    const auto place = board_.place_of(piece.id);
    return !place || (place->area == Area::felt && !board_.editable());
  });
  return pieces;
}

}  // namespace rummi::board
