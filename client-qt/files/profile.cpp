#include "files/profile.hpp"

#include <QUrl>
#include <algorithm>

#include "files/whole_file.hpp"
#include "protocol/protocol.hpp"

namespace rummi::client {
QString serverKey(const Server& server) {
  return server ? QString::fromStdString((server->plain ? "ws://" : "") + server->text()) : "own";
}

Server serverOfKey(const QString& key) { return key == "own" ? std::nullopt : play::read_address(key.toStdString()); }

Profile::Profile(const QString& folder) : folder_(QDir(folder).absolutePath()) { folder_.mkpath("."); }

std::string Profile::secret(const QString& name) const { return readWhole(fileIn("identities", name)); }

bool Profile::keepSecret(const QString& name, const std::string& secret) const {
  const QString file = fileIn("identities", name);
  if (QFileInfo(file).size() == 0) return writeWhole(file, secret);
  const std::string old = readWhole(file);
  return !old.empty() && writeWhole(file + ".replaced", old) && writeWhole(file, secret);
}

KnownServer Profile::known(const Server& server) const {
  const std::string text = readWhole(fileIn("servers", serverKey(server)));
  const std::size_t end = text.find('\n');
  return {text.substr(0, end), end == std::string::npos ? "" : text.substr(end + 1)};
}

bool Profile::remember(const Server& server, const KnownServer& known) const {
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

v1::Standings Profile::standings(const Server& server) const {
  v1::Standings standings;
  return protocol::parse(readWhole(fileIn("standings", serverKey(server))), standings) ? standings : v1::Standings();
}

bool Profile::keepStandings(const Server& server, const v1::Standings& standings) const {
  return writeWhole(fileIn("standings", serverKey(server)), standings.SerializeAsString());
}

QString Profile::fileIn(const char* subfolder, const QString& name) const {
  return folder_.filePath(subfolder + ("/" + QUrl::toPercentEncoding(name)));
}

}  // namespace rummi::client
