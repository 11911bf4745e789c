#pragma once

// What the tutorial teaches.

#include <span>

#include "game/judge.hpp"
#include "play/table/guide.hpp"

namespace rummi::play {

struct Lesson {
  /// Tiles are in the notation of docs/rules.md.
  struct Move {
    const char* sentence;
    const char* tile;
    const char* set;
    bool held = false;
  };

  const char* title;
  const char* table;
  const char* rack;
  /// With none, the lesson is to draw.
  std::vector<Move> moves;
  /// What it has taught.
  const char* moral;
  /// How many tiles must be laid.
  int to_lay;
  bool opened = true;
  /// With none there is no clock.
  int seconds = 0;

  game::Position position() const;
  Guide guide() const;
};

std::span<const Lesson> lessons();

}  // namespace rummi::play
