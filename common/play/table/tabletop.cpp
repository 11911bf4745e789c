#include "play/table/tabletop.hpp"

#include <algorithm>

#include "board/drop_rules.hpp"
#include "game/joker_lock.hpp"
#include "game/opening.hpp"
#include "play/table/switches.hpp"
#include "play/table/verdict.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

/// Whether dropping the pieces on that set would break up a set whose joker is locked, where none is broken yet.
bool breaks_a_lock(const game::Position& position, const board::Felt& felt, const board::Pieces& pieces,
                   const board::FeltSet& target) {
  if (position.rules.joker_sets != game::JokerSets::locked) return false;
  const game::RunEnd end = position.rules.run_end;
  game::Sets after;
  for (const board::FeltSet& set : felt.sets()) {
    if (set.id != target.id) after.push_back(board::faces(board::without(set.pieces, pieces)));
  }
  for (const board::Pieces& part : board::drop_on_set(target.pieces, pieces, {}, end))
    after.push_back(board::faces(part));
  return !game::locks_are_kept(position.table, after, end) &&
         game::locks_are_kept(position.table, game::sets_of(felt.table()), end);
}

board::Order order_after(std::optional<board::Order> order) {
  if (order == board::Order::by_runs) return board::Order::by_groups;
  return order == board::Order::by_groups ? board::Order::ready_sets : board::Order::by_runs;
}

}  // namespace

void Tabletop::deal(const game::Position& position, const game::Table& table, const std::string& arrangement) {
  position_ = position;
  table_ = last_seen_ = table;
  marks_ = {};
  gesture_.cancel();
  geometry_.zoom_to(1, {});
  board_.clear();
  board_.set_run_end(position.rules.run_end);
  board_.show(table, position.rack);
  board_.commit();
  board_.sort(board::Order::by_runs);
  board_.arrange_rack(arrangement);
  review();
}

void Tabletop::settle(const game::Position& position, const game::Table& table) {
  const board::Pieces before = board::joined(board_.rack().pieces(), board_.felt().pieces());
  const bool own_turn_ended = game::TileCounts(position.rack) != game::TileCounts(position_.rack);
  position_ = position;
  table_ = table;
  marks_.pointed_out.clear();
  board_.show(table, position.rack);
  board_.commit();
  if (is_on(device_, Switch::auto_tidy) && !gesture_.dragging()) board_.tidy();
  if (own_turn_ended) marks_.drawn = board::without(board_.rack().pieces(), before);
  mark_changes();
  review();
}

void Tabletop::show_draft(const game::Table& draft, bool own) {
  const game::TileCounts added = game::tiles_of(game::sets_of(draft)) - game::tiles_of(position_.table);
  const game::Tiles rack = own ? game::without(position_.rack, added) : position_.rack;
  board_.editable() ? board_.step_to(draft, rack) : board_.show(draft, rack);
  review();
}

void Tabletop::show_turn(const game::Position& before, const game::Position& after,
                         const std::vector<game::Table>& tables) {
  gesture_.cancel();
  position_ = before;
  last_seen_ = tables[std::max<std::size_t>(tables.size(), 2) - 2];
  marks_.drawn.clear();
  board_.show(last_seen_, before.rack);
  board_.commit();
  board_.sort(board::Order::by_runs);
  settle(after, tables.back());
  if (!is_on(device_, Switch::auto_tidy)) board_.retrace(tables);
}

void Tabletop::point_out(const game::Tiles& tiles) {
  board::Pieces there = board::joined(board_.rack().pieces(), marks_.laid);
  const game::TileCounts elsewhere = game::TileCounts(tiles) - game::TileCounts(board::faces(there));
  marks_.pointed_out = board::take_as(there, game::without(tiles, elsewhere));
  ++revision_;
}

void Tabletop::point_out(const game::Table& sets) {
  marks_.pointed_out.clear();
  game::Tiles moved_since;
  const auto mark_among = [&](board::Pieces there, const game::Tiles& tiles) {
    there = board::without(std::move(there), marks_.pointed_out);
    const game::TileCounts elsewhere = game::TileCounts(tiles) - game::TileCounts(board::faces(there));
    marks_.pointed_out = board::joined(marks_.pointed_out, board::take_as(there, game::without(tiles, elsewhere)));
    return elsewhere.tiles();
  };
  for (const game::TableSet& set : sets) {
    const board::FeltSet* place = board_.felt().find(set.id);
    std::ranges::copy(mark_among(place != nullptr ? place->pieces : board::Pieces(), set.tiles),
                      std::back_inserter(moved_since));
  }
  mark_among(board_.felt().pieces(), moved_since);
  ++revision_;
}

void Tabletop::arrange(const Layout& layout) {
  board_.arrange_felt(layout);
  ++revision_;
}

std::string Tabletop::saved_marks() const {
  return to_text(layout_of(last_seen_)) + ";" +
         to_text(marks_.drawn.empty() ? Layout() : Layout{{{}, {}, marks_.drawn}});
}

void Tabletop::restore_marks(std::string_view text) {
  last_seen_ = table_of(read_layout(next_section(text)));
  const game::TileCounts drawn = game::tiles_of(sets_of(table_of(read_layout(text))));
  board::Pieces rack = board_.rack().pieces();
  if (game::TileCounts(board::faces(rack)).holds(drawn)) marks_.drawn = board::take_as(rack, drawn.tiles());
  mark_changes();
  ++revision_;
}

void Tabletop::mark_changes_since(const game::Table& earlier) {
  last_seen_ = earlier;
  mark_changes();
  ++revision_;
}

