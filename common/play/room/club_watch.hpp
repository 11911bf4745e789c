#pragma once

#include <utility>
#include "play/room/actions.hpp"
#include "play/state/club_view.hpp"

namespace rummi::play {

/// What a player at a club's table should know of the rest of the club, from its page.
class ClubWatch {
 public:
  /// It keeps the reference.
  explicit ClubWatch(const RoomView& room) : room_(room) {}

  void take(const ClubView& club);
  /// The room has just changed.
  void follow();

  /// In a lobby: that others wait in another. Only the smaller party is asked to move, or the two might swap.
  Offer other_lobby() const;
  /// Once the match has ended: the player's place in this month's league, and how it has changed.
  Text league_move() const;

 private:
  std::optional<LeagueEntry> own_entry() const;
  bool knows_club() const { return room_.club != 0 && std::cmp_equal(club_.id, room_.club); }

  const RoomView& room_;
  ClubView club_;
  /// As it was before the match's end, where this device has seen that.
  std::optional<LeagueEntry> before_;
};

/// The label of the button that joins a table which is waiting.
Text sit_down_words(const ClubTable& table);

}  // namespace rummi::play
