#pragma once

#include <QColor>
#include <QQuickImageProvider>

#include "game/tile.hpp"

namespace rummi::client {

/// Paints tiles at whatever size the screen needs: "image://tile/<face>/<flags>", with the flags "c" for high contrast
/// and "l" for large numerals. Each colour has its own shape, for those who cannot tell the colours apart.
class TileImages : public QQuickImageProvider {
 public:
  TileImages() : QQuickImageProvider(QQuickImageProvider::Image) {}

  QImage requestImage(const QString& id, QSize* size, const QSize& requestedSize) override;

  static QColor ink(game::Tile tile, bool highContrast);
  /// The darkest that the face gets under the ink.
  static QColor ivory(bool highContrast);
};

}  // namespace rummi::client
