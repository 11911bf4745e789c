#include "app/second_tap_guard.hpp"

#include <QLineF>
#include <algorithm>

namespace rummi::client {
namespace {

constexpr quint64 kLongestPauseMs = 400;
constexpr int kFarthestApart = 24;

}  // namespace

SecondTapGuard::SecondTapGuard(QQuickWindow& window) : QObject(&window), window_(window) {
  window.installEventFilter(this);
}

bool SecondTapGuard::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type != QEvent::MouseButtonPress && type != QEvent::MouseButtonRelease && type != QEvent::MouseButtonDblClick)
    return false;
  const auto& mouse = dynamic_cast<const QMouseEvent&>(*event);
  if (type == QEvent::MouseButtonPress) ignoring_ = isStraySecond(mouse);
  if (ignoring_) return true;
  if (type == QEvent::MouseButtonPress) {
    firstAt_ = mouse.scenePosition();
    seen_ = controlsNear(firstAt_);
  }
  firstTime_ = mouse.timestamp();
  return false;
}

std::vector<SecondTapGuard::Control> SecondTapGuard::controlsNear(QPointF point) const {
  const QMarginsF reach(kFarthestApart, kFarthestApart, kFarthestApart, kFarthestApart);
  std::vector<Control> found;
  for (QList<QQuickItem*> open{window_.contentItem()}; !open.isEmpty();) {
    QQuickItem* item = open.takeLast();
    if (!item->isVisible() || !item->isEnabled()) continue;
    open.append(item->childItems());
    if (!item->inherits("QQuickAbstractButton") && !item->inherits("QQuickMouseArea") &&
        !item->inherits("QQuickSlider"))
      continue;
    const QRectF box = item->mapRectToScene(item->boundingRect());
    if (box.marginsAdded(reach).contains(point))
      found.push_back({item,
                       item->property("text").toString() + item->property("description").toString() +
                           item->property("subject").toString(),
                       box});
  }
  return found;
}

bool SecondTapGuard::isStraySecond(const QMouseEvent& press) const {
  const QPointF point = press.scenePosition();
  if (!firstTime_ || press.timestamp() - *firstTime_ > kLongestPauseMs ||
      QLineF(firstAt_, point).length() > kFarthestApart)
    return false;
  return std::ranges::any_of(controlsNear(point), [&](const Control& now) {
    const auto wasThere = [&](const Control& then) {
      return then.item == now.item && then.meaning == now.meaning && then.box.contains(point);
    };
    return now.box.contains(point) && std::ranges::none_of(seen_, wasThere);
  });
}

}  // namespace rummi::client
