#include "network/profile.hpp"

#include <QSaveFile>
#include <QUrl>
#include <algorithm>

#include "wire/protocol.hpp"

namespace rummi::client {
namespace {

std::string readWhole(const QString& path) {
  QFile file(path);
  return file.open(QIODevice::ReadOnly) ? file.read(wire::kLargestServerMessage).toStdString() : "";
}

bool writeWhole(const QString& path, const std::string& bytes) {
  QSaveFile file(path);
  return QDir().mkpath(QFileInfo(path).path()) && file.open(QIODevice::WriteOnly) &&
         file.setPermissions(QFile::ReadOwner | QFile::WriteOwner) &&
         file.write(QByteArray::fromStdString(bytes)) >= 0 && file.commit();
}

}  // namespace

QString serverKey(const Server& server) {
  return server ? QString::fromStdString((server->plain ? "ws://" : "") + server->text()) : "own";
}

Server serverOfKey(const QString& key) { return key == "own" ? std::nullopt : wire::read_address(key.toStdString()); }

Profile::Profile(const QString& folder) : folder_(QDir(folder).absolutePath()) { folder_.mkpath("."); }

std::string Profile::secret(const QString& name) const { return readWhole(fileIn("identities", name)); }

bool Profile::keepSecret(const QString& name, const std::string& secret) const {
  const QString file = fileIn("identities", name);
  return (!QFile::exists(file) || writeWhole(file + ".replaced", readWhole(file))) && writeWhole(file, secret);
}

Acquaintance Profile::acquaintance(const Server& server) const {
  const std::string text = readWhole(fileIn("servers", serverKey(server)));
  const std::size_t end = text.find('\n');
  return {text.substr(0, end), end == std::string::npos ? "" : text.substr(end + 1)};
}

bool Profile::remember(const Server& server, const Acquaintance& known) const {
  const QString file = fileIn("servers", serverKey(server));
  const std::string text = known.key + "\n" + known.password;
  return readWhole(file) == text || writeWhole(file, text);
}

void Profile::forget(const Server& server) const { QFile::remove(fileIn("servers", serverKey(server))); }

QList<Server> Profile::servers() const {
  QList<Server> known;
  for (const QString& name : QDir(folder_.filePath("servers")).entryList(QDir::Files)) {
    const QString key = QUrl::fromPercentEncoding(name.toUtf8());
    if (serverKey(serverOfKey(key)) == key) known.append(serverOfKey(key));
  }
  return known;
}

bool Profile::hasMatch(const std::string& id) const { return QFile::exists(matchFile(id)); }

bool Profile::keepMatch(const wire::ScoreSheet& sheet) const {
  return writeWhole(matchFile(sheet.id), wire::encode(sheet).SerializeAsString());
}

std::vector<wire::ScoreSheet> Profile::matches() const {
  std::vector<wire::ScoreSheet> sheets;
  for (const QFileInfo& file : QDir(folder_.filePath("history")).entryInfoList({"*.match"}, QDir::Files)) {
    try {
      v1::MatchSummary summary;
      wire::require(wire::parse(readWhole(file.filePath()), summary), "it is not a match");
      sheets.push_back(wire::decode(summary));
    } catch (const wire::Malformed& damage) {
      qWarning("%s is left out of history: %s", qUtf8Printable(file.filePath()), damage.what());
    }
  }
  std::ranges::stable_sort(sheets, std::greater{}, &wire::ScoreSheet::ended_at);
  return sheets;
}

QString Profile::fileIn(const char* subfolder, const QString& name) const {
  return folder_.filePath(subfolder + ("/" + QUrl::toPercentEncoding(name)));
}

QString Profile::matchFile(const std::string& id) const {
  return folder_.filePath("history/" + QString::fromStdString(id) + ".match");
}

}  // namespace rummi::client
