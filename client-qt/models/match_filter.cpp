#include "match_filter.hpp"

#include <QLocale>
#include <set>

#include "unicode/user_text.hpp"
#include "wording.hpp"

namespace rummi::client {
namespace {

QDate monthOf(qint64 unixSeconds) {
  const QDate day = QDateTime::fromSecsSinceEpoch(unixSeconds).date();
  return day.addDays(1 - day.day());
}

MatchFilter::Rules kindOfRules(const game::Rules& rules) {
  if (rules != game::rules_of(rules.preset)) return MatchFilter::House;
  return rules.preset == game::Preset::family ? MatchFilter::Family : MatchFilter::Boxed;
}

}  // namespace

QString MatchFilter::month() const {
  return month_.isValid() ? QLocale().standaloneMonthName(month_.month()) + " " + QString::number(month_.year())
                          : tr("Any date");
}

void MatchFilter::stepMonth(bool older) {
  std::set<QDate> months{QDate()};
  for (const qint64 date : dates_()) months.insert(monthOf(date));
  const auto from = months.insert(month_).first;
  if (older) {
    month_ = *std::prev(from == months.begin() ? months.end() : from);
  } else {
    month_ = std::next(from) == months.end() ? QDate() : *std::next(from);
  }
  Q_EMIT changed();
}

void MatchFilter::clear() {
  player_.clear();
  rules_ = AnyRules;
  month_ = {};
  Q_EMIT changed();
}

bool MatchFilter::passes(qint64 unixSeconds) const { return !month_.isValid() || monthOf(unixSeconds) == month_; }

bool MatchFilter::passes(const play::ScoreSheet& sheet) const {
  if (!passes(sheet.date()) || (rules_ != AnyRules && rules_ != kindOfRules(sheet.rules))) return false;
  const std::string wanted = unicode::likeness(player_.toStdString());
  for (std::size_t seat = 0; seat < sheet.players.size(); ++seat) {
    const std::string name = Wording::player(sheet.players, game::seat_at(seat)).toStdString();
    if (unicode::likeness(name).find(wanted) != std::string::npos) return true;
  }
  return false;
}

}  // namespace rummi::client
