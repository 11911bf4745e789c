#pragma once

#include <QQuickItem>

#include "app/window.hpp"
#include "kit/process.hpp"
#include "screen/display.hpp"

namespace rummi::test {

/// Every item under `root` that is on show.
QList<QQuickItem*> shown_items(QQuickItem* root);

/// Someone at a real window, who acts only through input events.
class User {
 public:
  /// With an empty name, it is their first time.
  explicit User(const QString& name = "Ana", client::Timeouts timeouts = {});

  /// Closes the app and opens it again on the same data folder.
  void reopen();
  void close();
  void resize(int width, int height);

  client::App& app() { return *app_; }
  client::Window& window() { return *window_; }
  QQuickWindow& view() { return window_->view(); }
  const TemporaryFolder& folder() const { return folder_; }
  const play::RoomView& room() { return app_->room()->view(); }
  client::BoardModel& board();
  /// Puts a position on the board, with no server.
  void deal(const game::Position& position, const game::Table& table);
  /// The felt's sets, in the order of their ids.
  std::string table();

  /// Those with this object name, in reading order, that are on show and not under a sheet.
  QList<QQuickItem*> items(const QString& name);
  /// Waits for it.
  QQuickItem& item(const QString& name, int index = 0);
  std::string text(const QString& name, int index = 0) {
    return item(name, index).property("text").toString().toStdString();
  }
  bool sees(const QString& name) { return !items(name).isEmpty(); }

  void click(const QString& name, int index = 0);
  /// The button that says this.
  void choose(const QString& label);
  void click(QPoint point, Qt::KeyboardModifiers keys = {});
  /// Two clicks, 150 ms apart by their own times, with `between` awaited after the first.
  void double_click(const QString& name, const std::function<bool()>& between, int index = 0);
  void double_click(QPoint point, const std::function<bool()>& between);
  void press(QPoint point, Qt::KeyboardModifiers keys = {});
  void move(QPoint point);
  void release(QPoint point);
  void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {});
  /// By the bar below the tile, so that the tile comes to `to`.
  void drag_set(QPoint tile, QPoint to);
  void key(Qt::Key key, Qt::KeyboardModifiers keys = {});
  /// Replaces what the field holds.
  void type(const QString& field, const QString& text);
  void paste(const QString& field, const QString& text);

  QPoint centre(board::PieceId piece);
  /// Of the first piece with this face, on the rack or on the felt.
  QPoint held(const char* face);
  QPoint lying(const char* face);
  /// The bar below the tile at this point.
  QPoint grip(QPoint tile);
  /// Where a set of `size` can lie and touch no other.
  std::optional<board::Cell> free_cell(int size);
  QPoint free_felt(int size = 3);

  void host_on(const Server& server);
  /// Of the lobby or the club that is on show. It gives what is then on the clipboard.
  QString copy_invite();
  void join(const Server& server, const std::string& code, bool watch = false);
  void wait_for_turn();
  /// Waits for something to go wrong, reads what, and closes it.
  std::string notice();

 private:
  QPoint on_screen(board::Point point);
  void settle();

  TemporaryFolder folder_;
  client::Timeouts timeouts_;
  std::unique_ptr<client::App> app_;
  std::unique_ptr<client::Window> window_;
};

}  // namespace rummi::test
