#include <gtest/gtest.h>

#include <QQmlExpression>
#include <cmath>

#include "controls/tile_images.hpp"
#include "inspection.hpp"
#include "kit/notation.hpp"
#include "screen/full_table.hpp"

namespace rummi::test {
namespace {

constexpr double kWcagAA = 4.5;

double luminance(const QColor& colour) {
  const auto linear = [](double part) {
    return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
  };
  return (0.2126 * linear(colour.redF())) + (0.7152 * linear(colour.greenF())) + (0.0722 * linear(colour.blueF()));
}

double contrast(const QColor& one, const QColor& other) {
  const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

}  // namespace

TEST(Seeing, TextMeetsWcagAAOnEverySurface) {
  User ana;
  const auto* theme = QQmlExpression(qmlContext(&ana.view()), &ana.view(), "Theme").evaluate().value<QObject*>();
  const auto seats = theme->property("seats").value<QVariantList>();
  ASSERT_EQ(seats.size(), game::kMostSeats);
  const auto colour = [&](const char* name) { return theme->property(name).value<QColor>(); };
  for (const bool high : {false, true}) {
    ana.app().settings()->setHighContrast(high);
    for (const char* words : {"text", "quiet", "gold", "alarm", "good", "fresh"}) {
      EXPECT_GE(contrast(colour(words), colour("ink")), kWcagAA) << words;
      for (const char* surface : {"night", "panel", "raised", "hovered", "felt", "feltEdge"}) {
        EXPECT_GE(contrast(colour(words), colour(surface)), kWcagAA) << words << " on " << surface;
      }
    }
    for (const QVariant& seat : seats) EXPECT_GE(contrast(seat.value<QColor>(), colour("ink")), kWcagAA);
    for (const game::Tile tile : tiles("K1 R1 B1 Y1 J")) {
      EXPECT_GE(contrast(client::TileImages::ink(tile, high), client::TileImages::ivory(high)), high ? 7 : kWcagAA);
    }
  }
}

TEST(Seeing, EachColourHasItsOwnShape) {
  QList<QImage> shapes;
  for (const game::Tile tile : tiles("K1 R1 B1 Y1 J")) {
    QSize size;
    const QImage image = client::TileImages().requestImage(QString::number(tile.face()), &size, {100, 136});
    const QImage shape = image.copy(30, 86, 40, 36).createMaskFromColor(client::TileImages::ink(tile, false).rgb());
    EXPECT_FALSE(shapes.contains(shape));
    shapes.append(shape);
  }
}

TEST(Seeing, EveryControlShowsItsFocusAndTabComesRound) {
  User ana;
  const auto tab_round = [&](int at_least) {
    QList<QQuickItem*> visited;
    for (ana.key(Qt::Key_Tab); !visited.contains(ana.view().activeFocusItem()); ana.key(Qt::Key_Tab)) {
      visited.append(ana.view().activeFocusItem());
      EXPECT_EQ(ana.items("focusRing").size(), 1) << visited.last()->metaObject()->className();
    }
    EXPECT_GE(visited.size(), at_least);
  };
  tab_round(9);
  ana.click("settings");
  tab_round(9);
  ana.click("close");
  ana.click("playComputer");
  ana.item("seatName", 1);
  tab_round(40);
  ana.click("start");
  ana.wait_for_turn();
  tab_round(10);
}

TEST(Seeing, AHundredAndSixtyTilesAndAFullRackFitAt1280By720) {
  User ana;
  ana.click("playComputer");
  ana.click("start");
  ana.wait_for_turn();
  ana.click("draw");
  wait_for("the start to be over", [&] { return !ana.sees("startStory") && ana.board().editable(); });
  ana.resize(1280, 720);
  for (const bool large : {false, true}) {
    ana.app().settings()->setLargeTiles(large);
    ana.app().settings()->setHighContrast(large);
    const game::Tiles box = game::all_tiles(4);
    ana.deal({{}, true, sets_of(full_table()), {box.begin(), box.begin() + 104}}, full_table());
    inspect(ana, large ? "full-table-large" : "full-table");
    const QList<QQuickItem*> pieces = ana.items("piece");
    ASSERT_EQ(pieces.size(), 264);
    for (const QQuickItem* piece : pieces) {
      const QRectF area = ana.item("board").property(piece->property("onRack").toBool() ? "rack" : "felt").toRectF();
      EXPECT_TRUE(area.contains(piece->property("box").toRectF()));
      EXPECT_GE(piece->width(), 23);
    }
  }
}

TEST(Seeing, LargeTilesAreLargerAndReducedMotionHasNoFlight) {
  User ana;
  ana.click("tutorial");
  const auto flying = [&] {
    return std::ranges::any_of(ana.items("piece"),
                               [](const QQuickItem* piece) { return piece->property("flying").toBool(); });
  };
  ana.drag(ana.held("R4"), ana.free_felt());
  const auto width_on_felt = [&] { return ana.item("piece").width(); };
  wait_for("the tile to land", [&] { return !flying(); });
  const double usual = width_on_felt();
  ana.click("undo");
  EXPECT_TRUE(ana.board().table().board().felt().sets().empty());

  wait_for("the tile to land", [&] { return !flying(); });
  ana.app().settings()->setLargeTiles(true);
  ana.app().settings()->setReducedMotion(true);
  ana.click("redo");
  ana.app().settings()->setLargeTiles(false);
  ana.app().settings()->setLargeTiles(true);
  EXPECT_FALSE(flying());
  EXPECT_GT(width_on_felt(), usual * 1.15);
}

}  // namespace rummi::test
