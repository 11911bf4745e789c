#include "app/window.hpp"

#include <QtQml/qqmlextensionplugin.h>

#include <QCoreApplication>
#include <QIcon>

#include "controls/tile_images.hpp"

Q_IMPORT_QML_PLUGIN(RummiPlugin)

namespace rummi::client {

namespace {

/// Where the desktop has no file dialog, Qt shows its own, and looks up these labels by their English.
class FileDialogLabels : public QTranslator {
 public:
  explicit FileDialogLabels(const Settings& settings) : settings_(settings) {}

  bool isEmpty() const override { return false; }
  QString translate(const char* context, const char* source, const char* /*note*/, int /*count*/) const override {
    if (qstrcmp(context, "FileDialog") != 0) return {};
    if (qstrcmp(source, "File name") == 0) return settings_.format("picker.file_name", {});
    return qstrcmp(source, "Filter") == 0 ? settings_.format("picker.filter", {}) : QString();
  }

 private:
  const Settings& settings_;
};

std::optional<Sound> soundOf(play::Cue::Kind cue) {
  switch (cue) {
    case play::Cue::Kind::turn_began: return Sound::your_turn;
    case play::Cue::Kind::time_is_short: return Sound::hurry;
    case play::Cue::Kind::tiles_moved: return Sound::clack;
    case play::Cue::Kind::announced:
    case play::Cue::Kind::lesson_passed: return Sound::fanfare;
    default: return std::nullopt;
  }
}

}  // namespace

Window::Window(App& app) : dialogLabels_(std::make_unique<FileDialogLabels>(*app.settings())) {
  QCoreApplication::installTranslator(dialogLabels_.get());
  app.settings()->lendTo(engine_);
  QQmlEngine::setObjectOwnership(&app, QQmlEngine::CppOwnership);
  engine_.addImportPath(":/qml");
  engine_.addImageProvider("tile", new TileImages);
  engine_.setInitialProperties({{"app", QVariant::fromValue(&app)}});
  engine_.load(QUrl("qrc:/qml/Rummi/app/Main.qml"));
  view_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
  if (view_ == nullptr)
    throw std::runtime_error("the window could not be loaded: a qml6-module package may be missing");
  view_->setIcon(QIcon(":/qml/Rummi/assets/rummi.svg"));
  connect(app.device(), &DesktopDevice::cued, this, [this, &app](play::Cue::Kind cue) {
    const std::optional<Sound> sound = soundOf(cue);
    if (!sound || !app.settings()->alerts()) return;
    if (sound == Sound::your_turn || sound == Sound::hurry) view_->alert(0);
    speaker_.play(*sound);
    Q_EMIT sounded(*sound);
  });
}

}  // namespace rummi::client
