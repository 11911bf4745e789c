#pragma once

// What a player can do about a seat, and what the room asks of them unprompted.

#include "play/state/room_view.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

/// Into a room. To `resume` is to go back unasked, as after a reload: it leaves the seat to a device that is using it.
enum class Way : std::uint8_t { none, go_back, sit, watch, resume, take_back, sit_beside_namesake };

/// A button. A client shows its label, and gives the rest back to `Room::perform`.
struct Action {
  enum class Kind : std::uint8_t {
    draw_anyway,
    keep_playing,
    take_seat_back,
    lend_seat,
    give_seat,
    refuse_claim,
    claim_seat,
    take_seat,
    nudge,
    add_time,
    usual_time,
    switch_hints,
    move_up,
    move_down,
    remove,
    invite,
    remind,
    add_day,
    drop_day,
    play_live,
    rerun,
    move_on,
    /// The client takes this one itself: it leaves the room, and enters the one whose code is `name`.
    change_table
  };

  Kind kind = Kind::keep_playing;
  int seat = 0;
  /// Of the person whom it is about.
  std::string name;
  Text label;
  /// To be confirmed first; empty for most.
  Text warning;
  /// It may be wanted again at once, so whatever offers it stays open.
  bool repeatable = false;
  RUMMI_FIELDS(kind, seat, name, label, warning, repeatable)
};

/// A line that stays for as long as it is true, and what can be done about it. The story is empty for none.
struct Offer {
  Text story;
  std::vector<Action> actions;
  /// It can be put away unanswered.
  bool closable = false;
  RUMMI_FIELDS(story, actions, closable)
};

inline constexpr int kExtraTimeStep = 30;

std::vector<Action> actions_for(const RoomView& room, game::Seat seat);
/// The most pressing first.
std::vector<Offer> offers_in(const RoomView& room);
/// For the host of a live match: to finish it over days. There is none for anyone else.
std::vector<Action> ways_to_finish_later(const RoomView& room);
/// All the host's ways to change the pace of the match under way.
std::vector<Action> pace_actions(const RoomView& room);
/// Over days nobody is, unless they have run out of time twice.
bool is_away(const RoomView& room, game::Seat seat);
/// Whether this spectator can ask for the seat.
bool may_claim(const RoomView& room, game::Seat seat);
/// For someone who has asked for a seat, which may be a computer's. `host` is nothing where nobody is there to ask.
Text waiting_words(const std::optional<Player>& host, bool computer);

}  // namespace rummi::play
