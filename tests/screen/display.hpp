#pragma once

#include <QGuiApplication>
#include <QProcess>
#include <memory>

#include "kit/files.hpp"

namespace rummi::test {

/// An X server of its own and the Qt application on it, so that no test touches the user's screen or another test's.
class Display {
 public:
  Display(int& argc, char** argv);
  Display(const Display&) = delete;
  Display& operator=(const Display&) = delete;
  ~Display();

 private:
  TemporaryFolder runtime_;
  QProcess server_;
  QProcess bus_;
  std::unique_ptr<QGuiApplication> application_;
};

/// Runs the event loop until the condition holds. Throws, naming `what`, after a time that only a fault would use up.
void wait_for(const char* what, const std::function<bool()>& condition);

}  // namespace rummi::test
