#include "board_model.hpp"

namespace rummi::client {
namespace {

using board::Hindrance;

constexpr double kZoomStep = 1.3;

board::Box boxOf(const QRectF& rect) { return {rect.x(), rect.y(), rect.width(), rect.height()}; }

std::optional<board::Direction> directionOf(int key) {
  switch (key) {
    case Qt::Key_Left: return board::Direction::left;
    case Qt::Key_Right: return board::Direction::right;
    case Qt::Key_Up: return board::Direction::up;
    case Qt::Key_Down: return board::Direction::down;
    default: return std::nullopt;
  }
}

}  // namespace

void BoardModel::setAreas(const QRectF& felt, const QRectF& rack) {
  geometry_.set_areas(boxOf(felt), boxOf(rack));
  layScene();
}

void BoardModel::press(double x, double y, bool several, bool toggle) {
  hand_.press({x, y}, {several, toggle});
  holdTimer_.start();
  layScene();
}

void BoardModel::hold() {
  hand_.hold();
  layScene();
}

void BoardModel::moveTo(double x, double y) {
  if (hand_.move_to({x, y}) == Hindrance::not_your_turn) act([] { return Hindrance::not_your_turn; });
  layScene();
}

void BoardModel::release(double x, double y) {
  holdTimer_.stop();
  act([&] { return hand_.release({x, y}); });
}

bool BoardModel::pressKey(int key, int modifiers) {
  if ((modifiers & (Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier)) != 0) return false;
  switch (key) {
    case Qt::Key_Space: hand_.pick_at_cursor((modifiers & Qt::ShiftModifier) != 0); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: act([this] { return hand_.put_at_cursor(); }); break;
    case Qt::Key_N: act([this] { return hand_.put_as_new_set(); }); break;
    case Qt::Key_Backspace:
    case Qt::Key_Delete: act([this] { return hand_.put_back(); }); break;
    case Qt::Key_Escape: hand_.cancel(); break;
    case Qt::Key_1: sort(ByRuns); break;
    case Qt::Key_2: sort(ByGroups); break;
    case Qt::Key_3: sort(ReadySets); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomStep(1); break;
    case Qt::Key_Minus: zoomStep(-1); break;
    default:
      const auto direction = directionOf(key);
      if (!direction) return false;
      hand_.step(*direction);
  }
  layScene();
  return true;
}

void BoardModel::zoomAt(double factor, double x, double y) {
  geometry_.zoom_to(geometry_.zoom() * factor, {x, y});
  if (const auto cursor = hand_.cursor()) geometry_.bring_into_view(*cursor);
  layScene();
}

void BoardModel::pan(double x, double y) {
  geometry_.pan_by({x, y});
  layScene();
}

void BoardModel::zoomStep(int direction) {
  // Sets gather at the top left, so that is what stays in view.
  const board::Box& felt = geometry_.area(board::Area::felt);
  zoomAt(direction > 0 ? kZoomStep : 1 / (kZoomStep + 0.001), felt.x, felt.y);
}

void BoardModel::sort(Order order) {
  changeWhole([&] { board_.sort(static_cast<board::Order>(order)); });
}

void BoardModel::undo() {
  changeWhole([this] { board_.undo(); });
}

void BoardModel::redo() {
  changeWhole([this] { board_.redo(); });
}

void BoardModel::startOver() {
  changeWhole([this] { board_.start_over(); });
}

void BoardModel::changeWhole(const std::function<void()>& change) {
  act([&] {
    hand_.cancel();
    change();
    return Hindrance::none;
  });
}

void BoardModel::act(const std::function<Hindrance()>& action) {
  const board::Felt felt = board_.felt();
  const auto rack = board_.rack().cells();
  const Hindrance hindrance = action();
  refresh();
  if (felt.table() != board_.felt().table()) Q_EMIT drafted();
  if (felt.sets() != board_.felt().sets() || rack != board_.rack().cells()) Q_EMIT moved();
  if (hindrance == Hindrance::not_your_turn)
    Q_EMIT hindered(tr("Wait for your turn. Meanwhile you can arrange your rack."));
  if (hindrance == Hindrance::stays_on_table)
    Q_EMIT hindered(tr("Only tiles that you laid in this turn can go back to your rack."));
}

}  // namespace rummi::client
