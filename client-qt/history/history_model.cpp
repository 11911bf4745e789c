#include "history/history_model.hpp"

#include "history/match_fetch.hpp"

#include <QDesktopServices>
#include <QDir>

#include "dialogs/saved_notice.hpp"
#include "files/record_files.hpp"

namespace rummi::client {
namespace {

constexpr std::size_t kRowsInPage = 25;

}  // namespace

HistoryModel::HistoryModel(DesktopDevice& device, HistorySync& sync, const UnfinishedRooms& unfinished, QObject* parent)
    : ViewModel(device, parent), sync_(sync), unfinished_(unfinished) {
  filter = new MatchFilter(device, [this] { return dates(); }, this);
  scores = new ScoreModel(device, scoreTable_, this);
  connect(&device.settings(), &Settings::languageChanged, this, &HistoryModel::list);
  connect(&sync, &HistorySync::changed, this, &HistoryModel::list);
  connect(filter, &MatchFilter::narrowed, this, [this] {
    wanted_ = kRowsInPage;
    chosenByUser_ = false;
    list();
  });
}

void HistoryModel::open() {
  opened_ = true;
  fileName_.clear();
  inFile_.clear();
  sync_.fetchAll();
  filter->clear();
}

void HistoryModel::openFile(const QUrl& file) {
  RecordFiles::Opened opened = RecordFiles::open(file.toLocalFile());
  if (!opened.trouble.empty()) Q_EMIT told({.text = opened.trouble});
  if (opened.matches.empty()) return;
  opened_ = true;
  fileName_ = file.fileName();
  inFile_.assign(opened.matches.rbegin(), opened.matches.rend());
  filter->clear();
}

void HistoryModel::showMore() {
  if (items_.size() < wanted_) return;
  wanted_ = items_.size() + kRowsInPage;
  list();
}

void HistoryModel::saveRecord() {
  if (const auto match = chosenMatch()) Q_EMIT told(savedNotice(RecordFiles::saveRecord(*match)));
}

void HistoryModel::saveSheets(bool all) {
  std::vector<play::ScoreSheet> sheets;
  if (all) {
    forEachEnded([&](const play::PastMatch& match) {
      sheets.push_back(match.summary);
      return true;
    });
  } else if (const Item* item = chosenItem(); item != nullptr && item->match) {
    sheets.push_back(item->match->summary);
  }
  Q_EMIT told(saveSheetsFor(device(), sheets));
}

void HistoryModel::choose(const QString& key) {
  chosen_ = key;
  chosenByUser_ = true;
  if (const Item* item = chosenItem(); item != nullptr && item->match)
    act([&] { scoreTable_.show(item->match->summary, ownSeat()); });
  Q_EMIT changed();
}

void HistoryModel::chooseNext(int rows) {
  const int row = chosenRow() + rows;
  if (row >= 0 && row < std::ssize(items_)) choose(QString(items_[row].key));
}

std::optional<play::PastMatch> HistoryModel::chosenMatch() {
  const Item* item = chosenItem();
  if (item == nullptr || !item->match) return std::nullopt;
  auto match = replayedIfSound(*item->match);
  if (!match) Q_EMIT told({.text = play::say("history.damaged")});
  return match;
}

std::optional<game::Seat> HistoryModel::ownSeat() const {
  const Item* item = chosenItem();
  if (!fileName_.isEmpty() || item == nullptr || !item->match) return std::nullopt;
  return item->match->summary.seat;
}

QUrl HistoryModel::savedFolder() {
  return QUrl::fromLocalFile(QDir(RecordFiles::folder()).exists() ? RecordFiles::folder() : QDir::homePath());
}

void HistoryModel::forEachEnded(const std::function<bool(const play::PastMatch&)>& take) const {
  const auto offer = [&](const play::PastMatch& match) { return !filter->passes(match.summary) || take(match); };
  if (!fileName_.isEmpty()) {
    std::ranges::find_if_not(inFile_, offer);
    return;
  }
  for (const MatchArchive::Entry& entry : sync_.archive().entries()) {
    const auto match = filter->passes(entry.endedAt) ? sync_.archive().read(entry) : std::nullopt;
    if (match && !offer(*match)) return;
  }
}

std::vector<qint64> HistoryModel::dates() const {
  std::vector<qint64> all;
  all.reserve(inFile_.size());
  for (const play::PastMatch& match : inFile_) all.push_back(match.summary.ended_at);
  if (all.empty())
    std::ranges::transform(sync_.archive().entries(), std::back_inserter(all), &MatchArchive::Entry::endedAt);
  return all;
}

void HistoryModel::listUnfinished(std::vector<play::MatchRow>& rows) {
  QStringList listed;
  for (const auto& [server, underWay] : sync_.underWay()) {
    for (const play::PastMatch& match : underWay) {
      const play::ScoreSheet& sheet = match.summary;
      const QString room = UnfinishedRooms::keyOf({serverOfKey(server), sheet.room});
      listed.append(room);
      if (!filter->passes(sheet) || sync_.archive().hasWhole(sheet.id)) continue;
      items_.push_back({room, match, room});
      rows.emplace_back(play::match_row(sheet, true)).key = room.toStdString();
    }
  }
  for (const UnfinishedRow& room : unfinished_.rows()) {
    if (filter->narrows() || listed.contains(room.key) || !room.begun) continue;
    items_.push_back({room.key, std::nullopt, room.key});
    rows.push_back(
        {room.key.toStdString(), play::say("history.unfinished"), play::joined("\n", {room.date, room.players})});
  }
}

const HistoryModel::Item* HistoryModel::chosenItem() const {
  const auto item = std::ranges::find(items_, chosen_, &Item::key);
  return item == items_.end() ? nullptr : &*item;
}

void HistoryModel::list() {
  if (!opened_) return;
  std::vector<play::MatchRow> rows;
  items_.clear();
  if (fileName_.isEmpty()) listUnfinished(rows);
  forEachEnded([&](const play::PastMatch& match) {
    const QString key = QString::fromStdString(match.summary.id);
    // A file may hold one match twice.
    if (std::ranges::find(items_, key, &Item::key) != items_.end()) return true;
    items_.push_back({key, match, {}});
    rows.push_back(play::match_row(match.summary, fileName_.isEmpty()));
    return items_.size() < wanted_;
  });
  matches->show(rows, catalogue());
  const bool stays = chosenByUser_ && chosenItem() != nullptr;
  choose(stays || items_.empty() ? chosen_ : items_.front().key);
  chosenByUser_ = stays;
}

}  // namespace rummi::client
