#include <algorithm>

#include "board_model.hpp"

namespace rummi::client {
namespace {

using board::Area;

QRectF rectOf(const board::Box& box) { return {box.x, box.y, box.width, box.height}; }

}  // namespace

void BoardModel::layScene() {
  layPieces();
  layPlates();
  RowModel::Rows ledges;
  const board::Grid grid = board_.grid(Area::rack);
  for (int row = 0; row < grid.rows; ++row)
    ledges.push_back({row, rectOf(geometry_.set_box({Area::rack, {row, 0}}, grid.columns))});
  ledges_->setRows(std::move(ledges));
  band_ = rectOf(hand_.band().value_or(board::Box{}));
  const auto cursor = hand_.cursor();
  cursor_ = cursor ? rectOf(geometry_.tile_box(*cursor)) : QRectF();
  Q_EMIT sceneChanged();
}

void BoardModel::layPieces() {
  std::map<board::PieceId, QVariantList> byId;
  const auto add = [&](const board::Piece& piece, board::Place place) {
    const auto carried = hand_.carried_box(piece.id);
    byId[piece.id] = {static_cast<int>(piece.id),    piece.tile.face(),
                      tileNames_[piece.tile.face()], rectOf(carried.value_or(geometry_.tile_box(place))),
                      place.area == Area::rack,      board::has(hand_.picked(), piece.id),
                      carried.has_value(),           static_cast<int>(markOf(piece.id)),
                      hand_.cursor() == place};
  };
  for (const board::FeltSet& set : board_.felt().sets()) {
    for (int i = 0; i < set.size(); ++i) add(set.pieces[i], {Area::felt, set.cell + i});
  }
  for (const auto& [cell, piece] : board_.rack().cells()) add(piece, {Area::rack, cell});
  RowModel::Rows rows;
  for (auto& [id, row] : byId) rows.push_back(std::move(row));
  pieces_->setRows(std::move(rows));
}

void BoardModel::layPlates() {
  const std::vector<game::SetId> aimed = hand_.aimed_sets();
  RowModel::Rows rows;
  for (const board::FeltSet& set : board_.felt().sets()) {
    const auto flaw = game::flaw(board::faces(set.pieces));
    rows.push_back({static_cast<int>(set.id), rectOf(geometry_.set_box({Area::felt, set.cell}, set.size())), false,
                    flaw ? Wording::flawLabel(*flaw, set.size()) : QString(), std::ranges::count(aimed, set.id) > 0});
  }
  for (const board::Pieces& set : readySets_) {
    const board::Place first = board_.place_of(set.front().id).value_or(board::Place{});
    rows.push_back({-static_cast<int>(set.front().id), rectOf(geometry_.set_box(first, static_cast<int>(set.size()))),
                    true, QString(), false});
  }
  plates_->setRows(std::move(rows));
}

BoardModel::Mark BoardModel::markOf(board::PieceId piece) const {
  if (board::has(pointedOut_, piece)) return PointedOut;
  if (board::has(laid_, piece)) return Laid;
  if (board::has(changed_, piece)) return Changed;
  return board::has(drawn_, piece) && board_.rack().cell_of(piece) ? Drawn : Unmarked;
}

}  // namespace rummi::client
