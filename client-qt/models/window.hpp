#pragma once

#include <QQmlApplicationEngine>
#include <QQuickWindow>

#include "app.hpp"
#include "sounds.hpp"

namespace rummi::client {

/// An App on the screen: its QML, its tiles' pictures and its sounds.
class Window : public QObject {
  Q_OBJECT

 public:
  /// Throws std::runtime_error where the QML cannot be loaded.
  explicit Window(App& app);

  QQuickWindow& view() const { return *view_; }

 Q_SIGNALS:
  void sounded(rummi::client::Sound sound);

 private:
  QQmlApplicationEngine engine_;
  QQuickWindow* view_ = nullptr;
  Speaker speaker_;
};

}  // namespace rummi::client
