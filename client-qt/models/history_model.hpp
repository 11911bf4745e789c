#pragma once

#include <QUrl>

#include "entrance.hpp"
#include "history_sync.hpp"
#include "match_filter.hpp"
#include "protocol/journal.hpp"
#include "sheet_model.hpp"
#include "unfinished_rooms.hpp"

namespace rummi::client {

/// The list of past matches, and the one that is chosen. They are the user's own, or those of a file that is open.
class HistoryModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(rummi::client::RowModel* matches MEMBER matches_ CONSTANT)
  Q_PROPERTY(rummi::client::MatchFilter* filter MEMBER filter_ CONSTANT)
  Q_PROPERTY(rummi::client::SheetModel* sheet MEMBER sheet_ CONSTANT)
  /// The key of a row.
  Q_PROPERTY(QString chosen READ chosen WRITE choose NOTIFY changed)
  /// For `App::resume`, where the chosen match is unfinished; otherwise empty.
  Q_PROPERTY(QString chosenRoom READ chosenRoom NOTIFY changed)
  Q_PROPERTY(int chosenRow READ chosenRow NOTIFY changed)
  Q_PROPERTY(bool hasSheet READ hasSheet NOTIFY changed)
  Q_PROPERTY(QString status READ status NOTIFY changed)
  /// Why the list is empty.
  Q_PROPERTY(QString emptiness READ emptiness NOTIFY changed)
  /// Empty unless a file is open.
  Q_PROPERTY(QString fileName READ fileName NOTIFY changed)
  Q_PROPERTY(QUrl savedFolder READ savedFolder NOTIFY changed)

 public:
  HistoryModel(HistorySync& sync, const UnfinishedRooms& unfinished, Settings& settings, QObject* parent);

  /// The user's own, from the top and with no filter.
  Q_INVOKABLE void open();
  Q_INVOKABLE void openFile(const QUrl& file);
  /// The next page, if there is one.
  Q_INVOKABLE void showMore();
  Q_INVOKABLE void saveRecord();
  /// Of the chosen match, or of all that pass the filter.
  Q_INVOKABLE void saveSheets(bool all);

  QString chosen() const { return chosen_; }
  void choose(const QString& key);
  Q_INVOKABLE void chooseNext(int rows);
  QString chosenRoom() const;
  int chosenRow() const { return chosenItem() != nullptr ? static_cast<int>(chosenItem() - items_.data()) : 0; }
  bool hasSheet() const;
  int chosenRound() const { return sheet_->chosenRound(); }
  /// Nothing, and the user is told, where its turns are missing or damaged.
  std::optional<play::PastMatch> chosenMatch();
  /// Nothing for a match from a file.
  std::optional<game::Seat> ownSeat() const;
  QString fileName() const { return fileName_; }
  bool fetching() const { return sync_.busy(); }
  QString status() const { return fileName_.isEmpty() ? sync_.status() : QString(); }
  QString emptiness() const;
  static QUrl savedFolder();

 Q_SIGNALS:
  void changed();
  void told(const rummi::client::Notice& notice);

 private:
  struct Item {
    QString key;
    /// Nothing for an unfinished room of which only its players are known.
    std::optional<v1::KeptMatch> match;
    QString room;
  };

  /// Gives `take` each ended match that passes the filter, newest first, until it returns false.
  void forEachEnded(const std::function<bool(const v1::KeptMatch&, const play::ScoreSheet&)>& take) const;
  std::vector<qint64> dates() const;
  void listUnfinished(RowModel::Rows& rows);
  QVariantList rowOf(const QString& key, const play::ScoreSheet& sheet) const;
  const Item* chosenItem() const;
  void tellSaved(const std::optional<QString>& path);
  void refresh();

  HistorySync& sync_;
  const UnfinishedRooms& unfinished_;
  bool opened_ = false;
  QString fileName_;
  std::vector<v1::KeptMatch> inFile_;
  std::vector<Item> items_;
  std::size_t wanted_ = 0;
  QString chosen_;
  /// Until the user chooses, the choice follows the top of the list as newer matches arrive.
  bool chosenByUser_ = false;
  RowModel* matches_;
  MatchFilter* filter_;
  SheetModel* sheet_;
};

}  // namespace rummi::client
