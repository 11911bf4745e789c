#pragma once

#include "play/room/coach.hpp"
#include "play/room/rerun.hpp"
#include "play/room/round_start.hpp"
#include "play/state/room_events.hpp"
#include "play/table/hint.hpp"
#include "play/table/plan.hpp"

namespace rummi::play {

struct TurnStatus {
  bool mine = false;
  /// Whether Done and Draw work now.
  bool can_end = false;
  /// The tabletop shows the player's private plan, and not the real table.
  bool planning = false;
  /// What the plan's one button does now; empty where it does nothing.
  Text plan_label;
  int number = 0;
  /// Whose turn it is, or what the player should know about their draft.
  Text prompt;
  /// What the last turns did.
  Text news;
  Text draw_label;
  /// What running out of time would cost now.
  Text stake;
  Text start_story;
  bool hint_allowed = false;
  bool hint_available = false;
  bool hint_begun = false;
  Text hint_label;
  RUMMI_FIELDS(mine, can_end, planning, plan_label, number, prompt, news, draw_label, stake, start_story, hint_allowed,
               hint_available, hint_begun, hint_label)
};

/// The round in play: it keeps the tabletop in step with the room, and sends the player's drafts and moves.
class Turn {
 public:
  /// It keeps the reference to the room.
  Turn(Device& device, const RoomView& room);

  /// With no link, it is in no room.
  void attach(Link* link);
  /// The room has just changed from `before`.
  void follow(const RoomView& before, const Update& update);

  void done();
  /// Where the draft is a legal play, it only asks.
  void draw();
  /// Until the room is next heard from.
  void link_lost() { online_ = false; }
  /// Done or Draw has been pressed, and the room has not answered.
  bool ending() const { return ending_; }
  bool asks_about_draw() const { return asks_about_draw_; }
  void answer_about_draw(bool draw);
  void next_hint();
  /// On another's turn it opens the plan or closes it, and on the player's own makes it the draft.
  void press_plan();
  /// Plays the turns since the player's last one again. Their draft is back afterwards.
  void rerun();
  /// Marks what that turn of the log changed. Steps count from 1.
  void point_out_turn(int step);

  Tabletop& table() { return table_; }
  const Tabletop& table() const { return table_; }
  TurnStatus status() const;

 private:
  game::Position position() const;
  bool can_end() const { return table_.status().editable && !planning_; }
  bool may_plan() const;
  game::Table planned() const {
    return plan_.carried_to(room_.match.round.table, room_.match.round.rack, room_.rules.run_end);
  }
  Text plan_label() const;
  Text prompt() const;
  Text stake() const;
  void begin_round();
  void end_rerun();
  void cue_turn();
  void follow_snapshot(const RoomView& before);
  void follow_turn(const Update& update);
  void follow_own_turn(const RoomView& before, const Update& update);
  /// Says which tiles the plan has stopped laying since it was last looked at.
  void review_plan(bool by_own_play);
  void drafted();
  /// Shows the table as the last turn left it, and on it the plan or the mover's draft.
  void show_table();
  void show_plan(const game::Table& plan);
  void show_rooms_draft();
  void review_editable();
  void send_draft();
  void end(const Request& move);
  void remember();

  Device& device_;
  const RoomView& room_;
  Link* link_ = nullptr;
  Tabletop table_;
  Hint hint_;
  Coach coach_;
  RoundStart start_;
  Rerun rerun_;
  /// It gives an automatic draw time to come first.
  Timer turn_cue_;
  Plan plan_;
  game::TileCounts plan_lays_;
  bool planning_ = false;
  /// A turn has ended during a drag in the plan, and is shown once that is over.
  bool table_stale_ = false;
  bool asks_about_draw_ = false;
  /// The player's Done or Draw is on its way.
  bool online_ = true;
  bool ending_ = false;
};

}  // namespace rummi::play
