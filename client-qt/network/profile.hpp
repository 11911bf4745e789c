#pragma once

#include <QDir>
#include <QList>
#include <QString>
#include <optional>

#include "wire/address.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::client {

/// A server at an address, or with none the client's own.
using Server = std::optional<wire::Address>;

/// "own", or "host:port".
QString serverKey(const Server& server);
Server serverOfKey(const QString& key);

/// The user's data folder: who they are to each server, and the matches that they have finished. Each is a file that
/// is written whole or not at all, so that several windows can share the folder.
class Profile {
 public:
  explicit Profile(const QString& folder);

  QString settingsFile() const { return folder_.filePath("settings.ini"); }
  QString serverFolder() const { return folder_.filePath("server"); }
  QString path() const { return folder_.path(); }

  /// Empty for a server that has never welcomed this user.
  std::string secret(const Server& server) const;
  [[nodiscard]] bool keepSecret(const Server& server, const std::string& secret) const;
  /// Those for which there is a secret.
  QList<Server> servers() const;

  bool hasMatch(const std::string& id) const;
  [[nodiscard]] bool keepMatch(const wire::ScoreSheet& sheet) const;
  /// The one that ended last comes first. A file that cannot be read is left alone, and left out.
  std::vector<wire::ScoreSheet> matches() const;

 private:
  QString secretFile(const Server& server) const;
  QString matchFile(const std::string& id) const;

  QDir folder_;
};

}  // namespace rummi::client
