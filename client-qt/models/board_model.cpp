#include "board_model.hpp"

#include <algorithm>

#include "game/opening.hpp"

namespace rummi::client {
namespace {

constexpr int kHoldMs = 600;

}  // namespace

BoardModel::BoardModel(Settings& settings, QObject* parent)
    : QObject(parent),
      pieces_(
          new RowModel({"pieceId", "face", "name", "box", "onRack", "picked", "carried", "mark", "underCursor"}, this)),
      plates_(new RowModel({"plateId", "box", "onRack", "flaw", "aimed"}, this)),
      ledges_(new RowModel({"row", "box"}, this)) {
  holdTimer_.setSingleShot(true);
  holdTimer_.setInterval(kHoldMs);
  connect(&holdTimer_, &QTimer::timeout, this, &BoardModel::hold);
  const auto followSettings = [this, &settings] {
    board_.set_large_tiles(settings.largeTiles());
    for (const game::Tile tile : game::all_tiles(game::kFewestSeats)) tileNames_[tile.face()] = Wording::tile(tile);
    refresh();
  };
  connect(&settings, &Settings::changed, this, followSettings);
  connect(&settings, &Settings::languageChanged, this, followSettings);
  followSettings();
}

void BoardModel::deal(const game::Position& position, const game::Table& table, const QString& arrangement) {
  position_ = position;
  table_ = lastSeen_ = table;
  drawn_.clear();
  changed_.clear();
  pointedOut_.clear();
  hand_.cancel();
  geometry_.zoom_to(1, {});
  board_.clear();
  board_.show(table, position.rack);
  board_.commit();
  board_.sort(board::Order::by_runs);
  board_.arrange_rack(arrangement.toStdString());
  refresh();
}

void BoardModel::settle(const game::Position& position, const game::Table& table) {
  const board::Pieces before = board::joined(board_.rack().pieces(), board_.felt().pieces());
  const bool ownTurnEnded = game::TileCounts(position.rack) != game::TileCounts(position_.rack);
  position_ = position;
  table_ = table;
  pointedOut_.clear();
  board_.show(table, position.rack);
  board_.commit();
  if (ownTurnEnded) drawn_ = board::without(board_.rack().pieces(), before);
  markChanges();
  refresh();
}

void BoardModel::showDraft(const game::Table& draft, bool own) {
  const game::TileCounts added = game::tiles_of(game::sets_of(draft)) - game::tiles_of(position_.table);
  const game::Tiles rack = own ? game::without(position_.rack, added) : position_.rack;
  editable() ? board_.step_to(draft, rack) : board_.show(draft, rack);
  refresh();
}

void BoardModel::showTurn(const game::Position& before, const game::Table& tableBefore, const game::Position& after,
                          const game::Table& tableAfter) {
  hand_.cancel();
  position_ = before;
  lastSeen_ = tableBefore;
  drawn_.clear();
  board_.show(tableBefore, before.rack);
  board_.commit();
  board_.sort(board::Order::by_runs);
  settle(after, tableAfter);
}

void BoardModel::pointOut(const game::Tiles& tiles, std::optional<game::SetId> set) {
  const board::FeltSet* place = set ? board_.felt().find(*set) : nullptr;
  board::Pieces there = place != nullptr ? place->pieces : board::joined(board_.rack().pieces(), laid_);
  pointedOut_ =
      board::take_as(there, game::without(tiles, game::TileCounts(tiles) - game::TileCounts(board::faces(there))));
  layScene();
}

void BoardModel::forgetChanges() {
  lastSeen_ = table_;
  changed_.clear();
  layScene();
}

void BoardModel::setEditable(bool editable) {
  if (editable == board_.editable()) return;
  board_.set_editable(editable);
  if (!editable) letGo();
  refresh();
}

void BoardModel::letGo() {
  holdTimer_.stop();
  hand_.cancel();
  layScene();
}

void BoardModel::refresh() {
  hand_.review();
  const game::Sets sets = game::sets_of(board_.felt().table());
  refusal_ = editable() ? game::judge(position_, sets) : game::Refusal::not_your_turn;
  openingWorth_ = openingTarget() > 0 ? game::opening_total(position_, sets) : 0;
  laid_ = board_.laid();
  readySets_ = board_.rack().ready_sets();
  layScene();
  Q_EMIT changed();
}

QString BoardModel::verdict() const {
  if (!editable() || !touched()) return {};
  if (!refusal_) return tr("That is a legal play. Press Done when you have finished.");
  const game::Sets sets = game::sets_of(board_.felt().table());
  // Better to hear at once that the table is out of bounds than after mending its sets.
  if (!position_.opened && !position_.rules.play_on_after_opening && game::touches_table(position_.table, sets)) {
    return Wording::error(protocol::error(game::Refusal::opening_touches_table, position_.rules));
  }
  for (const game::Tiles& set : sets) {
    if (const auto flaw = game::flaw(set)) return Wording::flawSentence(*flaw);
  }
  const bool idleJoker = position_.rules.opening_joker == game::OpeningJoker::zero &&
                         game::TileCounts(board::faces(laid_))[game::Tile::joker()] > 0;
  if (refusal_ == game::Refusal::opening_too_low && idleJoker) {
    return tr("Your opening must be worth at least %1, and a joker adds nothing to it.")
        .arg(position_.rules.opening_points);
  }
  if (refusal_ == game::Refusal::opening_too_low && position_.rules.opening_sets == game::OpeningSets::one) {
    return tr("One set of your opening must be worth at least %1.").arg(position_.rules.opening_points);
  }
  return Wording::error(protocol::error(*refusal_, position_.rules));
}

QString BoardModel::whyNotDone() const {
  return touched() ? verdict() : Wording::error(protocol::error(v1::ERROR_NOTHING_PLAYED));
}

void BoardModel::markChanges() {
  changed_.clear();
  for (const board::FeltSet& set : board_.felt().sets()) {
    const auto seen = std::ranges::find(lastSeen_, set.id, &game::TableSet::id);
    const game::TileCounts old = seen == lastSeen_.end() ? game::TileCounts() : game::TileCounts(seen->tiles);
    board::Pieces pieces = set.pieces;
    changed_ = board::joined(changed_, board::take_as(pieces, game::without(board::faces(set.pieces), old)));
  }
}

}  // namespace rummi::client
