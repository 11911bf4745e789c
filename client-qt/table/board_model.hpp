#pragma once

#include "device/view_model.hpp"
#include "play/table/table_input.hpp"

namespace rummi::client {

/// A tabletop for QML: input goes in as points and keys, and each tile and set comes out as a rectangle.
class BoardModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The models that show a table have one each")
  Q_PROPERTY(QRectF band MEMBER band_ NOTIFY bandChanged)
  /// By face.
  Q_PROPERTY(QList<QString> tileNames READ tileNames NOTIFY tileNamesChanged)

 public:
  // In the order of play::Mark, board::Order and play::NextButton.
  enum Mark { Unmarked, Changed, Laid, Drawn, PointedOut };
  Q_ENUM(Mark)
  enum Order { ByRuns, ByGroups, ReadySets };
  Q_ENUM(Order)
  enum NextButton { NoButton, Draw, Done };
  Q_ENUM(NextButton)

  BoardModel(DesktopDevice& device, play::Tabletop& table, QObject* parent);

  RUMMI_ROWS(play::PieceShape, pieces)
  RUMMI_ROWS(play::PlateShape, plates)
  RUMMI_ROWS(play::LedgeShape, ledges)
  RUMMI_SHOWN(QRectF, cursor, scene_.cursor)
  RUMMI_SHOWN(bool, dragging, scene_.dragging)
  RUMMI_SHOWN(double, zoom, scene_.zoom)
  RUMMI_SHOWN(QVariantMap, hand, scene_.hand)
  RUMMI_SHOWN(bool, guided, status_.guided)
  RUMMI_SHOWN(int, nextButton, status_.next_button)
  RUMMI_SHOWN(bool, editable, status_.editable)
  RUMMI_SHOWN(bool, touched, status_.touched)
  RUMMI_SHOWN(bool, legal, status_.legal)
  RUMMI_SHOWN(bool, canUndo, status_.can_undo)
  RUMMI_SHOWN(bool, canRedo, status_.can_redo)
  RUMMI_SHOWN(QString, verdict, status_.verdict)
  RUMMI_SHOWN(int, openingWorth, status_.opening_worth)
  RUMMI_SHOWN(int, openingTarget, status_.opening_target)

  play::Tabletop& table() { return table_; }
  QStringList tileNames() const { return tileNames_; }

  Q_INVOKABLE void setAreas(const QRectF& felt, const QRectF& rack);
  Q_INVOKABLE void setCovered(double height) {
    act([&] { table_.set_covered(height); });
  }
  Q_INVOKABLE void press(double x, double y, bool several, bool toggle) {
    act([&] { input_.press({x, y}, {several, toggle}); });
  }
  Q_INVOKABLE void hold() {
    act([&] { input_.hold(); });
  }
  Q_INVOKABLE void moveTo(double x, double y);
  Q_INVOKABLE void release(double x, double y) {
    act([&] { input_.release({x, y}); });
  }
  Q_INVOKABLE void letGo() {
    act([&] { input_.cancel(); });
  }
  /// Whether the key means anything to the board.
  Q_INVOKABLE bool pressKey(int key, int modifiers);
  Q_INVOKABLE void zoomAt(double factor, double x, double y) {
    act([&] { input_.zoom_at(factor, {x, y}); });
  }
  Q_INVOKABLE void pan(double x, double y) {
    act([&] { input_.pan({x, y}); });
  }
  Q_INVOKABLE void zoomStep(int direction) {
    act([&] { input_.zoom_step(direction); });
  }
  Q_INVOKABLE void sort(rummi::client::BoardModel::Order order) {
    act([&] { input_.sort(static_cast<board::Order>(order)); });
  }
  Q_INVOKABLE void tidy() {
    act([&] { input_.tidy(); });
  }
  Q_INVOKABLE void undo() {
    act([&] { input_.undo(); });
  }
  Q_INVOKABLE void redo() {
    act([&] { input_.redo(); });
  }
  Q_INVOKABLE void startOver() {
    act([&] { input_.start_over(); });
  }

 Q_SIGNALS:
  void bandChanged();
  void tileNamesChanged();

 private:
  void refresh() override;
  void showMotion();
  void nameTiles();

  play::Tabletop& table_;
  play::TableInput input_;
  int revision_ = 0;
  play::Scene scene_;
  play::DraftStatus status_;
  QRectF band_;
  QStringList tileNames_;
};

}  // namespace rummi::client
