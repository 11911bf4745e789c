#pragma once

#include "network/profile.hpp"
#include "row_model.hpp"
#include "settings.hpp"

namespace rummi::client {

/// A room, and how to get to it.
struct Destination {
  Server server;
  /// Empty for a room that is still to be made.
  std::string code;
  /// For the client's own server: whether friends on the local network are in it.
  bool shared = false;
  /// From a link. Where they are empty, those that are remembered will do.
  std::string key;
  std::string password;
};

/// The rooms in which the user still has a seat, which the first screen offers.
class UnfinishedRooms : public RowModel {
 public:
  UnfinishedRooms(Settings& settings, QObject* parent);

  void note(const Destination& place, const play::RoomView& room);
  void forget(const Destination& place);
  /// Forgets the rooms of this server that it no longer lists.
  void keepOnly(const Server& server, const QStringList& codes);
  /// Adds those of the server's rooms that are not here yet, known only by their codes. Their round is -1.
  void offer(const Server& server, const QStringList& codes);
  bool hadBegun(const Destination& place) const;
  static QString keyOf(const Destination& place);
  Destination destination(const QString& key) const;

 private:
  QStringList keys() const;
  void refresh();

  Settings& settings_;
};

}  // namespace rummi::client
