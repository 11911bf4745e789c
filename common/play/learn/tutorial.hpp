#pragma once

#include "play/table/tabletop.hpp"

namespace rummi::play {

struct TutorialStatus {
  /// From 1.
  int lesson = 0;
  int lessons = 0;
  Text title;
  Text text;
  Text prompt;
  /// The draft does what the lesson asks.
  bool solved = false;
  bool finished = false;
  RUMMI_FIELDS(lesson, lessons, title, text, prompt, solved, finished)
};

/// Short lessons on a real tabletop, against the real judge, with no server.
class Tutorial {
 public:
  explicit Tutorial(Device& device) : device_(device), table_(device), go_on_(device, [this] { skip(1); }) {}

  void begin() { show(0); }
  void done();
  void draw();
  /// Goes on, or back, without solving.
  void skip(int steps) { show(lesson_ + steps); }

  Tabletop& table() { return table_; }
  TutorialStatus status() const;

 private:
  void show(int lesson);

  Device& device_;
  Tabletop table_;
  /// Gives the player time to see the tile that they have drawn.
  Timer go_on_;
  int lesson_ = 0;
  bool finished_ = false;
};

}  // namespace rummi::play
