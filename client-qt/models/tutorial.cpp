#include "tutorial.hpp"

#include "game/typed_tiles.hpp"

namespace rummi::client {

Tutorial::Tutorial(Settings& settings, QObject* parent) : QObject(parent), board_(new BoardModel(settings, this)) {
  goOn_.setInterval(std::chrono::seconds(2));
  connect(&goOn_, &QTimer::timeout, this, [this] { skip(1); });
  connect(board_, &BoardModel::changed, this, &Tutorial::changed);
  connect(board_, &BoardModel::hindered, this, &Tutorial::refused);
}

std::vector<Tutorial::Lesson> Tutorial::allLessons() {
  return {
      {tr("A run"),
       tr("You win by getting rid of your tiles, in sets. A run is three or more numbers in a row, in one colour. Drag "
          "the red 4 onto the green table, and drop the 5 and the 6 on it. Then press Done."),
       "", "R4 R5 R6 K11 Y2", 3},
      {tr("A group"),
       tr("A group is three or four tiles of one number, each in a different colour. Lay the three 8s. If dragging is "
          "awkward, click each tile and then click the table."),
       "R4 R5 R6", "K8 B8 Y8 R2 B13", 3},
      {tr("The opening"),
       tr("Your first play of a round must add up to 30 or more, from your own tiles. Here that takes two sets. Press "
          "“Ready sets” to find them, and drag each by the bar beneath it."),
       "K1 K2 K3", "B5 B6 B7 K4 R4 Y4 R12", 6, false},
      {tr("Adding to sets"),
       tr("Once you have opened, the sets on the table belong to everyone. Two of your tiles fit. Drop each anywhere "
          "on its set, and it finds its place."),
       "K3 K4 K5 | R9 B9 Y9", "K6 K9 Y1", 2},
      {tr("Borrowing"),
       tr("You may rearrange the table, as long as every set is valid when you finish. Your two 7s need a third: take "
          "the blue 7 from the end of the run."),
       "B4 B5 B6 B7", "K7 R7 Y12", 2},
      {tr("Splitting a run"), tr("A long run can become two. Drop your yellow 5 on the run, and see it split."),
       "Y3 Y4 Y5 Y6 Y7", "Y5 K10", 1},
      {tr("The joker"),
       tr("A joker stands for any tile. Drop your red 11 on the joker to free it. It must be used in this same turn, "
          "so make a group of it and your two 3s."),
       "R10 J R12", "R11 K3 B3 Y8", 3},
      {tr("Drawing"),
       tr("When you cannot play, or would rather not, you draw a tile and your turn ends. Nothing fits here, so press "
          "“Draw a tile”."),
       "K3 K4 K5 | R9 B9 Y9", "R1 B12 Y6", 0},
  };
}

QString Tutorial::prompt() const {
  if (solved()) return tr("That’s it! Press Done.");
  if (board_->legal()) return tr("Good. %n more tile(s) can go on the table.", nullptr, stillToLay());
  return board_->verdict();
}

bool Tutorial::solved() const { return board_->legal() && stillToLay() <= 0; }

void Tutorial::done() {
  if (!solved()) {
    Q_EMIT refused(board_->legal() ? prompt() : board_->whyNotDone());
    return;
  }
  Q_EMIT passed();
  skip(1);
}

void Tutorial::draw() {
  if (!board_->editable()) return;
  if (allLessons()[lesson_].toLay > 0) {
    Q_EMIT refused(tr("In a match you could draw now. Here, try laying the tiles."));
    return;
  }
  const Lesson now = allLessons()[lesson_];
  board_->setEditable(false);
  board_->settle({{}, true, *game::read_sets(now.table), *game::read_tiles(std::string(now.rack) + " B7")},
                 board_->board().felt().table());
  Q_EMIT passed();
  goOn_.start();
}

void Tutorial::show(int lesson) {
  goOn_.stop();
  finished_ = lesson >= lessons();
  lesson_ = std::clamp(lesson, 0, lessons() - 1);
  const Lesson now = allLessons()[lesson_];
  const game::Position position{{}, now.opened, *game::read_sets(now.table), *game::read_tiles(now.rack)};
  board_->setEditable(true);
  board_->deal(position, game::changed({}, game::change_to({}, position.table)));
}

int Tutorial::stillToLay() const {
  return allLessons()[lesson_].toLay - static_cast<int>(board_->board().laid().size());
}

}  // namespace rummi::client
