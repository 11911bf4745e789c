#include "controls/tile_images.hpp"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>
#include <numbers>

namespace rummi::client {
namespace {

/// Everything is drawn on a tile of this size, and scaled.
constexpr QSizeF kTile(100, 136);

/// Within a circle of radius 1.
QPainterPath shapeOf(game::Tile tile) {
  QPainterPath path;
  if (tile.is_joker()) {
    QPolygonF star;
    for (int point = 0; point < 10; ++point) {
      const double angle = point * std::numbers::pi / 5;
      star << QPointF(std::sin(angle), -std::cos(angle)) * (point % 2 == 0 ? 1.3 : 0.55);
    }
    path.addPolygon(star);
    return path;
  }
  switch (tile.colour()) {
    case game::Colour::black: path.addRect(-0.85, -0.85, 1.7, 1.7); break;
    case game::Colour::red: path.addEllipse(QPointF(), 0.95, 0.95); break;
    case game::Colour::blue: path.addPolygon(QPolygonF({{0, -1.2}, {1, 0}, {0, 1.2}, {-1, 0}})); break;
    case game::Colour::yellow: path.addPolygon(QPolygonF({{0, -1.05}, {1.15, 0.9}, {-1.15, 0.9}})); break;
  }
  return path;
}

void paintJester(QPainter& painter, const QColor& ink) {
  QPainterPath cap({27, 46});
  cap.quadTo(27, 31, 15, 27);
  cap.quadTo(34, 22, 41, 36);
  cap.quadTo(43, 22, 50, 14);
  cap.quadTo(57, 22, 59, 36);
  cap.quadTo(66, 22, 85, 27);
  cap.quadTo(73, 31, 73, 46);
  painter.fillPath(cap, ink);
  painter.setBrush(ink);
  for (const QPointF bell : {QPointF(14, 28), QPointF(50, 13), QPointF(86, 28)}) painter.drawEllipse(bell, 5, 5);
  for (const QPointF eye : {QPointF(41, 56), QPointF(59, 56)}) painter.drawEllipse(eye, 3.5, 3.5);
  QPainterPath face({29, 46});
  face.cubicTo(24, 94, 76, 94, 71, 46);
  face.moveTo(41, 67);
  face.quadTo(50, 76, 59, 67);
  painter.strokePath(face, QPen(ink, 4.5, Qt::SolidLine, Qt::RoundCap));
}

void paintNumber(QPainter& painter, int number, const QColor& ink, bool large) {
  QFont font = QFont("Inter");
  font.setWeight(large ? QFont::ExtraBold : QFont::Bold);
  font.setPixelSize(large ? 86 : 68);
  font.setLetterSpacing(QFont::PercentageSpacing, 94);
  QPainterPath text;
  text.addText(0, 0, font, QString::number(number));
  const QRectF bounds = text.boundingRect();
  painter.save();
  painter.translate(kTile.width() / 2, large ? 48 : 50);
  painter.scale(std::min(1.0, (large ? 88 : 80) / std::max(1.0, bounds.width())), 1);
  painter.fillPath(text.translated(-bounds.center()), ink);
  painter.restore();
}

}  // namespace

QImage TileImages::requestImage(const QString& id, QSize* size, const QSize& requestedSize) {
  const game::Tile tile = game::Tile::from_face(id.section('/', 0, 0).toInt()).value_or(game::Tile::joker());
  const bool highContrast = id.contains('c');
  const bool large = id.contains('l');
  const double scale = requestedSize.width() > 0 ? requestedSize.width() / kTile.width() : 1;
  QImage image(qRound(kTile.width() * scale), qFloor(kTile.height() * scale), QImage::Format_ARGB32_Premultiplied);
  image.fill(Qt::transparent);
  *size = image.size();

  QPainter painter(&image);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.scale(image.width() / kTile.width(), image.height() / kTile.height());
  painter.setPen(Qt::NoPen);
  painter.setBrush(QColor(highContrast ? "#9a9a9a" : "#cfc29c"));
  painter.drawRoundedRect(QRectF({}, kTile), 13, 13);
  QLinearGradient sheen(0, 0, 0, kTile.height());
  sheen.setStops({{0, highContrast ? Qt::white : QColor("#fffef8")}, {1, ivory(highContrast)}});
  painter.setBrush(sheen);
  painter.drawRoundedRect(QRectF(0, 0, kTile.width(), kTile.height() - 7), 13, 13);

  const QColor colour = ink(tile, highContrast);
  tile.is_joker() ? paintJester(painter, colour) : paintNumber(painter, tile.number(), colour, large);
  const double radius = large || highContrast ? 15 : 12;
  painter.translate(kTile.width() / 2, 104);
  painter.scale(radius, radius);
  painter.fillPath(shapeOf(tile), colour);
  return image;
}

QColor TileImages::ink(game::Tile tile, bool highContrast) {
  constexpr std::array<QRgb, 5> kUsual{0x1f2328, 0xc4161c, 0x1160c0, 0x946400, 0x7635a8};
  constexpr std::array<QRgb, 5> kStrong{0x000000, 0xb00010, 0x0035c4, 0x735400, 0x5c1496};
  return {(highContrast ? kStrong : kUsual)[tile.face() / game::kHighestNumber]};
}

QColor TileImages::ivory(bool highContrast) { return highContrast ? QColor(Qt::white) : QColor("#f8f2df"); }

}  // namespace rummi::client
