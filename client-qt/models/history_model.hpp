#pragma once

#include <map>

#include "network/connection.hpp"
#include "settings.hpp"
#include "sheet_model.hpp"

namespace rummi::client {

/// The user's past matches. It shows those on this computer at once, and asks their servers for any that are missing.
class HistoryModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* matches MEMBER matches_ CONSTANT)
  Q_PROPERTY(rummi::client::SheetModel* sheet MEMBER sheet_ CONSTANT)
  /// The id of the match whose sheet is shown.
  Q_PROPERTY(QString chosen READ chosen WRITE choose NOTIFY changed)
  Q_PROPERTY(bool fetching READ fetching NOTIFY changed)
  /// Which servers could not be asked; empty where all could.
  Q_PROPERTY(QString trouble READ trouble NOTIFY changed)

 public:
  HistoryModel(const Profile& profile, OwnServer& ownServer, Settings& settings, QObject* parent);

  void open();
  /// Asks one server, on a connection of its own.
  void fetch(const Server& server);

  QString chosen() const { return chosen_; }
  void choose(const QString& id);
  bool fetching() const { return !fetches_.empty(); }
  QString trouble() const;

 Q_SIGNALS:
  void changed();

 private:
  struct Fetch {
    OwnedConnection connection;
    /// Newest first.
    std::vector<wire::ScoreSheet> found;
  };

  void askForPage(const QString& key, std::uint64_t from);
  void takePage(const QString& key, const v1::Reply& reply);
  void finish(const QString& key, bool complete);
  void refresh();

  const Profile& profile_;
  OwnServer& ownServer_;
  Settings& settings_;
  std::vector<wire::ScoreSheet> sheets_;
  std::map<QString, Fetch> fetches_;
  QStringList unreached_;
  QString chosen_;
  RowModel* matches_;
  SheetModel* sheet_;
};

}  // namespace rummi::client
