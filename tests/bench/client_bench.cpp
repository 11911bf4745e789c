// What the window costs: a step of a drag, the time to the first screen, and the frames drawn while nothing moves.

#include <QElapsedTimer>
#include <QTest>
#include <atomic>
#include <ctime>
#include <iostream>

#include "kit/notation.hpp"
#include "screen/full_table.hpp"
#include "screen/user.hpp"

namespace rummi::test {
namespace {

double thread_milliseconds() {
  timespec used{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &used);
  return (static_cast<double>(used.tv_sec) * 1e3) + (static_cast<double>(used.tv_nsec) / 1e6);
}

/// Counts frames, and the time for which the render thread holds the GUI thread still to copy the scene.
struct Frames : QObject {
  explicit Frames(QQuickWindow& view) {
    connect(
        &view, &QQuickWindow::beforeSynchronizing, this, [this] { began = thread_milliseconds(); },
        Qt::DirectConnection);
    connect(
        &view, &QQuickWindow::afterSynchronizing, this, [this] { blocked += thread_milliseconds() - began; },
        Qt::DirectConnection);
    connect(&view, &QQuickWindow::frameSwapped, this, [this] { ++drawn; });
  }

  void wait_for_next() const {
    for (const int before = drawn; drawn == before;) QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
  }

  double began = 0;
  std::atomic<double> blocked = 0;
  int drawn = 0;
};

nlohmann::ordered_json drag_steps(User& user, const Frames& frames, const game::Table& table) {
  user.deal({{}, true, sets_of(table), tiles("R1")}, table);
  QTest::qWait(500);
  user.press(user.lying("B1"));
  std::vector<double> costs;
  for (int step = 0; step < 400; ++step) {
    const double before = thread_milliseconds() + frames.blocked;
    user.move({200 + ((step * 7) % 900), 150 + ((step * 3) % 280)});
    frames.wait_for_next();
    costs.push_back(thread_milliseconds() + frames.blocked - before);
  }
  user.board().letGo();
  user.release({0, 0});
  std::ranges::sort(costs);
  return {{"median_ms", costs[costs.size() / 2]}, {"p99_ms", costs[costs.size() * 99 / 100]}};
}

int frames_at_rest(const Frames& frames) {
  QTest::qWait(1000);
  const int before = frames.drawn;
  QTest::qWait(3000);
  return frames.drawn - before;
}

/// From starting the real program until Qt logs its first frame.
qint64 first_screen_milliseconds() {
  const TemporaryFolder folder;
  QProcess program;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  environment.insert("QT_LOGGING_RULES", "qt.scenegraph.time.renderloop=true");
  environment.insert("QT_FORCE_STDERR_LOGGING", "1");
  program.setProcessEnvironment(environment);
  program.setReadChannel(QProcess::StandardError);
  QElapsedTimer timer;
  timer.start();
  program.start(program_file("rummi").c_str(), {"--data-dir", folder.path().c_str()});
  for (QByteArray log; !log.contains("frame rendered in"); log += program.readAll()) {
    if (!program.waitForReadyRead()) throw std::runtime_error("the program drew nothing: " + log.toStdString());
  }
  const qint64 taken = timer.elapsed();
  program.kill();
  program.waitForFinished();
  return taken;
}

void measure() {
  nlohmann::ordered_json report{{"first_screen_ms", first_screen_milliseconds()}};
  User user("");
  const Frames frames(user.view());
  user.click("name");
  int at_rest = frames_at_rest(frames);
  user.app().settings()->rename("Ana");
  user.click("playComputer");
  user.item("start");
  user.app().room()->rules->edit(rules("family turn_seconds=0"));
  at_rest += frames_at_rest(frames);
  user.click("start");
  user.wait_for_turn();
  report["drag_step_3_tiles"] = drag_steps(user, frames, table_of("B1 B2 B3"));
  report["drag_step_160_tiles"] = drag_steps(user, frames, full_table());
  report["drag_step_ratio"] =
      report["drag_step_160_tiles"]["median_ms"].get<double>() / report["drag_step_3_tiles"]["median_ms"].get<double>();
  report["frames_in_9_s_at_rest"] = at_rest + frames_at_rest(frames);
  std::cout << report.dump(2) << '\n';
}

}  // namespace
}  // namespace rummi::test

int main(int argc, char** argv) try {
  qputenv("QSG_RENDER_LOOP", "threaded");
  const rummi::test::Display display(argc, argv);
  rummi::test::measure();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
