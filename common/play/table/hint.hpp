#pragma once

#include "play/table/walkthrough.hpp"

namespace rummi::play {

/// A hint for one turn, in three steps: whether there is a play, which tiles, and then its moves.
class Hint {
 public:
  Hint(Device& device, Tabletop& table) : device_(device), table_(table) {}

  /// For a new turn, or a new connection.
  void reset();
  /// The first step is coming, once the room has agreed.
  void await() { asking_ = std::make_shared<char>(); }
  void give_up() { asking_.reset(); }
  /// Takes the first step, if it is still awaited.
  void begin(const game::Position& position, const game::Table& table, bool can_draw);
  /// Takes any later one, and gives whether it has moved tiles.
  bool advance();
  /// The player's own move ends the present step, and the hint's moves start again from the first.
  void interrupt();

  bool begun() const { return play_.has_value(); }
  /// Whether there is more to tell.
  bool available() const;
  Text label() const;
  /// What the last step said; empty once the player has moved a tile since.
  Text sentence() const;

 private:
  enum class Step : std::uint8_t { whether, which_tiles, warning, moves };

  Device& device_;
  Tabletop& table_;
  std::shared_ptr<char> asking_;
  std::optional<Walkthrough> play_;
  Step step_ = Step::whether;
  int move_ = 0;
  bool can_draw_ = true;
  bool fresh_ = false;
};

}  // namespace rummi::play
