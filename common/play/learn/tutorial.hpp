#pragma once

#include "play/table/tabletop.hpp"
#include "play/table/turn_clock.hpp"

namespace rummi::play {

struct TutorialStatus {
  /// From 1.
  int lesson = 0;
  int lessons = 0;
  Text title;
  /// One sentence: the next move, or what the lesson has taught.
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
  explicit Tutorial(Device& device);

  /// The first is 1.
  void begin(int lesson = 1) { show(lesson - 1); }
  /// For when its screen is left.
  void stop();
  void done();
  void draw();
  /// Goes on, or back, without solving.
  void skip(int steps) { show(lesson_ + steps); }

  Tabletop& table() { return table_; }
  const TurnClock& clock() const { return clock_; }
  TutorialStatus status() const;

 private:
  Text sentence() const;
  Text still_to_lay() const;
  void show(int lesson);
  void draw_and_go_on(Milliseconds delay);
  void run_out();

  Device& device_;
  Tabletop table_;
  /// Gives the player time to see the tile that they have drawn.
  Timer go_on_;
  TurnClock clock_;
  Timer deadline_;
  bool penalised_ = false;
  int lesson_ = 0;
  bool finished_ = false;
};

}  // namespace rummi::play
