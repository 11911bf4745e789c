#pragma once

#include "device/desktop_device.hpp"
#include "home/connector.hpp"
#include "play/room/entrance.hpp"

namespace rummi::client {

/// The core's entrance on the window's connection, and the list of rooms to go back to. Each way in ends with the room
/// on that connection, or in `stopped`.
class RoomEntry : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* unfinished READ unfinished CONSTANT)

 public:
  RoomEntry(DesktopDevice& device, Connector& connector, QObject* parent);

  UnfinishedRooms* unfinished() const { return unfinished_; }

  Q_INVOKABLE void playComputer() { makeRoom({}, true); }
  Q_INVOKABLE void hostHere() { makeRoom({.shared = true}); }
  /// A link will do as well as an address.
  Q_INVOKABLE void hostOn(const QString& server, const QString& password);
  /// `typed` is whether the player has given the code themselves, and so may have got it wrong.
  void join(const Destination& place, play::Way way, bool typed);
  void enter(const Destination& place, play::Way way, bool toldOfClub);
  /// The address in a link; empty where the text holds none.
  Q_INVOKABLE static QString addressIn(const QString& invite);

  /// Both take a key of the unfinished rooms.
  Q_INVOKABLE void resume(const QString& key) { join(unfinished_->destination(key), play::Way::go_back, false); }
  /// Takes a room off the first screen, whatever its server thinks.
  Q_INVOKABLE void forget(const QString& key) { unfinished_->forget(unfinished_->destination(key)); }
  /// Lists all the rooms that the connected server has for the player.
  void offerRooms();

  /// For good: the computer plays on in the seat.
  Q_INVOKABLE void leave();
  /// From one of a club's lobbies to another.
  Q_INVOKABLE void changeTable(const QString& code);

 Q_SIGNALS:
  /// The connection goes on meanwhile.
  void told(const rummi::client::Notice& notice);
  void stopped(const rummi::client::Notice& notice);
  void left();

 private:
  void watchConnection(Connection* connection);
  QStringList roomsOnServer() const;
  void makeRoom(const Destination& place, bool withComputer = false);
  void offerOtherWays(const Error& refusal, play::Way wanted);
  void askForSeat(const Destination& place, const play::Action& claim);
  void stopAsking();
  void showDismissal(const Error& reason);

  Connector& connector_;
  play::Entrance entrance_;
  UnfinishedRooms* unfinished_;
  bool typed_ = false;
};

}  // namespace rummi::client
