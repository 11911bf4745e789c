#pragma once

#include <QRectF>
#include <QTimer>

#include "board/hand.hpp"
#include "game/judge.hpp"
#include "row_model.hpp"
#include "settings.hpp"
#include "wording.hpp"

namespace rummi::client {

/// The board for QML: input goes in as points and keys, and each tile and set comes out as a rectangle. It judges the
/// draft as it changes. A room, a replay and the tutorial each have one.
///
/// board_model.cpp has what it is told to show, board_input.cpp the input, and board_scene.cpp the rectangles.
class BoardModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The models that show a table have one each")
  Q_PROPERTY(rummi::client::RowModel* pieces MEMBER pieces_ CONSTANT)
  /// What lies under each set of the felt, and each ready set of the rack.
  Q_PROPERTY(rummi::client::RowModel* plates MEMBER plates_ CONSTANT)
  /// The ledges on which the rack's rows stand.
  Q_PROPERTY(rummi::client::RowModel* ledges MEMBER ledges_ CONSTANT)
  Q_PROPERTY(QRectF band MEMBER band_ NOTIFY sceneChanged)
  Q_PROPERTY(QRectF cursor MEMBER cursor_ NOTIFY sceneChanged)
  Q_PROPERTY(bool dragging READ dragging NOTIFY sceneChanged)
  Q_PROPERTY(double zoom READ zoom NOTIFY sceneChanged)
  Q_PROPERTY(bool editable READ editable NOTIFY changed)
  Q_PROPERTY(bool touched READ touched NOTIFY changed)
  Q_PROPERTY(bool legal READ legal NOTIFY changed)
  Q_PROPERTY(bool canUndo READ canUndo NOTIFY changed)
  Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
  /// What is wrong with the player's draft, or that it is ready; empty while there is none.
  Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
  /// Both 0 unless the player is making their opening.
  Q_PROPERTY(int openingWorth MEMBER openingWorth_ NOTIFY changed)
  Q_PROPERTY(int openingTarget READ openingTarget NOTIFY changed)

 public:
  enum Mark { Unmarked, Changed, Laid, Drawn, PointedOut };
  Q_ENUM(Mark)
  enum Order { ByRuns, ByGroups, ReadySets };
  Q_ENUM(Order)

  BoardModel(Settings& settings, QObject* parent);

  /// A new deal. The rack is sorted, unless there is an arrangement for it.
  void deal(const game::Position& position, const game::Table& table, const QString& arrangement = {});
  /// A turn has ended. Tiles that are new on the rack are marked as drawn.
  void settle(const game::Position& position, const game::Table& table);
  /// Someone's draft. `own` is whether its new tiles come from this rack.
  void showDraft(const game::Table& draft, bool own);
  /// A turn of a past round, with what it changed and drew marked.
  void showTurn(const game::Position& before, const game::Table& tableBefore, const game::Position& after,
                const game::Table& tableAfter);
  /// Marks these tiles in that set, or with none on the rack, until the turn ends.
  void pointOut(const game::Tiles& tiles, std::optional<game::SetId> set);
  /// From now on, only what differs from the present table is marked as changed.
  void forgetChanges();
  void setEditable(bool editable);
  void refresh();

  const board::Board& board() const { return board_; }
  const board::Geometry& geometry() const { return geometry_; }
  const board::Hand& hand() const { return hand_; }
  game::TableChange draft() const { return game::change_between(table_, board_.felt().table()); }

  bool dragging() const { return hand_.dragging(); }
  double zoom() const { return geometry_.zoom(); }
  bool editable() const { return board_.editable(); }
  bool touched() const { return board_.touched(); }
  bool legal() const { return !refusal_; }
  bool canUndo() const { return board_.can_undo(); }
  bool canRedo() const { return board_.can_redo(); }
  QString verdict() const;
  /// For a player who presses Done too soon.
  QString whyNotDone() const;
  int openingTarget() const { return editable() && !position_.opened ? position_.rules.opening_points : 0; }

  Q_INVOKABLE void setAreas(const QRectF& felt, const QRectF& rack);
  Q_INVOKABLE void press(double x, double y, bool several, bool toggle);
  Q_INVOKABLE void hold();
  Q_INVOKABLE void moveTo(double x, double y);
  Q_INVOKABLE void release(double x, double y);
  /// Whatever is being carried flies home.
  Q_INVOKABLE void letGo();
  /// Whether the key means anything to the board.
  Q_INVOKABLE bool pressKey(int key, int modifiers);
  Q_INVOKABLE void zoomAt(double factor, double x, double y);
  Q_INVOKABLE void pan(double x, double y);
  Q_INVOKABLE void zoomStep(int direction);
  Q_INVOKABLE void sort(rummi::client::BoardModel::Order order);
  Q_INVOKABLE void undo();
  Q_INVOKABLE void redo();
  Q_INVOKABLE void startOver();

 Q_SIGNALS:
  void changed();
  void sceneChanged();
  /// The player has changed the draft.
  void drafted();
  /// The player has moved tiles, on the felt or on the rack.
  void moved();
  void hindered(const QString& reason);

 private:
  /// Runs what the player has asked for, and tells of whatever comes of it.
  void act(const std::function<board::Hindrance()>& action);
  void changeWhole(const std::function<void()>& change);
  void markChanges();
  void layScene();
  void layPieces();
  void layPlates();
  Mark markOf(board::PieceId piece) const;

  board::Board board_;
  board::Geometry geometry_{board_};
  board::Hand hand_{board_, geometry_};
  QTimer holdTimer_;

  game::Position position_;
  game::Table table_;
  game::Table lastSeen_;
  std::optional<game::Refusal> refusal_;
  int openingWorth_ = 0;
  board::Pieces laid_;
  board::Pieces drawn_;
  board::Pieces changed_;
  board::Pieces pointedOut_;
  std::vector<board::Pieces> readySets_;
  std::array<QString, game::kFaces> tileNames_;

  RowModel* pieces_;
  RowModel* plates_;
  RowModel* ledges_;
  QRectF band_;
  QRectF cursor_;
};

}  // namespace rummi::client
