#pragma once

#include "device/row_model.hpp"
#include "device/settings.hpp"
#include "home/unfinished_rooms.hpp"
#include "play/state/server_message.hpp"

namespace rummi::client {

/// A club, and how to get to it.
struct ClubPlace {
  Destination place;
  std::uint32_t id = 0;
};

/// The user's clubs on all servers, which the first screen offers.
class KnownClubs : public RowModel {
 public:
  KnownClubs(Settings& settings, QObject* parent);

  void note(const ClubPlace& club, const std::string& name, play::ClubRole role);
  /// It is kept only for a club on this computer.
  void noteToken(const ClubPlace& club, const std::string& token);
  std::optional<ClubPlace> ownWithToken(const std::string& token) const;
  void forget(const ClubPlace& club);
  /// Makes those of that server the ones that it lists.
  void follow(const Server& server, const play::Welcome& welcome);

  static ClubPlace placeOf(const QString& key);
  /// Each once.
  QList<Server> servers() const;

 private:
  QStringList keys() const { return settings_.store().childGroups("clubs"); }
  void refresh();

  Settings& settings_;
};

}  // namespace rummi::client
