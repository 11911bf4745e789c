#include "window.hpp"

#include <QtQml/qqmlextensionplugin.h>

#include <QIcon>

#include "tile_images.hpp"

Q_IMPORT_QML_PLUGIN(RummiPlugin)

namespace rummi::client {

Window::Window(App& app) {
  QQmlEngine::setObjectOwnership(&app, QQmlEngine::CppOwnership);
  engine_.addImportPath(":/qml");
  engine_.addImageProvider("tile", new TileImages);
  engine_.setInitialProperties({{"app", QVariant::fromValue(&app)}});
  engine_.load(QUrl("qrc:/qml/Rummi/qml/Main.qml"));
  view_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
  if (view_ == nullptr)
    throw std::runtime_error("the window could not be loaded: a qml6-module package may be missing");
  view_->setIcon(QIcon(":/qml/Rummi/assets/rummi.svg"));
  connect(app.settings(), &Settings::languageChanged, &engine_, &QQmlEngine::retranslate);

  const auto signalWith = [this, &app](Sound sound) {
    return [this, &app, sound] {
      if (!app.settings()->alerts()) return;
      if (sound == Sound::your_turn || sound == Sound::hurry) view_->alert(0);
      speaker_.play(sound);
      Q_EMIT sounded(sound);
    };
  };
  connect(app.room(), &RoomModel::turnBegan, this, signalWith(Sound::your_turn));
  connect(app.room(), &RoomModel::timeIsShort, this, signalWith(Sound::hurry));
  connect(app.room(), &RoomModel::announced, this, signalWith(Sound::fanfare));
  connect(app.room(), &RoomModel::tilesMoved, this, signalWith(Sound::clack));
  connect(app.tutorial(), &Tutorial::passed, this, signalWith(Sound::fanfare));
}

}  // namespace rummi::client
