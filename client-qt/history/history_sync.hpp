#pragma once

#include <QObject>
#include <deque>
#include <map>

#include "device/settings.hpp"
#include "files/match_archive.hpp"
#include "network/connection.hpp"

namespace rummi::client {

/// Brings the archive and the standings up to date from each server, on a connection of its own: a page at a time,
/// newest first, and each match with all its rounds.
class HistorySync : public QObject {
  Q_OBJECT

 public:
  HistorySync(const Profile& profile, OwnServer& ownServer, Settings& settings);

  void fetchAll();
  void fetch(const Server& server);

  const MatchArchive& archive() const { return archive_; }
  /// The latest that are sound, the newest first.
  std::vector<play::PastMatch> recentMatches() const;
  /// By the key of their server. They are not kept, since they will change.
  const std::map<QString, std::vector<play::PastMatch>>& underWay() const { return underWay_; }
  bool busy() const { return !visits_.empty(); }
  bool failed() const { return !busy() && (cannotSave_ || !unreached_.isEmpty()); }
  /// That it is busy, or which servers could not be asked; empty where all is well.
  play::Text status() const;

 Q_SIGNALS:
  void changed();

 private:
  struct Visit {
    OwnedConnection connection;
    /// Whether the archive had all that is older than its newest match from this server.
    bool hadNoGaps = false;
    /// Those of the present page whose rounds are still to come.
    std::deque<play::PastMatch> wanted;
    std::vector<play::PastMatch> underWay;
    /// The ids of those with real tiles that it has listed.
    QStringList sheets;
    std::uint64_t nextPage = 0;
    int questions = 0;
    std::size_t bytes = 0;
  };
  using Take = void (HistorySync::*)(const QString& key, Visit& visit, const v1::Reply& reply);

  void ask(const QString& key, Visit& visit, const v1::Command& question, Take take);
  void takeStandings(const QString& key, Visit& visit, const v1::Reply& reply);
  void takePage(const QString& key, Visit& visit, const v1::Reply& reply);
  void takeRound(const QString& key, Visit& visit, const v1::Reply& reply);
  void goOn(const QString& key, Visit& visit);
  void reviewSheets(const QString& key, const Visit& visit);
  bool archiveFirst(Visit& visit);
  bool saved(bool success);
  void finish(const QString& key, bool complete);

  const Profile& profile_;
  OwnServer& ownServer_;
  Settings& settings_;
  MatchArchive archive_;
  std::map<QString, Visit> visits_;
  std::map<QString, std::vector<play::PastMatch>> underWay_;
  QStringList unreached_;
  bool cannotSave_ = false;
};

}  // namespace rummi::client
