#pragma once

#include <map>
#include "device/desktop_device.hpp"
#include "device/row_model.hpp"
#include "files/profile.hpp"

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

struct UnfinishedRow {
  QString key;
  play::Text players;
  play::Text detail;
  play::Text date;
  bool begun = false;
  RUMMI_FIELDS(key, players, detail)
};

/// The rooms in which the user still has a seat, which the first screen offers.
class UnfinishedRooms : public RowModel {
 public:
  UnfinishedRooms(DesktopDevice& device, QObject* parent);

  void note(const Destination& place, const play::RoomView& room);
  void forget(const Destination& place);
  /// Forgets the rooms of this server that it no longer lists.
  void keepOnly(const Server& server, const QStringList& codes);
  /// Adds those of the server's rooms that are not here yet, known only by their codes.
  void offer(const Server& server, const QStringList& codes);
  /// Does both, but adds only rooms that are new since the last call, so that one which was taken off the list stays
  /// off.
  void follow(const Server& server, const std::vector<std::string>& codes);
  /// A server's list is not trusted to hold only codes.
  static QStringList properCodes(const std::vector<std::string>& codes);
  static QString keyOf(const Destination& place);
  Destination destination(const QString& key) const;
  /// Newest first.
  std::vector<UnfinishedRow> rows() const;
  /// The same, as they were last read from the settings.
  const std::vector<UnfinishedRow>& shown() const { return shown_; }

 private:
  void keep(const Destination& place, const QStringList& names, std::optional<int> round);
  /// 0 in the lobby, and nothing for a room that this computer has not been in.
  std::optional<int> roundOf(const QString& key) const;
  QStringList keys() const;
  void refresh() { show(shown_ = rows(), settings_.catalogue()); }

  DesktopDevice& device_;
  Settings& settings_;
  std::vector<UnfinishedRow> shown_;
  /// By the key of their server.
  std::map<QString, QStringList> lastListed_;
};

}  // namespace rummi::client
