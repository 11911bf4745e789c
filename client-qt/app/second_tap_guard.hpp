#pragma once

#include <QPointer>
#include <QPointerEvent>
#include <QQuickItem>
#include <QQuickWindow>
#include <optional>
#include <vector>

namespace rummi::client {

/// A double click or tap is one intention. This keeps its second half from a control that the first one has brought
/// there.
class SecondTapGuard : public QObject {
 public:
  /// The window owns it.
  explicit SecondTapGuard(QQuickWindow& window);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  struct Control {
    QPointer<QQuickItem> item;
    QString meaning;
    QRectF box;
  };

  /// Those near the point that can be pressed.
  std::vector<Control> controlsNear(QPointF point) const;
  bool isStraySecond(QPointF point, quint64 time) const;

  QQuickWindow& window_;
  std::vector<Control> seen_;
  QPointF firstAt_;
  std::optional<quint64> firstTime_;
  bool ignoring_ = false;
};

}  // namespace rummi::client
