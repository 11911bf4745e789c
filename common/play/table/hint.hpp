#pragma once

#include "play/table/walkthrough.hpp"

namespace rummi::play {

/// A hint for one turn, in stages: whether there is a play, which tiles, and then the steps of the simplest. From
/// there it can go on to the largest.
class Hint {
 public:
  Hint(Device& device, Tabletop& table) : device_(device), table_(table) {}

  /// For a new turn, or a new connection.
  void reset();
  /// The first stage is coming, once the room has agreed.
  void await() { asking_ = std::make_shared<char>(); }
  void give_up() { asking_.reset(); }
  /// Takes the first stage, if it is still awaited.
  void begin(const game::Position& position, const game::Table& table, bool can_draw);
  /// Takes any later one, and gives whether it has moved tiles.
  bool advance();
  /// The player's own move ends the present stage, and the play's steps start again from the first.
  void interrupt();

  bool begun() const { return play_.has_value(); }
  /// Whether there is more to tell.
  bool available() const;
  Text label() const;
  /// What the last stage said; empty once the player has moved a tile since.
  Text sentence() const;

 private:
  enum class Stage : std::uint8_t { whether, which_tiles, warning, steps };

  bool all_shown() const { return play_ && step_ == play_->steps(); }

  Device& device_;
  Tabletop& table_;
  std::shared_ptr<char> asking_;
  std::optional<Walkthrough> play_;
  /// Until the simplest has been shown, where that lays fewer tiles.
  std::optional<Walkthrough> larger_;
  Stage stage_ = Stage::whether;
  int step_ = 0;
  bool can_draw_ = true;
  bool fresh_ = false;
};

}  // namespace rummi::play
