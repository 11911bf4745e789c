#pragma once

#include "history_sync.hpp"
#include "row_model.hpp"

namespace rummi::client {

/// How the user and the people with whom they have played stand on one server, in one kind of match.
class StandingsModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* servers MEMBER servers_ CONSTANT)
  /// Best rating first.
  Q_PROPERTY(rummi::client::RowModel* people MEMBER people_ CONSTANT)
  /// A server's key.
  Q_PROPERTY(QString server READ server WRITE chooseServer NOTIFY changed)
  /// Whether it shows the matches with a computer or a hint, or those with neither.
  Q_PROPERTY(bool assisted READ assisted WRITE chooseKind NOTIFY changed)

 public:
  StandingsModel(const Profile& profile, HistorySync& sync, Settings& settings, QObject* parent);

  /// On the server and the kind in which the user has played most.
  void open();
  QString server() const { return server_; }
  void chooseServer(const QString& key);
  bool assisted() const { return assisted_; }
  void chooseKind(bool assisted);

 Q_SIGNALS:
  void changed();

 private:
  void chooseBusiest(const QList<Server>& servers);
  void refresh();

  const Profile& profile_;
  bool chosenByUser_ = true;
  QString server_;
  bool assisted_ = false;
  RowModel* servers_;
  RowModel* people_;
};

}  // namespace rummi::client