void Tabletop::forget_changes() {
  last_seen_ = table_;
  marks_.changed.clear();
  ++revision_;
}

void Tabletop::set_editable(bool editable) {
  if (editable == board_.editable()) return;
  board_.set_editable(editable);
  if (!editable) gesture_.cancel();
  review();
}

void Tabletop::set_guide(std::optional<Guide> guide) {
  guide_ = std::move(guide);
  review();
}

void Tabletop::let_go() {
  gesture_.cancel();
  review();
  on_acted();
}

void Tabletop::set_areas(const board::Box& felt, const board::Box& rack) {
  geometry_.set_areas(felt, rack, device_.style());
  review();
}

void Tabletop::set_covered(double height) {
  geometry_.set_covered(height);
  ++revision_;
}

void Tabletop::restyle() { set_areas(geometry_.area(board::Area::felt), geometry_.area(board::Area::rack)); }

void Tabletop::act(const std::function<board::MoveResult(board::Board&, board::Geometry&, board::Gesture&)>& action) {
  const board::Felt felt = board_.felt();
  const auto rack = board_.rack().cells();
  const board::MoveResult result = action(board_, geometry_, gesture_);
  review();
  if (felt.table() != board_.felt().table()) on_drafted();
  if (felt.sets() != board_.felt().sets() || rack != board_.rack().cells()) {
    on_moved();
    device_.cue({Cue::Kind::tiles_moved});
  }
  if (result == board::MoveResult::not_your_turn) device_.cue({Cue::Kind::refused, why_locked});
  if (result == board::MoveResult::stays_on_table) device_.cue({Cue::Kind::refused, say("board.stays_on_table")});
  on_acted();
}

bool Tabletop::follow_pointer(board::Point point) {
  const bool under_way = gesture_.dragging() || gesture_.band();
  if (gesture_.move_to(point) == board::MoveResult::not_your_turn) device_.cue({Cue::Kind::refused, why_locked});
  if (under_way) return false;
  review();
  return true;
}

Text Tabletop::why_not_done() const { return status_.touched ? status_.verdict : why_nothing_played; }

Scene Tabletop::scene() const {
  Scene scene = scene_of(board_, geometry_, gesture_, marks_);
  if (guide_ && guided_move_ && gesture_.picked().empty())
    scene.hand = hand_for(*guided_move_, guide_->moves[guided_move_->index].held, board_, geometry_);
  return scene;
}

void Tabletop::mark_changes() {
  marks_.changed.clear();
  for (const board::FeltSet& set : board_.felt().sets()) {
    const auto seen = std::ranges::find(last_seen_, set.id, &game::TableSet::id);
    const game::TileCounts old = seen == last_seen_.end() ? game::TileCounts() : game::TileCounts(seen->tiles);
    board::Pieces pieces = set.pieces;
    for (const board::Piece& piece : board::take_as(pieces, game::without(board::faces(set.pieces), old)))
      marks_.changed.push_back({piece.id, colour_of_arrival(set.id, piece.tile)});
  }
}

void Tabletop::mark_fits() {
  marks_.fitting.clear();
  if (!board_.editable() || gesture_.picked().empty() || !is_on(device_, Switch::show_fits)) return;
  const bool may_use_table = position_.opened || position_.rules.play_on_after_opening;
  for (const board::FeltSet& set : board_.felt().sets()) {
    const bool own = board::without(set.pieces, marks_.laid).empty();
    if ((may_use_table || own) && board_.fits(gesture_.picked(), set) &&
        !breaks_a_lock(position_, board_.felt(), gesture_.picked(), set))
      marks_.fitting.push_back(set.id);
  }
}

void Tabletop::follow_guide() {
  if (!guide_) return;
  if (guide_->moves.empty()) {
    status_.next_button = status_.touched ? NextButton::none : NextButton::draw;
  } else if (status_.legal && std::ssize(marks_.laid) >= guide_->enough) {
    status_.next_button = NextButton::done;
  } else {
    guided_move_ = next_move(*guide_, board_);
    status_.guided = guided_move_.has_value();
  }
}

void Tabletop::review() {
  gesture_.review();
  marks_.holding = is_on(device_, Switch::hold_to_pick) ? gesture_.about_to_hold() : std::nullopt;
  marks_.laid = board_.laid();
  mark_fits();
  ++revision_;
  status_ = {.editable = board_.editable(),
             .touched = board_.touched(),
             .can_undo = board_.can_undo(),
             .can_redo = board_.can_redo(),
             .next_order = order_after(board_.rack().order())};
  guided_move_.reset();
  if (!status_.editable) return;
  const board::Pieces& picked = gesture_.picked();
  if (device_.style().touch && !picked.empty() && !gesture_.dragging())
    status_.next_tap =
        say("board.tap_where").with("count", static_cast<int>(picked.size())).with("tile", tile_name(picked[0].tile));
  status_.picking_several = gesture_.gathering();
  if (status_.picking_several) status_.next_tap = say("board.picking").with("count", static_cast<int>(picked.size()));
  const game::Sets sets = game::sets_of(board_.felt().table());
  const auto refusal = game::judge(position_, sets);
  status_.legal = !refusal;
  follow_guide();
  if (status_.touched)
    status_.verdict = refusal == game::Refusal::nothing_played ? why_nothing_played : verdict_on(position_, sets);
  if (position_.opened || position_.rules.opening_points == 0) return;
  status_.opening_target = position_.rules.opening_points;
  status_.opening_worth = game::opening_total(position_, sets);
}

}  // namespace rummi::play
