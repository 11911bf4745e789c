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
  const bool presses = type == QEvent::MouseButtonPress || type == QEvent::TouchBegin;
  const bool goesOn = type == QEvent::MouseButtonRelease || type == QEvent::MouseButtonDblClick ||
                      type == QEvent::TouchUpdate || type == QEvent::TouchEnd;
  if (!presses && !goesOn) return false;
  const auto& pointer = dynamic_cast<const QPointerEvent&>(*event);
  if (presses) {
    const QPointF point = pointer.points().first().position();
    ignoring_ = isStraySecond(point, pointer.timestamp());
    if (ignoring_) return true;
    firstAt_ = point;
    seen_ = controlsNear(point);
  }
  if (!ignoring_) firstTime_ = pointer.timestamp();
  return ignoring_;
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

bool SecondTapGuard::isStraySecond(QPointF point, quint64 time) const {
  if (!firstTime_ || time - *firstTime_ > kLongestPauseMs || QLineF(firstAt_, point).length() > kFarthestApart)
    return false;
  return std::ranges::any_of(controlsNear(point), [&](const Control& now) {
    const auto wasThere = [&](const Control& then) {
      return then.item == now.item && then.meaning == now.meaning && then.box.contains(point);
    };
    return now.box.contains(point) && std::ranges::none_of(seen_, wasThere);
  });
}

}  // namespace rummi::client
