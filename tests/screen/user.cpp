#include "screen/user.hpp"

#include <QClipboard>
#include <QTest>

#include <QGuiApplication>
#include "kit/notation.hpp"

namespace rummi::test {
namespace {

constexpr int kMostLayoutPasses = 20;

QList<QRectF> boxes(const QList<QQuickItem*>& items) {
  QList<QRectF> all;
  for (const QQuickItem* each : items) all.append({each->position(), each->size()});
  return all;
}

}  // namespace

QList<QQuickItem*> shown_items(QQuickItem* root) {
  QList<QQuickItem*> all{root};
  for (qsizetype i = 0; i < all.size(); ++i) {
    for (QQuickItem* child : all[i]->childItems()) {
      if (child->isVisible() && child->opacity() > 0) all.append(child);
    }
  }
  return all;
}

User::User(const QString& name, client::Timeouts timeouts) : timeouts_(timeouts) {
  reopen();
  app_->settings()->rename(name);
  if (!name.isEmpty()) app_->device()->remember("has_played", "true");
}

void User::reopen() {
  close();
  app_ = std::make_unique<client::App>(QString::fromStdString(folder_.path()),
                                       QString::fromStdString(program_file("rummi-server")), timeouts_);
  window_ = std::make_unique<client::Window>(*app_);
  wait_for("the window", [&] { return view().isExposed(); });
}

void User::close() {
  window_.reset();
  app_.reset();
}

void User::resize(int width, int height) {
  view().resize(width, height);
  wait_for("the new size", [&] { return view().contentItem()->size() == QSizeF(width, height); });
}

client::BoardModel& User::board() {
  if (app_->page() == client::App::ReplayPage) return *app_->replay()->board;
  return app_->page() == client::App::TutorialPage ? *app_->tutorial()->board : *app_->room()->turn->board;
}

void User::deal(const game::Position& position, const game::Table& table) {
  app_->device()->act([&] { board().table().deal(position, table); });
}

std::string User::table() { return game::to_text(sets_of(board().table().board().felt().table())); }

QList<QQuickItem*> User::items(const QString& name) {
  settle();
  const QList<QQuickItem*> all = shown_items(view().contentItem());
  const auto sheet = std::ranges::find(all, "dialog", &QQuickItem::objectName);
  QList<QQuickItem*> found = sheet == all.end() ? all : shown_items(*sheet);
  found.removeIf([&](const QQuickItem* candidate) { return candidate->objectName() != name; });
  std::ranges::stable_sort(
      found, {}, [](const QQuickItem* each) { return std::pair(each->mapToScene({}).y(), each->mapToScene({}).x()); });
  return found;
}

QQuickItem& User::item(const QString& name, int index) {
  wait_for(qPrintable(name), [&] { return items(name).size() > index; });
  return *items(name)[index];
}

void User::click(const QString& name, int index) {
  wait_for(qPrintable(name + " to be enabled"), [&] { return item(name, index).isEnabled(); });
  const QQuickItem& target = item(name, index);
  click(target.mapToScene({target.width() / 2, target.height() / 2}).toPoint());
}

void User::choose(const QString& label) {
  const QQuickItem* button = nullptr;
  wait_for(qPrintable(label), [&] {
    for (const QQuickItem* each : shown_items(sees("dialog") ? &item("dialog") : view().contentItem())) {
      if (each->inherits("QQuickAbstractButton") && each->property("text") == label) button = each;
    }
    return button != nullptr;
  });
  click(button->mapToScene({button->width() / 2, button->height() / 2}).toPoint());
}

void User::click(QPoint point, Qt::KeyboardModifiers keys) {
  press(point, keys);
  release(point);
}

void User::double_click(const QString& name, const std::function<bool()>& between, int index) {
  const QQuickItem& target = item(name, index);
  double_click(target.mapToScene({target.width() / 2, target.height() / 2}).toPoint(), between);
}

void User::double_click(QPoint point, const std::function<bool()>& between) {
  click(point);
  // QTest lets a double click's time pass after each release.
  const int first = QTest::lastMouseTimestamp;
  wait_for("the first click's effect", between);
  settle();
  QTest::lastMouseTimestamp = first - QTest::mouseDoubleClickInterval + 150;
  QTest::mouseClick(&view(), Qt::LeftButton, {}, point);
  settle();
}

void User::press(QPoint point, Qt::KeyboardModifiers keys) {
  settle();
  QTest::mousePress(&view(), Qt::LeftButton, keys, point);
}

void User::move(QPoint point) { QTest::mouseMove(&view(), point); }

void User::release(QPoint point) { QTest::mouseRelease(&view(), Qt::LeftButton, {}, point); }

void User::drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys) {
  press(from, keys);
  move(from + QPoint(0, -20));
  move(to);
  release(to);
}

