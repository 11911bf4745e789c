#include <QCommandLineParser>
#include <QFileInfo>
#include <QGuiApplication>
#include <QStandardPaths>
#include <iostream>

#include "app/window.hpp"

namespace {

using rummi::client::App;

/// Beside this program in a build, and in a folder of its own where the client is installed without the server's
/// package.
QString serverProgram() {
  const QString here = QCoreApplication::applicationDirPath();
  const QString found = QStandardPaths::findExecutable("rummi-server", {here + "/../libexec/rummi", here});
  return found.isEmpty() ? here + "/rummi-server" : found;
}

/// QGuiApplication obeys these itself, and they must not be taken for mistakes before it has seen them.
void addOptionsOfQt(QCommandLineParser& parser) {
  parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
  QCommandLineOption withValue(
      {"platform", "platformpluginpath", "platformtheme", "plugin", "qmljsdebugger", "display", "geometry",
       "qwindowgeometry", "icon", "qwindowicon", "title", "qwindowtitle", "name", "session", "style", "visual"},
      {}, "VALUE");
  QCommandLineOption withNone(QStringList{"reverse", "nograb", "dograb"});
  for (QCommandLineOption* option : {&withValue, &withNone}) {
    option->setFlags(QCommandLineOption::HiddenFromHelp);
    parser.addOption(*option);
  }
}

int run(int argc, char** argv) {
  QCoreApplication::setApplicationName("rummi");
  QCoreApplication::setApplicationVersion(RUMMI_VERSION);
  QCommandLineParser parser;
  parser.setApplicationDescription("Tile Rummy with friends, or against the computer.");
  const QCommandLineOption help({"h", "help"}, "Show this help.");
  const QCommandLineOption version({"v", "version"}, "Show the version.");
  const QCommandLineOption dataFolder("data-dir", "Keep settings, identities and history here.", "DIR");
  parser.addOptions({help, version, dataFolder});
  addOptionsOfQt(parser);
  parser.addPositionalArgument("LINK", "An invite to join, or a match record to open.", "[LINK | FILE]");
  {
    // Help and usage errors need no display.
    const QCoreApplication console(argc, argv);
    if (!parser.parse(QCoreApplication::arguments())) {
      std::cerr << "rummi: " << parser.errorText().toStdString() << '\n';
      return 2;
    }
    if (parser.isSet(help)) parser.showHelp();
    if (parser.isSet(version)) parser.showVersion();
  }

  const QGuiApplication application(argc, argv);
  QGuiApplication::setDesktopFileName("rummi");
  App app(parser.isSet(dataFolder) ? parser.value(dataFolder)
                                   : QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
          serverProgram());
  const rummi::client::Window window(app);
  const QString wanted = parser.positionalArguments().join(' ');
  if (QFileInfo(wanted).isFile() || wanted.endsWith(".json")) {
    app.openRecord(wanted);
  } else if (!wanted.isEmpty()) {
    app.openLink(wanted);
  }
  return QGuiApplication::exec();
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "rummi: " << error.what() << '\n';
    return 1;
  }
}
