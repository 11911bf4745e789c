#pragma once

#include "play/room/round_start.hpp"
#include "play/state/room_events.hpp"
#include "play/table/hint.hpp"

namespace rummi::play {

struct TurnStatus {
  bool mine = false;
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
  Text hint_label;
  RUMMI_FIELDS(mine, number, prompt, news, draw_label, stake, start_story, hint_allowed, hint_available, hint_label)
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
  void link_lost();

  void done();
  void draw();
  void next_hint();

  Tabletop& table() { return table_; }
  TurnStatus status() const;

 private:
  game::Position position() const;
  Text prompt() const;
  Text stake() const;
  void begin_round();
  void follow_snapshot(const RoomView& before);
  void follow_turn(const Update& update);
  void show_rooms_draft();
  void review_editable();
  void send_draft();
  void end(const Request& move);
  void keep_arrangement();
  Text story_of(const Update& update) const;

  Device& device_;
  const RoomView& room_;
  Link* link_ = nullptr;
  Tabletop table_;
  Hint hint_;
  RoundStart start_;
  std::vector<Update> last_turns_;
  /// The player's Done or Draw is on its way.
  bool ending_ = false;
};

}  // namespace rummi::play
