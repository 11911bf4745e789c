#include "device/desktop_notifications.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingCallWatcher>
#include <QDBusPendingReply>

namespace rummi::client {
namespace {

constexpr const char* kNotifications = "org.freedesktop.Notifications";
constexpr const char* kNotificationsPath = "/org/freedesktop/Notifications";

}  // namespace

void DesktopNotifications::show(const QString& subject, const QString& title, const QString& body,
                                std::function<void()> onClicked) {
  QDBusConnection bus = QDBusConnection::sessionBus();
  if (shown_.empty())
    bus.connect(kNotifications, kNotificationsPath, kNotifications, "ActionInvoked", this, SLOT(clicked(uint)));
  shown_[subject].onClicked = std::move(onClicked);

  QDBusMessage call = QDBusMessage::createMethodCall(kNotifications, kNotificationsPath, kNotifications, "Notify");
  // The body is markup, and the title is not.
  call << QString("Rummi") << shown_[subject].id << QString("rummi") << title << body.toHtmlEscaped()
       << QStringList{"default", "Rummi"} << QVariantMap{{"desktop-entry", "rummi"}} << -1;
  connect(new QDBusPendingCallWatcher(bus.asyncCall(call), this), &QDBusPendingCallWatcher::finished, this,
          [this, subject](QDBusPendingCallWatcher* answer) {
            if (const QDBusPendingReply<uint> id = *answer; id.isValid()) shown_[subject].id = id.value();
            answer->deleteLater();
          });
}

void DesktopNotifications::setCount(int count) {
  if (std::exchange(count_, count) == count) return;
  QDBusMessage update = QDBusMessage::createSignal("/rummi", "com.canonical.Unity.LauncherEntry", "Update");
  update << QString("application://rummi.desktop")
         << QVariantMap{{"count", qint64{count}}, {"count-visible", count > 0}};
  QDBusConnection::sessionBus().send(update);
}

void DesktopNotifications::clicked(uint id) {
  for (const auto& [subject, shown] : shown_) {
    if (shown.id == id) return shown.onClicked();
  }
}

}  // namespace rummi::client
