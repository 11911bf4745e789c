#pragma once

#include <QtQml/qqmlregistration.h>

#include "club/known_clubs.hpp"
#include "device/desktop_device.hpp"
#include "home/connector.hpp"

namespace rummi::client {

/// The ways into a club: starting one, following its link, and going back to one. Each uses the window's one
/// connection, and ends in `entered` or `told` unless the connector stops it first.
class ClubEntry : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  ClubEntry(DesktopDevice& device, Connector& connector, KnownClubs& known, QObject* parent)
      : QObject(parent), device_(device), connector_(connector), known_(known) {}

  Q_INVOKABLE void startHere(const QString& name);
  /// A link will do as well as an address.
  Q_INVOKABLE void startOn(const QString& name, const QString& server, const QString& password);
  /// `link` may be a whole message that holds one.
  void join(const QString& link);
  /// By a key of the known clubs.
  Q_INVOKABLE void open(const QString& key) { open(KnownClubs::placeOf(key)); }
  void open(const ClubPlace& club);
  /// Only takes it off the list, for one whose server has gone.
  Q_INVOKABLE void forget(const QString& key) { known_.forget(KnownClubs::placeOf(key)); }

 Q_SIGNALS:
  /// The connection is that of a member or an applicant.
  void entered(const rummi::client::ClubPlace& club);
  void told(const rummi::client::Notice& notice);

 private:
  void start(const Destination& place, const QString& name, const play::Text& warning);
  void apply(const Destination& place, const v1::Command& command);

  DesktopDevice& device_;
  Connector& connector_;
  KnownClubs& known_;
};

}  // namespace rummi::client
