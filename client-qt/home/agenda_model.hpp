#pragma once

#include <QtQml/qqmlregistration.h>

#include "club/club_entry.hpp"
#include "device/row_model.hpp"
#include "device/view_model.hpp"
#include "home/room_entry.hpp"
#include "play/player/agenda.hpp"

namespace rummi::client {

struct MatchListRow {
  QString key;
  play::Text heading;
  play::Text title;
  play::Text detail;
  int unread = 0;
  bool urgent = false;
  play::Text declineWarning;
  /// It is only this computer's note of a room, which the player may take off the list.
  bool removable = false;
  RUMMI_FIELDS(key, heading, title, detail, unread, urgent, declineWarning, removable)
};

/// The first screen's list: what each server says, and then the rooms that only this computer has a note of.
class AgendaModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  AgendaModel(DesktopDevice& device, Connector& connector, RoomEntry& entry, ClubEntry& clubs, QObject* parent);

  RUMMI_ROWS(MatchListRow, rows)
  /// In matches other than the one on show.
  RUMMI_SHOWN(int, turnsDue, turnsDue_)

  void take(const Server& server, play::Welcome account);
  void forget(const Server& server);
  /// With no code, the window is in no room.
  void setPresent(const Destination& place);
  const play::Agenda& agenda() const { return agenda_; }

  void open(const play::AgendaRow& row);
  Q_INVOKABLE void open(const QString& key);
  Q_INVOKABLE void decline(const QString& key);

 Q_SIGNALS:
  void told(const rummi::client::Notice& notice);

 private:
  void refresh() override;
  std::optional<play::AgendaRow> rowWith(const QString& key) const;

  Connector& connector_;
  RoomEntry& entry_;
  ClubEntry& clubs_;
  play::Agenda agenda_;
  bool inRoom_ = false;
  int turnsDue_ = 0;
};

}  // namespace rummi::client
