#pragma once

#include "device/view_model.hpp"
#include "play/history/match_list.hpp"

namespace rummi::client {

/// Which past matches to list: by a player's name, by rules, and by month.
class MatchFilter : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("HistoryModel has it")
  Q_PROPERTY(QString player MEMBER player_ NOTIFY narrowed)
  Q_PROPERTY(int rules MEMBER rules_ NOTIFY narrowed)

 public:
  /// Gives those of all the matches that there are to choose from.
  using Dates = std::function<std::vector<qint64>()>;

  MatchFilter(DesktopDevice& device, Dates dates, QObject* parent);

  RUMMI_SHOWN(QList<QString>, rulesChoices, play::rules_choices())
  RUMMI_SHOWN(QString, month, monthName())

  Q_INVOKABLE void stepMonth(bool older);
  void clear();

  bool narrows() const { return search().narrows(); }
  bool passes(qint64 unixSeconds) const;
  bool passes(const play::ScoreSheet& sheet) const;

 Q_SIGNALS:
  void narrowed();

 private:
  play::MatchSearch search() const { return {player_.toStdString(), rules_, month_}; }
  QString monthName() const;

  Dates dates_;
  QString player_;
  int rules_ = 0;
  std::optional<int> month_;
};

}  // namespace rummi::client
