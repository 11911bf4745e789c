#pragma once

#include <QUrl>

#include "dialogs/notice.hpp"
#include "history/history_sync.hpp"
#include "history/match_filter.hpp"
#include "home/unfinished_rooms.hpp"
#include "protocol/journal.hpp"
#include "table/score_model.hpp"

namespace rummi::client {

/// The list of past matches, and the one that is chosen. They are the user's own, or those of a file that is open.
class HistoryModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("App has it")
  Q_PROPERTY(QUrl savedFolder READ savedFolder NOTIFY changed)

 public:
  HistoryModel(DesktopDevice& device, HistorySync& sync, const UnfinishedRooms& unfinished, QObject* parent);

  RUMMI_ROWS(play::MatchRow, matches)
  RUMMI_PART(MatchFilter, filter)
  RUMMI_PART(ScoreModel, scores)
  /// The key of a row.
  RUMMI_SHOWN(QString, chosen, chosen_)
  RUMMI_SHOWN(int, chosenRow, chosenItem() != nullptr ? static_cast<int>(chosenItem() - items_.data()) : 0)
  /// For `App::resume`, where the chosen match is unfinished; otherwise empty.
  RUMMI_SHOWN(QString, chosenRoom, chosenItem() != nullptr ? chosenItem()->room : QString())
  RUMMI_SHOWN(bool, hasSheet, chosenItem() != nullptr && chosenItem()->match)
  RUMMI_SHOWN(QString, status, fileName_.isEmpty() ? sync_.status() : play::Text{})
  RUMMI_SHOWN(bool, fetchFailed, fileName_.isEmpty() && sync_.failed())
  /// Why the list is empty.
  RUMMI_SHOWN(QString, emptiness, play::say(filter->narrows() ? "history.no_match" : "history.empty"))
  /// Empty unless a file is open.
  RUMMI_SHOWN(QString, fileName, fileName_)

  /// The user's own, from the top and with no filter.
  Q_INVOKABLE void open();
  Q_INVOKABLE void openFile(const QUrl& file);
  /// The next page, if there is one.
  Q_INVOKABLE void showMore();
  Q_INVOKABLE void saveRecord();
  /// Of the chosen match, or of all that pass the filter.
  Q_INVOKABLE void saveSheets(bool all);

  Q_INVOKABLE void choose(const QString& key);
  Q_INVOKABLE void chooseNext(int rows);
  /// Nothing, and the user is told, where its turns are missing or damaged.
  std::optional<play::PastMatch> chosenMatch();
  /// Nothing for a match from a file.
  std::optional<game::Seat> ownSeat() const;
  bool fetching() const { return sync_.busy(); }
  Q_INVOKABLE void fetchAgain() { sync_.fetchAll(); }
  static QUrl savedFolder();

 Q_SIGNALS:
  void told(const rummi::client::Notice& notice);

 private:
  struct Item {
    QString key;
    /// Nothing for an unfinished room of which only its players are known.
    std::optional<play::PastMatch> match;
    QString room;
  };

  /// Gives `take` each ended match that passes the filter, newest first, until it returns false.
  void forEachEnded(const std::function<bool(const play::PastMatch&)>& take) const;
  std::vector<qint64> dates() const;
  void listUnfinished(std::vector<play::MatchRow>& rows);
  const Item* chosenItem() const;
  void list();

  HistorySync& sync_;
  const UnfinishedRooms& unfinished_;
  bool opened_ = false;
  QString fileName_;
  std::vector<play::PastMatch> inFile_;
  std::vector<Item> items_;
  std::size_t wanted_ = 0;
  QString chosen_;
  /// Until the user chooses, the choice follows the top of the list as newer matches arrive.
  bool chosenByUser_ = false;
  play::ScoreTable scoreTable_;
};

}  // namespace rummi::client
