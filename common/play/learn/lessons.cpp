#include "play/learn/lessons.hpp"

#include "game/notation.hpp"

namespace rummi::play {

game::Position Lesson::position() const {
  return {{}, opened, game::written_sets(table), game::written_sets(rack).front()};
}

Guide Lesson::guide() const {
  Guide guide{.enough = to_lay, .own_sets_only = !opened};
  for (const Move& move : moves)
    guide.moves.push_back(
        {game::written_sets(move.tile).front().front(), game::written_sets(move.set).front(), move.held});
  return guide;
}

std::span<const Lesson> lessons() {
  static const std::vector<Lesson> all{
      {"lesson.run",
       "",
       "R4 R5 R6 K11 Y2",
       {{"lesson.drag", "R4", "R4 R5 R6"}, {"lesson.drop", "R5", "R4 R5 R6"}, {"lesson.finish", "R6", "R4 R5 R6"}},
       "lesson.run_moral",
       3},
      {"lesson.group",
       "R4 R5 R6",
       "K8 B8 Y8 R2 B13",
       {{"lesson.drag", "K8", "K8 B8 Y8"}, {"lesson.tap", "B8", "K8 B8 Y8"}, {"lesson.finish", "Y8", "K8 B8 Y8"}},
       "lesson.group_moral",
       3},
      {"rules.opening",
       "K1 K2 K3",
       "B5 B6 B7 K4 R4 Y4 R12",
       {{"lesson.open", "B5", "B5 B6 B7"},
        {"lesson.drop", "B6", "B5 B6 B7"},
        {"lesson.finish", "B7", "B5 B6 B7"},
        {"lesson.open_more", "K4", "K4 R4 Y4"},
        {"lesson.drop", "R4", "K4 R4 Y4"},
        {"lesson.finish", "Y4", "K4 R4 Y4"}},
       "lesson.opening_moral",
       6,
       false},
      {"lesson.adding",
       "K3 K4 K5 | R9 B9 Y9",
       "K6 K9 Y1",
       {{"lesson.onto_run", "K6", "K3 K4 K5 K6"}, {"lesson.onto_group", "K9", "R9 B9 Y9 K9"}},
       "lesson.adding_moral",
       2},
      {"lesson.borrowing",
       "B4 B5 B6 B7",
       "K7 R7 Y12",
       {{"lesson.drag", "K7", "K7 R7 B7"}, {"lesson.drop", "R7", "K7 R7 B7"}, {"lesson.borrow", "B7", "K7 R7 B7"}},
       "lesson.borrowing_moral",
       2},
      {"lesson.splitting",
       "Y3 Y4 Y5 Y6 Y7",
       "Y5 K10",
       {{"lesson.onto_run", "Y5", "Y3 Y4 Y5 Y5 Y6 Y7"}},
       "lesson.splitting_moral",
       1},
      {"lesson.joker",
       "R10 J R12",
       "R11 K3 B3 Y8",
       {{"lesson.free", "R11", "R10 R11 J R12"},
        {"lesson.drag", "K3", "K3 B3"},
        {"lesson.drop", "B3", "K3 B3"},
        {"lesson.use_joker", "J", "K3 B3 J"}},
       "lesson.joker_moral",
       3},
      {"lesson.holding",
       "B3 B4 B5 B6 B7 B8 B9",
       "K6 R6 Y1",
       {{"lesson.hold", "B7", "B7 B8 B9", true},
        {"lesson.drag", "K6", "K6 R6"},
        {"lesson.drop", "R6", "K6 R6"},
        {"lesson.borrow", "B6", "K6 R6 B6"}},
       "lesson.holding_moral",
       2},
      {"lesson.drawing", "K3 K4 K5 | R9 B9 Y9", "R1 B12 Y6", {}, "lesson.drawing_moral", 0},
      {"rules.clock",
       "K3 K4 K5 | R9 B9 Y9",
       "K6 B12 Y2",
       {{"lesson.in_time", "K6", "K3 K4 K5 K6"}},
       "lesson.clock_moral",
       1,
       true,
       30}};
  return all;
}

}  // namespace rummi::play
