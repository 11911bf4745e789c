// A walk that double-clicks every button that it can reach, the least tried first.

#include <gtest/gtest.h>

#include <QElapsedTimer>
#include <QSignalSpy>
#include <QTest>
#include <list>

#include "screen/user.hpp"

namespace rummi::test {

class DoubleClicks : public testing::Test {
 protected:
  DoubleClicks() {
    qputenv("HOME", ana_.folder().path().c_str());
    qputenv("XDG_CONFIG_HOME", ana_.folder().path().c_str());
  }

  static QPoint middle_of(const QQuickItem& item) { return item.mapToScene(item.boundingRect().center()).toPoint(); }

  /// With its place, since many screens have a Back or a Close.
  std::string name_of(const QQuickItem* button) {
    const QPoint place = middle_of(*button);
    return QString("%1 '%2' at %3,%4 of page %5")
        .arg(button->objectName(), button->property("text").toString())
        .arg(place.x())
        .arg(place.y())
        .arg(ana_.app().page())
        .toStdString();
  }

  QList<QQuickItem*> buttons() {
    QList<QQuickItem*> found = shown_items(ana_.sees("dialog") ? &ana_.item("dialog") : ana_.view().contentItem());
    found.removeIf([&](const QQuickItem* each) {
      // One opens the system's own dialog, one a port on the network, and the others are many and alike.
      const bool spared = QStringList{"openRecord", "hostHere", "picture", "colour"}.contains(each->objectName());
      return !each->inherits("QQuickAbstractButton") || !each->isEnabled() || spared ||
             ana_.app().settings()->languageNames().contains(each->property("text").toString()) ||
             !QRect({}, ana_.view().size()).contains(middle_of(*each));
    });
    return found;
  }

  User ana_;
};

TEST_F(DoubleClicks, NeverPressASecondButton) {
  std::map<std::string, int> tried;
  for (int step = 0; step < 250; ++step) {
    wait_for("a button", [&] { return !buttons().isEmpty(); });
    const QPointer<QQuickItem> button = std::ranges::min(buttons(), {}, [&](const QQuickItem* each) {
      const bool leads_away = QStringList{"back", "close", "leave"}.contains(each->objectName());
      return (2 * tried[name_of(each)]) + (leads_away ? 1 : 0);
    });
    const std::string name = name_of(button);
    ++tried[name];
    const QList<QQuickItem*> before = buttons();
    std::list<QSignalSpy> arrivals;
    ana_.double_click(middle_of(*button), [&] {
      QTest::qWait(60);
      for (const QQuickItem* each : buttons()) {
        if (!before.contains(each)) arrivals.emplace_back(each, SIGNAL(pressed()));
      }
      return true;
    });
    for (const QSignalSpy& arrival : arrivals) EXPECT_TRUE(arrival.isEmpty()) << name;
  }
  EXPECT_GT(tried.size(), 100);
}

TEST_F(DoubleClicks, AreKnownFromAFingerToo) {
  QPointingDevice* screen = QTest::createTouchDevice();
  const auto tap = [&](QPoint point) {
    QTest::touchEvent(&ana_.view(), screen).press(0, point);
    QTest::touchEvent(&ana_.view(), screen).release(0, point);
  };
  // Touches carry the real time, so a try that a busy machine has stretched is made again.
  QPoint point;
  for (bool quick = false; !quick;) {
    ana_.reopen();
    ana_.click("playComputer");
    // The sixth player gets the very chair that adds them.
    for (int seat = 2; seat < 5; ++seat) {
      ana_.click("addComputer");
      ana_.item("seat", seat);
    }

    QTest::qWait(450);
    point = middle_of(ana_.item("addComputer"));
    QElapsedTimer taken;
    taken.start();
    tap(point);
    ana_.item("seat", 5);
    tap(point);
    quick = taken.elapsed() < 400;
  }
  QTest::qWait(450);
  EXPECT_FALSE(ana_.sees("dialog"));
  tap(point);
  ana_.item("dialog");
}

}  // namespace rummi::test
