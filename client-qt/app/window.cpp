#include "app/window.hpp"

#include <QtQml/qqmlextensionplugin.h>

#include <QCoreApplication>
#include <QIcon>

#include "app/second_tap_guard.hpp"
#include "controls/art_images.hpp"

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

}  // namespace

Window::Window(App& app) : dialogLabels_(std::make_unique<FileDialogLabels>(*app.settings())) {
  QCoreApplication::installTranslator(dialogLabels_.get());
  app.settings()->lendTo(engine_);
  QQmlEngine::setObjectOwnership(&app, QQmlEngine::CppOwnership);
  engine_.addImportPath(":/qml");
  engine_.addImageProvider("art", new ArtImages);
  engine_.setInitialProperties({{"app", QVariant::fromValue(&app)}});
  engine_.load(QUrl("qrc:/qml/Rummi/app/Main.qml"));
  view_ = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
  if (view_ == nullptr)
    throw std::runtime_error("the window could not be loaded: a qml6-module package may be missing");
  new SecondTapGuard(*view_);
  connect(view_, &QWindow::activeChanged, this, [this, &app] { app.setActive(view_->isActive()); });
  connect(&app, &App::wanted, view_, [this] {
    view_->setWindowStates(view_->windowStates() & ~Qt::WindowMinimized);
    view_->requestActivate();
  });
  view_->setIcon(QIcon(":/art/rummi.svg"));
  connect(app.device(), &DesktopDevice::cued, this, [this, &app](play::Cue::Kind cue) {
    const QString sound = QString::fromStdString(play::sound_of(cue));
    if (sound.isEmpty() || !app.settings()->alerts()) return;
    if (sound == "your_turn" || sound == "hurry") view_->alert(0);
    speaker_.play(sound);
    Q_EMIT sounded(sound);
  });
}

}  // namespace rummi::client
