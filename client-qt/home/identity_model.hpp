#pragma once

#include <QtQml/qqmlregistration.h>

#include <QObject>

#include "home/connector.hpp"

namespace rummi::client {

/// Who the player is to a server: carrying that to another computer, and ending it. Each request uses the window's one
/// connection, and ends in `told` unless the connector stops it first.
class IdentityModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  IdentityModel(Connector& connector, QObject* parent) : QObject(parent), connector_(connector) {}

  /// For both, a link will do as well as an address.
  Q_INVOKABLE void askTransferCode(const QString& server);
  /// `code` may be a link, which has its own server. It says whose code it is, and asks.
  Q_INVOKABLE void useTransferCode(const QString& server, const QString& code);
  /// Each of the others can be signed out from the list.
  Q_INVOKABLE void listDevices(const QString& server);
  Q_INVOKABLE void signOutOthers(const QString& server);

  /// `server` is a key of the standings.
  Q_INVOKABLE void removeName(const QString& server);

 Q_SIGNALS:
  /// The server that is connected now knows this computer as the player's.
  void recognised();
  void removedFrom(const rummi::client::Server& server);
  void told(const rummi::client::Notice& notice);

 private:
  void showDevices(const play::DeviceList& list);
  /// It asks first.
  void signOut(const Destination& place, const v1::Command& command, const play::Text& warning,
               const play::Text& action, const play::Text& done);
  void showCode(const std::string& code);
  void become(const Destination& place, const std::string& code, const play::Player& owner);

  Connector& connector_;
};

}  // namespace rummi::client
