#include "screen/display.hpp"

#include "kit/process.hpp"

namespace rummi::test {

Display::Display(int& argc, char** argv) {
  // With -terminate it ends with its last client, even where that crashes.
  server_.start("Xvfb", {"-displayfd", "1", "-screen", "0", "2560x1440x24", "-nolisten", "tcp", "-terminate"});
  while (!server_.canReadLine()) {
    if (!server_.waitForReadyRead())
      throw std::runtime_error("Xvfb did not start: " + server_.errorString().toStdString());
  }
  qputenv("DISPLAY", ":" + server_.readLine().trimmed());
  qputenv("QT_QPA_PLATFORM", "xcb");
  qputenv("XDG_RUNTIME_DIR", runtime_.path().c_str());
  qputenv("LC_ALL", "C.UTF-8");
  qputenv("LANGUAGE", "en_GB");
  qputenv("RUMMI_COMPUTER_PACE_MS", "0");
  // A name that nothing listens on keeps the tests off the user's loudspeakers.
  qputenv("PULSE_SERVER", "unix:/dev/null");
  qputenv("QML_DISABLE_DISK_CACHE", "1");
  // A bus of their own keeps the tests' notifications off the user's desktop.
  bus_.start("dbus-daemon",
             {"--session", "--nofork", "--print-address", "--address=unix:dir=" + QString(runtime_.path().c_str())});
  while (!bus_.canReadLine()) {
    if (!bus_.waitForReadyRead())
      throw std::runtime_error("dbus-daemon did not start: " + bus_.errorString().toStdString());
  }
  qputenv("DBUS_SESSION_BUS_ADDRESS", bus_.readLine().trimmed());
  application_ = std::make_unique<QGuiApplication>(argc, argv);
}

Display::~Display() {
  application_.reset();
  for (QProcess* helper : {&bus_, &server_}) {
    helper->terminate();
    helper->waitForFinished();
  }
}

void wait_for(const char* what, const std::function<bool()>& condition) {
  const auto after_events = [&] {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    return condition();
  };
  if (!eventually(after_events)) throw std::runtime_error(std::string("waited in vain for ") + what);
}

}  // namespace rummi::test