void User::drag_set(QPoint tile, QPoint to) { drag(grip(tile), grip(tile) + to - tile); }

void User::key(Qt::Key key, Qt::KeyboardModifiers keys) {
  if (!view().isActive()) view().requestActivate();
  wait_for("the focus", [&] { return view().isActive(); });
  QTest::keyClick(&view(), key, keys);
}

void User::type(const QString& field, const QString& text) {
  click(field);
  key(Qt::Key_A, Qt::ControlModifier);
  key(Qt::Key_Delete);
  for (const QChar letter : text) QTest::sendKeyEvent(QTest::Click, &view(), Qt::Key_unknown, QString(letter), {});
}

void User::paste(const QString& field, const QString& text) {
  QGuiApplication::clipboard()->setText(text);
  type(field, "");
  key(Qt::Key_V, Qt::ControlModifier);
}

QPoint User::centre(board::PieceId piece) {
  settle();
  return on_screen(board().table().geometry().tile_box(board().table().board().place_of(piece).value()).centre());
}

QPoint User::held(const char* face) {
  board::Pieces pieces = board().table().board().rack().pieces();
  return centre(take_as(pieces, tiles(face)).at(0).id);
}

QPoint User::lying(const char* face) {
  board::Pieces pieces = board().table().board().felt().pieces();
  return centre(take_as(pieces, tiles(face)).at(0).id);
}

QPoint User::grip(QPoint tile) {
  const QPointF point = item("board").mapFromScene(tile);
  const board::Box box =
      board().table().geometry().tile_box(board().table().geometry().spot_at({point.x(), point.y()}).value().place);
  return on_screen({box.centre().x, box.y + box.height + 4});
}

std::optional<board::Cell> User::free_cell(int size) {
  const board::Felt& felt = board().table().board().felt();
  for (int position = felt.grid().cells() - 1; position >= 0; --position) {
    const board::Cell cell = felt.grid().cell(position);
    bool clear = felt.grid().holds(cell + (size - 1));
    for (int offset = -1; offset <= size; ++offset) clear = clear && felt.set_at(cell + offset) == nullptr;
    if (clear) return cell;
  }
  return std::nullopt;
}

QPoint User::free_felt(int size) {
  return on_screen(board().table().geometry().tile_box({board::Area::felt, free_cell(size).value()}).centre());
}

void User::host_on(const Server& server) {
  click("host");
  paste("address", QString::fromStdString(server.link().link()));
  click("hostThere");
  item("seat");
}

QString User::copy_invite() {
  for (const char* button : {"invite", "copyInvite", "close"}) click(button);
  return QGuiApplication::clipboard()->text();
}

void User::join(const Server& server, const std::string& code, bool watch) {
  click("join");
  type("invite", QString::fromStdString(code).toLower().insert(3, '-'));
  paste("address", QString::fromStdString(play::Invite{server.link().server, "", server.link().key}.link()));
  click(watch ? "watch" : "takeSeat");
}

void User::wait_for_turn() {
  wait_for("the turn", [&] { return board().editable() && !app_->room()->turn->planning(); });
}

std::string User::notice() {
  wait_for("a notice", [&] { return !app_->notice()->text().isEmpty(); });
  std::string message = text("message");
  click("close");
  return message;
}

QPoint User::on_screen(board::Point point) { return item("board").mapToScene({point.x, point.y}).toPoint(); }

void User::settle() {
  QCoreApplication::processEvents();
  // Layouts are otherwise put in order only when a frame is drawn. Like a frame, this goes on until nothing moves:
  // wrapped text takes several passes, and Qt reports a loop where one change after another is left half laid out.
  for (int pass = 0; pass < kMostLayoutPasses; ++pass) {
    const QList<QQuickItem*> shown = shown_items(view().contentItem());
    const QList<QRectF> before = boxes(shown);
    for (QQuickItem* each : shown) each->ensurePolished();
    if (boxes(shown_items(view().contentItem())) == before) return;
  }
  throw std::runtime_error("the window's layout never settles");
}

}  // namespace rummi::test
