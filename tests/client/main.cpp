#include <gtest/gtest.h>

#include "screen/display.hpp"

namespace {

/// Any warning from QML, or from Qt about what we do with it, fails the test that is running.
void fail_on_warning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
  const bool about_the_machine = message.startsWith("PulseAudioService");
  if (type != QtDebugMsg && type != QtInfoMsg && !about_the_machine)
    ADD_FAILURE() << "Qt warns: " << message.toStdString();
}

}  // namespace

int main(int argc, char** argv) try {
  testing::InitGoogleTest(&argc, argv);
  const rummi::test::Display display(argc, argv);
  qInstallMessageHandler(fail_on_warning);
  const int status = RUN_ALL_TESTS();
  qInstallMessageHandler(nullptr);
  return status;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
