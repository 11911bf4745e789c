#pragma once

#include "play/state/room_events.hpp"

namespace rummi::play {

/// A client's check of the deal. It notes the round's seal, its turns and the player's own tiles as they come, and at
/// the round's end holds them against the order that the server reveals.
class DealCheck {
 public:
  enum class Verdict : std::uint8_t {
    /// The round is in play, or this window did not see it in play.
    none,
    fair,
    broken
  };

  explicit DealCheck(Sha256 sha256) : sha256_(sha256) {}

  /// `room` has just had `update` made to it.
  void follow(const RoomView& room, const Update& update);
  Verdict verdict() const { return verdict_; }

 private:
  bool holds(const RoomView& room) const;
  bool turns_fit(const RoomView& room, game::Deal deal) const;

  Sha256 sha256_;
  std::string match_id_;
  int round_ = 0;
  std::optional<std::string> seal_;
  /// By their places in the order.
  std::vector<std::pair<int, game::Tile>> drawn_;
  std::optional<game::TileCounts> dealt_;
  /// Nothing where this window has missed any.
  std::optional<std::vector<game::Turn>> turns_;
  game::TurnNumber next_turn_{};
  Verdict verdict_ = Verdict::none;
};

}  // namespace rummi::play
