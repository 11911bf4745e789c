#include "play/table/scene.hpp"

#include <algorithm>

#include "board/aim.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

using board::Area;

Mark mark_of(board::PieceId piece, Area area, const Marks& marks) {
  if (board::has(marks.pointed_out, piece)) return Mark::pointed_out;
  if (board::has(marks.laid, piece)) return Mark::laid;
  if (std::ranges::count(marks.changed, piece, &Arrival::piece) > 0) return Mark::changed;
  return area == Area::rack && board::has(marks.drawn, piece) ? Mark::drawn : Mark::none;
}

int colour_of_mark(board::PieceId piece, const Marks& marks) {
  const auto arrival = std::ranges::find(marks.changed, piece, &Arrival::piece);
  return arrival == marks.changed.end() ? 0 : arrival->colour;
}

PlateShape plate_under(int id, board::Place first, int size, const board::Geometry& geometry) {
  const board::Box box = geometry.set_box(first, size);
  return {id, box, box.height - geometry.tile_box(first).height, first.area == Area::rack};
}

std::vector<PlateShape> plates_of(const board::Board& board, const board::Geometry& geometry,
                                  const board::Gesture& gesture, const Marks& marks) {
  const std::vector<game::SetId> aimed = gesture.aimed_sets();
  std::vector<PlateShape> plates;
  for (const board::FeltSet& set : board.felt().sets()) {
    const auto flaw = game::flaw(board::faces(set.pieces), board.run_end());
    PlateShape& plate =
        plates.emplace_back(plate_under(static_cast<int>(set.id), {Area::felt, set.cell}, set.size(), geometry));
    if (flaw) plate.flaw = flaw_label(*flaw, set.size());
    plate.aimed = std::ranges::count(aimed, set.id) > 0;
    plate.fits = std::ranges::count(marks.fitting, set.id) > 0;
  }
  for (const board::Pieces& set : board.rack().ready_sets()) {
    const board::Place first = board.place_of(set.front().id).value_or(board::Place{});
    plates.push_back(plate_under(-static_cast<int>(set.front().id), first, static_cast<int>(set.size()), geometry));
  }
  return plates;
}

}  // namespace

Scene scene_of(const board::Board& board, const board::Geometry& geometry, const board::Gesture& gesture,
               const Marks& marks) {
  Scene scene{
      .plates = plates_of(board, geometry, gesture, marks), .dragging = gesture.dragging(), .zoom = geometry.zoom()};
  const auto add = [&](const board::Piece& piece, board::Place place) {
    const auto carried = gesture.carried_box(piece.id);
    const auto id = static_cast<int>(piece.id);
    scene.pieces.insert(
        std::ranges::lower_bound(scene.pieces, id, {}, &PieceShape::piece_id),
        {id, piece.tile.face(), carried.value_or(geometry.tile_box(place)), place.area == Area::rack,
         board::has(gesture.picked(), piece.id), carried.has_value(), mark_of(piece.id, place.area, marks),
         colour_of_mark(piece.id, marks), gesture.cursor() == place, marks.holding == piece.id});
  };
  for (const board::FeltSet& set : board.felt().sets()) {
    for (int i = 0; i < set.size(); ++i) add(set.pieces[i], {Area::felt, set.cell + i});
  }
  for (const auto& [cell, piece] : board.rack().cells()) add(piece, {Area::rack, cell});

  const board::Grid rack = board.grid(Area::rack);
  for (int row = 0; row < rack.rows; ++row)
    scene.ledges.push_back({row, geometry.set_box({Area::rack, {row, 0}}, rack.columns)});
  if (const auto cursor = gesture.cursor()) scene.cursor = geometry.tile_box(*cursor);
  if (board.editable() && !gesture.picked().empty())
    scene.new_set = board::new_set_box(board, geometry).value_or(board::Box{});
  return scene;
}

Motion motion_of(const board::Gesture& gesture) {
  Motion motion{.band = gesture.band().value_or(board::Box{})};
  for (const board::Piece& piece : gesture.picked()) {
    if (const auto box = gesture.carried_box(piece.id)) motion.carried.push_back({static_cast<int>(piece.id), *box});
  }
  for (const game::SetId set : gesture.aimed_sets()) motion.aimed.push_back(static_cast<int>(set));
  return motion;
}

}  // namespace rummi::play
