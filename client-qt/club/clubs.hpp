#pragma once

#include "club/club_entry.hpp"
#include "club/club_model.hpp"
#include "device/today.hpp"

namespace rummi::client {

/// The parts that deal with the player's clubs, joined to each other and to the window's connection.
class Clubs : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  Clubs(DesktopDevice& device, Connector& connector, QObject* parent);

  Q_PROPERTY(rummi::client::RowModel* known READ knownRows CONSTANT)
  KnownClubs* known = nullptr;
  RowModel* knownRows() const { return known; }
  RUMMI_PART(ClubEntry, entry)
  RUMMI_PART(ClubModel, shown)

  /// Whether a club's page has come on the present connection.
  bool visiting() const { return visiting_; }
  /// Stops following the club, and gives it.
  std::optional<ClubPlace> close();
  /// Whether others are at a club that this computer serves.
  bool othersDepend() const;
  /// Tells the servers of the player's clubs that today's puzzle is solved, if it is.
  void reportPuzzle();

 Q_SIGNALS:
  void arrived();
  /// The player is no longer in the club. The notice is empty where they have asked for that, or the server's news says
  /// why.
  void ended(const rummi::client::Notice& notice);
  /// The connection goes on meanwhile.
  void told(const rummi::client::Notice& notice);

 private:
  DesktopDevice& device_;
  Connector& connector_;
  ClubLink* link_ = nullptr;
  DayWatch dayWatch_;
  bool visiting_ = false;
};

}  // namespace rummi::client
