#include "history/match_filter.hpp"

#include <QDateTime>

namespace rummi::client {
namespace {

int monthOf(qint64 unixSeconds) {
  const QDate day = QDateTime::fromSecsSinceEpoch(unixSeconds).date();
  return (12 * day.year()) + day.month() - 1;
}

}  // namespace

MatchFilter::MatchFilter(DesktopDevice& device, Dates dates, QObject* parent)
    : ViewModel(device, parent), dates_(std::move(dates)) {
  connect(this, &MatchFilter::narrowed, this, &MatchFilter::changed);
}

void MatchFilter::stepMonth(bool older) {
  std::vector<int> months;
  std::ranges::transform(dates_(), std::back_inserter(months), monthOf);
  month_ = play::step_month(months, month_, older);
  Q_EMIT narrowed();
}

void MatchFilter::clear() {
  player_.clear();
  rules_ = 0;
  month_.reset();
  Q_EMIT narrowed();
}

bool MatchFilter::passes(qint64 unixSeconds) const { return !month_ || monthOf(unixSeconds) == month_; }

bool MatchFilter::passes(const play::ScoreSheet& sheet) const {
  return search().finds(sheet,
                        {[this](const play::Text& text) { return catalogue().words(text).toStdString(); }, monthOf});
}

QString MatchFilter::monthName() const {
  if (!month_) return catalogue().format("search.any_date");
  return catalogue().locale().standaloneMonthName((*month_ % 12) + 1) + " " + QString::number(*month_ / 12);
}

}  // namespace rummi::client
