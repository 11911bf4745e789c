#pragma once

#include <QtQml/qqmlregistration.h>

#include <QDate>
#include <QObject>
#include <functional>

#include "play/state/score_sheet.hpp"

namespace rummi::client {

/// Which past matches to list: by a player's name, by rules, and by month.
class MatchFilter : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("HistoryModel has it")
  /// Any part of a name, in any case, with or without its accents.
  Q_PROPERTY(QString player MEMBER player_ NOTIFY changed)
  Q_PROPERTY(Rules rules MEMBER rules_ NOTIFY changed)
  Q_PROPERTY(QString month READ month NOTIFY changed)

 public:
  enum Rules { AnyRules, Family, Boxed, House };
  Q_ENUM(Rules)

  /// Gives those of all the matches that there are to choose from.
  using Dates = std::function<std::vector<qint64>()>;

  MatchFilter(Dates dates, QObject* parent) : QObject(parent), dates_(std::move(dates)) {}

  QString month() const;
  /// To the next older or newer month that has a match. Beyond either end lies "any date".
  Q_INVOKABLE void stepMonth(bool older);
  void clear();

  bool narrows() const { return !player_.isEmpty() || rules_ != AnyRules || month_.isValid(); }
  bool passes(qint64 unixSeconds) const;
  bool passes(const play::ScoreSheet& sheet) const;

 Q_SIGNALS:
  void changed();

 private:
  Dates dates_;
  QString player_;
  Rules rules_ = AnyRules;
  /// Its first day; null for any.
  QDate month_;
};

}  // namespace rummi::client
