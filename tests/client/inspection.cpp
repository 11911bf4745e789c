#include "inspection.hpp"

#include <gtest/gtest.h>

#include <QAccessible>
#include "kit/files.hpp"

namespace rummi::test {
namespace {

constexpr double kSlack = 1.5;

QRectF scene_box(const QQuickItem& item) { return item.mapRectToScene({QPointF(), item.size()}); }

/// The part that the words themselves cover.
QRectF ink_box(const QQuickItem& text) {
  const auto number = [&](const char* name) { return text.property(name).toDouble(); };
  QRectF box(number("leftPadding"), 0, number("contentWidth"), number("contentHeight"));
  const Qt::Alignment alignment(text.property("horizontalAlignment").toInt() |
                                text.property("verticalAlignment").toInt());
  if (alignment.testFlag(Qt::AlignHCenter)) box.moveLeft((text.width() - box.width()) / 2);
  if (alignment.testFlag(Qt::AlignRight)) box.moveRight(text.width());
  if (alignment.testFlag(Qt::AlignVCenter)) box.moveTop((text.height() - box.height()) / 2);
  // A line's box has room above and below its letters.
  const double leading = text.property("font").value<QFont>().pixelSize() * 0.15;
  return text.mapRectToScene(box.adjusted(0, leading, 0, -leading));
}

/// What may be seen of an item, and whether that is all because a list can scroll.
QRectF frame_of(const QQuickItem& item, bool& scrolls) {
  QRectF frame(QPointF(), item.window()->size());
  for (const QQuickItem* above = item.parentItem(); above != nullptr; above = above->parentItem()) {
    if (!above->clip()) continue;
    frame &= scene_box(*above);
    scrolls = true;
  }
  return frame;
}

/// Passing words and banners are meant to lie over other things.
bool floats(const QQuickItem* item) {
  return item != nullptr && (item->property("floating").toBool() || floats(item->parentItem()));
}

bool is_within(const QQuickItem* item, const char* name) {
  return item != nullptr && (item->objectName() == name || is_within(item->parentItem(), name));
}

void inspect_text(const QQuickItem& text, std::vector<std::pair<QRectF, std::string>>& inked) {
  const std::string words = text.property("text").toString().toStdString();
  EXPECT_EQ(text.property("textFormat").toInt(), Qt::PlainText) << words;
  if (words.empty()) return;
  const QRectF ink = ink_box(text);
  EXPECT_TRUE(scene_box(text).adjusted(-kSlack, -kSlack, kSlack, kSlack).contains(ink)) << "overflows: " << words;
  // Only a line of a seat's card may end in an ellipsis: a click on the card shows it whole.
  EXPECT_FALSE(text.property("truncated").toBool() && !is_within(&text, "seat")) << "is shortened: " << words;
  bool scrolls = false;
  const QRectF frame = frame_of(text, scrolls).adjusted(-kSlack, -kSlack, kSlack, kSlack);
  EXPECT_TRUE(ink.left() >= frame.left() && ink.right() <= frame.right() && (scrolls || frame.contains(ink)))
      << "is cut off: " << words;
  if (floats(&text)) return;
  for (const auto& [other, other_words] : inked)
    EXPECT_FALSE(other.intersects(ink & frame)) << words << " overlaps " << other_words;
  inked.emplace_back(ink & frame, words);
}

}  // namespace

void inspect(User& user, const QString& picture) {
  SCOPED_TRACE(picture.toStdString());
  wait_for("the tiles to land", [&] {
    return std::ranges::none_of(user.items("piece"),
                                [](const QQuickItem* piece) { return piece->property("flying").toBool(); });
  });
  const QImage image = user.view().grabWindow();
  if (qEnvironmentVariableIsSet("RUMMI_SHOTS")) {
    EXPECT_TRUE(image.save(qEnvironmentVariable("RUMMI_SHOTS") + "/" + picture + ".png"));
  }

  std::vector<std::pair<QRectF, std::string>> inked;
  for (QQuickItem* item : shown_items(user.sees("dialog") ? &user.item("dialog") : user.view().contentItem())) {
    if (const QQuickItem* layout = item->parentItem();
        layout != nullptr && layout->inherits("QQuickLayout") && item->height() > 0) {
      const QRectF room = scene_box(*layout);
      EXPECT_TRUE(scene_box(*item).top() >= room.top() - kSlack &&
                  scene_box(*item).bottom() <= room.bottom() + (2 * kSlack))
          << item->metaObject()->className()
          << " has strayed from its layout: " << item->property("text").toString().toStdString();
    }
    if (item->inherits("QQuickText")) inspect_text(*item, inked);
    if (!item->inherits("QQuickControl") && !item->inherits("QQuickTextInput") && item->objectName() != "piece")
      continue;
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(item);
    EXPECT_TRUE(accessible != nullptr && accessible->text(QAccessible::Name).size() > 1)
        << item->metaObject()->className() << " has no name";
    bool scrolls = false;
    const QRectF frame = frame_of(*item, scrolls).adjusted(-kSlack, -kSlack, kSlack, kSlack);
    EXPECT_TRUE(scrolls || frame.contains(scene_box(*item)))
        << item->metaObject()->className() << " is outside the window";
  }
}

std::string longest_language() {
  std::map<qsizetype, std::string> by_length;
  for (const auto& file : std::filesystem::directory_iterator(source_file("translations")))
    by_length[QString::fromStdString(read_file(file.path())).size()] = file.path().stem();
  return qEnvironmentVariable("RUMMI_LANGUAGE", by_length.rbegin()->second.c_str()).toStdString();
}

}  // namespace rummi::test
