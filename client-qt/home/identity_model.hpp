#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "home/connector.hpp"

namespace rummi::client {

/// Who the player is to a server: carrying that to another computer, and ending it. Each request uses the window's one
/// connection, and ends in `told` or `refused` unless the connector stops it first.
class IdentityModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  IdentityModel(Connector& connector, QObject* parent) : QObject(parent), connector_(connector) {}

  /// For both, a link will do as well as an address.
  Q_INVOKABLE void askTransferCode(const QString& server);
  Q_INVOKABLE void useTransferCode(const QString& server, const QString& code);

  /// `server` is a key of the standings.
  Q_INVOKABLE void removeName(const QString& server);

 Q_SIGNALS:
  /// The server that is connected now knows this computer as the player's.
  void recognised();
  void removedFrom(const rummi::client::Server& server);
  void told(const rummi::client::Notice& notice);
  void refused(const rummi::v1::Error& reason);

 private:
  Connector& connector_;
};

}  // namespace rummi::client
