#pragma once

#include "device/view_model.hpp"
#include "history/history_sync.hpp"
#include "play/history/standings.hpp"

namespace rummi::client {

struct ServerRow {
  QString key;
  play::Text name;
  RUMMI_FIELDS(key, name)
};

/// How the user and the people with whom they have played stand on one server, in one kind of match.
class StandingsModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")

 public:
  StandingsModel(DesktopDevice& device, const Profile& profile, HistorySync& sync, QObject* parent);

  RUMMI_ROWS(ServerRow, servers)
  RUMMI_ROWS(play::StandingRow, people)
  /// A server's key.
  RUMMI_SHOWN(QString, server, server_)
  /// Whether it shows the matches with a computer or a hint, or those with neither.
  RUMMI_SHOWN(bool, assisted, assisted_)

  /// On the server and the kind in which the user has played most.
  void open();
  Q_INVOKABLE void chooseServer(const QString& key);
  Q_INVOKABLE void chooseKind(bool assisted);

 private:
  std::vector<play::Standing> standingsOn(const Server& server) const;
  void chooseBusiest(const QList<Server>& among);
  void list();

  const Profile& profile_;
  bool chosenByUser_ = true;
  QString server_;
  bool assisted_ = false;
};

}  // namespace rummi::client
