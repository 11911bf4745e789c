#pragma once

#include <QDir>
#include <QList>
#include <QString>
#include <optional>

#include "play/links/address.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

/// A server at an address, or with none the client's own.
using Server = std::optional<play::Address>;

/// "own", "host:port", or for one that is not encrypted "ws://host:port".
QString serverKey(const Server& server);
Server serverOfKey(const QString& key);

/// What is remembered of a server.
struct KnownServer {
  std::string key;
  std::string password;
};

/// The user's data folder: who they are to each server, and how they stand there. Each is a file that
/// is written whole or not at all, so that several windows can share the folder.
class Profile {
 public:
  explicit Profile(const QString& folder);

  QString settingsFile() const { return folder_.filePath("settings.ini"); }
  QString serverFolder() const { return folder_.filePath("server"); }
  QString historyFolder() const { return folder_.filePath("history"); }
  QString path() const { return folder_.path(); }

  /// Empty for a server that has never welcomed this user. `identityName` gives the name.
  std::string secret(const QString& name) const;
  /// One that it replaces is kept beside it, with ".replaced" after its name.
  [[nodiscard]] bool keepSecret(const QString& name, const std::string& secret) const;

  QList<Server> servers() const;
  KnownServer known(const Server& server) const;
  [[nodiscard]] bool remember(const Server& server, const KnownServer& known) const;
  /// The secret stays, for if the same server is met again.
  void forget(const Server& server) const;

  /// As the server last gave them.
  v1::Standings standings(const Server& server) const;
  [[nodiscard]] bool keepStandings(const Server& server, const v1::Standings& standings) const;

 private:
  QString fileIn(const char* subfolder, const QString& name) const;

  QDir folder_;
};

}  // namespace rummi::client
