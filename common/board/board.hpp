#pragma once

#include "board/felt.hpp"
#include "board/rack.hpp"

namespace rummi::board {

/// Where pieces are let go.
struct Target {
  /// Under the piece that is held.
  Place place;
  bool right_half = false;
  /// How many of the pieces are carried to the left of the one that is held.
  int lead = 0;
};

/// That a move was made, or why the pieces stay where they were.
enum class MoveResult : std::uint8_t { done, not_your_turn, stays_on_table };

/// The felt and the rack as one player has them, with the steps of the turn that they are making.
class Board {
 public:
  /// Starts again with nothing on it.
  void clear();
  /// It decides what belongs together, on the felt and on the rack.
  void set_run_end(game::RunEnd end) { rack_.set_run_end(end); }
  game::RunEnd run_end() const { return rack_.run_end(); }
  void set_space(Size felt, Size rack, Style style);

  /// Makes it show these tiles, with as few pieces moved as can be. It is not a step that can be undone.
  void show(const game::Table& table, const game::Tiles& rack);
  /// The same, as one step of the player's turn.
  void step_to(const game::Table& table, const game::Tiles& rack);
  /// What it shows now is the real table, from which the next turn starts.
  void commit();

  /// While it is not, only the rack can be arranged.
  void set_editable(bool editable) { editable_ = editable; }
  bool editable() const { return editable_; }

  MoveResult move(const Pieces& pieces, const Target& target);
  /// To a new set, wherever there is room.
  MoveResult move_to_new_set(const Pieces& pieces);
  /// Each to where it was on the rack.
  MoveResult put_back(const Pieces& pieces);
  void sort(Order order) { rack_.sort(order); }
  void arrange_rack(const std::string& arrangement) { rack_.arrange_as(arrangement); }
  /// Neither changes any set, so they are no steps of the turn.
  void tidy();
  void arrange_felt(const std::vector<FeltSet>& layout);
  /// The sets go where they would lie if the felt had shown each of these tables in turn. It shows the last already.
  void retrace(const std::vector<game::Table>& tables);

  bool can_undo() const { return editable_ && !undo_.empty(); }
  bool can_redo() const { return editable_ && !redo_.empty(); }
  bool touched() const { return felt_.table() != committed_.table(); }
  void undo();
  void redo();
  /// It can itself be undone.
  void start_over();

  const Felt& felt() const { return felt_; }
  const Rack& rack() const { return rack_; }
  Grid grid(Area area) const { return area == Area::felt ? felt_.grid() : rack_.grid(); }
  std::optional<Piece> piece_at(Place place) const;
  std::optional<Place> place_of(PieceId piece) const;
  /// The pieces that this turn has added to the table.
  Pieces laid() const;

  /// The piece's set on the felt, or its ready set on the rack; none where it has none.
  Pieces set_around(PieceId piece) const;
  /// On the felt, the piece and the rest of its run, or its whole group. On the rack, its ready set, or it alone.
  Pieces several_from(const Piece& piece) const;
  /// Whether the pieces would lengthen the set, split it in two or free its joker. False for a set that they are from.
  bool fits(const Pieces& pieces, const FeltSet& set) const;
  /// The sets that the pieces would join, if they were let go there.
  std::vector<game::SetId> joined_at(const Pieces& pieces, const Target& target) const;

 private:
  MoveResult check_return(const Pieces& pieces) const;
  /// Takes the pieces from wherever they are. The sets in `spared` are left for the caller to deal with.
  void lift(const Pieces& pieces, const std::vector<game::SetId>& spared);
  void land(const Pieces& pieces, const std::optional<Target>& target);
  /// The part with most of the old set keeps its id, and each stays where its pieces lay, as far as it can.
  void put_parts(const std::vector<Pieces>& parts, const FeltSet& old);
  game::SetId unused_id(std::optional<game::SetId> reserved = std::nullopt) const;
  void record_step(const Felt& before);
  void restore(const Felt& earlier);

  Felt felt_;
  Felt committed_;
  Rack rack_;
  std::vector<Felt> undo_;
  std::vector<Felt> redo_;
  bool editable_ = false;
  std::uint32_t last_piece_ = 0;
};

}  // namespace rummi::board
