#pragma once

#include "play/table/device.hpp"
#include "play/table/layout_text.hpp"
#include "play/table/scene.hpp"

namespace rummi::play {

/// The button that a guide's hand points at.
enum class NextButton : std::uint8_t { none, draw, done };

struct DraftStatus {
  bool editable = false;
  bool touched = false;
  bool legal = false;
  bool can_undo = false;
  bool can_redo = false;
  /// What is wrong with the player's draft, or that it is ready; empty while there is none.
  Text verdict;
  /// Both 0 unless the player is making their opening.
  int opening_worth = 0;
  int opening_target = 0;
  /// On a touch screen, what to do with the tiles that are selected; otherwise empty.
  Text next_tap;
  bool picking_several = false;
  board::Order next_order = board::Order::by_runs;
  /// A guide's hand is showing a move, and so an unfinished set is no fault.
  bool guided = false;
  NextButton next_button = NextButton::none;
  RUMMI_FIELDS(editable, touched, legal, can_undo, can_redo, verdict, opening_worth, opening_target, next_tap,
               picking_several, next_order, guided, next_button)
};

/// A board in a position of the game: it shows what it is told to, marks what has changed, and judges the player's
/// draft. A room, a replay and the tutorial each have one. TableInput works it.
class Tabletop {
 public:
  explicit Tabletop(Device& device) : device_(device) {}

  /// The player has changed the draft.
  std::function<void()> on_drafted = [] {};
  /// The player has moved tiles, on the felt or on the rack.
  std::function<void()> on_moved = [] {};
  /// The player has done something, or has been made to let go.
  std::function<void()> on_acted = [] {};
  /// The colour of the seat that put that tile in that set.
  std::function<int(game::SetId, game::Tile)> colour_of_arrival = [](game::SetId, game::Tile) { return 0; };
  /// What to say to a player who tries to move tiles while it is not editable.
  Text why_locked = say("board.wait");
  /// And to one whose draft has no tile from the rack.
  Text why_nothing_played = say("error.nothing_played");

  /// A new deal. The rack is sorted, unless there is an arrangement for it.
  void deal(const game::Position& position, const game::Table& table, const std::string& arrangement = {});
  /// A turn has ended. Tiles that are new on the rack are marked as drawn.
  void settle(const game::Position& position, const game::Table& table);
  /// Someone's draft. `own` is whether its new tiles come from this rack. On the player's turn it can be undone.
  void show_draft(const game::Table& draft, bool own);
  /// A turn of a past round, with what it changed and drew marked. `tables` are the round's up to the one that it left,
  /// so that the sets lie alike however the turn is reached.
  void show_turn(const game::Position& before, const game::Position& after, const std::vector<game::Table>& tables);
  /// Marks these among the player's own tiles, until the turn ends.
  void point_out(const game::Tiles& tiles);
  /// Marks each set's tiles, wherever they now lie.
  void point_out(const game::Table& sets);
  void arrange(const Layout& layout);
  /// What the marks come of, as text, for `restore_marks` in a later run.
  std::string saved_marks() const;
  void restore_marks(std::string_view text);
  /// From now on, whatever differs from that table is marked as changed.
  void mark_changes_since(const game::Table& earlier);
  /// From now on, only what differs from the present table is marked as changed.
  void forget_changes();
  void set_editable(bool editable);
  void set_guide(std::optional<Guide> guide);
  /// Whatever is being carried flies home.
  void let_go();
  void set_areas(const board::Box& felt, const board::Box& rack);
  /// The height of the cards that lie over the foot of the felt.
  void set_covered(double height);
  /// After the device's style has changed.
  void restyle();

  /// Does what the player has asked for, and tells of whatever comes of it.
  void act(const std::function<board::MoveResult(board::Board&, board::Geometry&, board::Gesture&)>& action);
  /// Follows the pointer. False where only `motion` has changed.
  bool follow_pointer(board::Point point);

  const board::Board& board() const { return board_; }
  const board::Geometry& geometry() const { return geometry_; }
  const board::Gesture& gesture() const { return gesture_; }
  /// As it is without the draft.
  const game::Table& real_table() const { return table_; }
  game::TableChange draft() const { return game::change_between(table_, board_.felt().table()); }
  const DraftStatus& status() const { return status_; }
  /// For a player who presses Done too soon.
  Text why_not_done() const;
  const std::optional<NextMove>& guided_move() const { return guided_move_; }
  Scene scene() const;
  Motion motion() const { return motion_of(gesture_); }
  /// It rises whenever the scene may have changed.
  int revision() const { return revision_; }

 private:
  void mark_changes();
  void mark_fits();
  void follow_guide();
  void review();

  Device& device_;
  board::Board board_;
  board::Geometry geometry_{board_};
  board::Gesture gesture_{board_, geometry_};
  game::Position position_;
  game::Table table_;
  game::Table last_seen_;
  Marks marks_;
  std::optional<Guide> guide_;
  std::optional<NextMove> guided_move_;
  DraftStatus status_;
  int revision_ = 0;
};

}  // namespace rummi::play
