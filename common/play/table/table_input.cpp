#include "play/table/table_input.hpp"

#include <algorithm>

#include "play/table/switches.hpp"

namespace rummi::play {
namespace {

using board::Gesture;
using board::MoveResult;

constexpr Milliseconds kRestBeforeHold{600};
constexpr double kZoomStep = 1.3;
/// In the order of board::Direction and board::Order.
constexpr std::array<std::string_view, 4> kArrowKeys{"ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"};
constexpr std::array<std::string_view, 3> kSortKeys{"1", "2", "3"};

}  // namespace

void TableInput::press(board::Point point, Gesture::Keys keys) {
  use_gesture([&](Gesture& gesture) {
    gesture.press(point, keys);
    return MoveResult::done;
  });
  if (is_on(device_, Switch::hold_to_pick)) resting_.start(kRestBeforeHold);
}

void TableInput::hold() {
  use_gesture([](Gesture& gesture) {
    gesture.hold();
    return MoveResult::done;
  });
}

void TableInput::release(board::Point point) {
  resting_.stop();
  use_gesture([&](Gesture& gesture) { return gesture.release(point); });
}

void TableInput::cancel() {
  resting_.stop();
  table_.let_go();
}

bool TableInput::press_key(std::string_view key, bool shift) {
  const auto arrow = std::ranges::find(kArrowKeys, key) - kArrowKeys.begin();
  const auto order = std::ranges::find(kSortKeys, key) - kSortKeys.begin();
  if (arrow < std::ssize(kArrowKeys) || key == " ") {
    use_gesture([&](Gesture& gesture) {
      key == " " ? gesture.pick_at_cursor(shift) : gesture.step(static_cast<board::Direction>(arrow));
      return MoveResult::done;
    });
  } else if (order < std::ssize(kSortKeys)) {
    sort(static_cast<board::Order>(order));
  } else if (key == "Enter") {
    use_gesture(&Gesture::put_at_cursor);
  } else if (key == "n" || key == "N") {
    make_set();
  } else if (key == "t" || key == "T") {
    tidy();
  } else if (key == "Backspace" || key == "Delete") {
    use_gesture(&Gesture::put_back);
  } else if (key == "Escape") {
    cancel();
  } else if (key == "+" || key == "=" || key == "-") {
    zoom_step(key == "-" ? -1 : 1);
  } else {
    return false;
  }
  return true;
}

void TableInput::zoom_at(double factor, board::Point focus) {
  table_.act([&](board::Board& /*board*/, board::Geometry& geometry, Gesture& gesture) {
    geometry.zoom_to(geometry.zoom() * factor, focus);
    if (const auto cursor = gesture.cursor()) geometry.bring_into_view(*cursor);
    return MoveResult::done;
  });
}

void TableInput::zoom_step(int direction) {
  zoom_at(direction > 0 ? kZoomStep : 1 / (kZoomStep + 0.001), table_.geometry().area(board::Area::felt).centre());
}

void TableInput::pan(board::Point shift) {
  table_.act([&](board::Board& /*board*/, board::Geometry& geometry, Gesture& /*gesture*/) {
    geometry.pan_by(shift);
    return MoveResult::done;
  });
}

void TableInput::sort(board::Order order) {
  change_board([&](board::Board& board) { board.sort(order); });
}

void TableInput::sort_next() { sort(table_.status().next_order); }

void TableInput::tidy() { change_board(&board::Board::tidy); }

void TableInput::pick_several(bool on) {
  use_gesture([&](Gesture& gesture) {
    gesture.gather(on);
    return MoveResult::done;
  });
}

void TableInput::undo() { change_board(&board::Board::undo); }

void TableInput::redo() { change_board(&board::Board::redo); }

void TableInput::start_over() { change_board(&board::Board::start_over); }

void TableInput::use_gesture(const std::function<MoveResult(Gesture&)>& action) {
  table_.act([&](board::Board& /*board*/, board::Geometry& /*geometry*/, Gesture& gesture) { return action(gesture); });
}

void TableInput::change_board(const std::function<void(board::Board&)>& change) {
  table_.act([&](board::Board& board, board::Geometry& /*geometry*/, Gesture& gesture) {
    gesture.cancel();
    change(board);
    return MoveResult::done;
  });
}

}  // namespace rummi::play
