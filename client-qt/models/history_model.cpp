#include "history_model.hpp"

#include <QDesktopServices>
#include <QDir>

#include "match_files.hpp"

namespace rummi::client {
namespace {

constexpr std::size_t kRowsInPage = 25;

}  // namespace

HistoryModel::HistoryModel(HistorySync& sync, const UnfinishedRooms& unfinished, Settings& settings, QObject* parent)
    : QObject(parent),
      sync_(sync),
      unfinished_(unfinished),
      matches_(new RowModel({"key", "outcome", "detail"}, this)),
      filter_(new MatchFilter([this] { return dates(); }, this)),
      sheet_(new SheetModel(this)) {
  connect(&settings, &Settings::languageChanged, this, &HistoryModel::refresh);
  connect(&sync, &HistorySync::changed, this, &HistoryModel::refresh);
  connect(filter_, &MatchFilter::changed, this, [this] {
    wanted_ = kRowsInPage;
    chosenByUser_ = false;
    refresh();
  });
}

void HistoryModel::open() {
  opened_ = true;
  fileName_.clear();
  inFile_.clear();
  sync_.fetchAll();
  filter_->clear();
}

void HistoryModel::openFile(const QUrl& file) {
  MatchFiles::Opened opened = MatchFiles::open(file.toLocalFile());
  if (!opened.trouble.isEmpty()) Q_EMIT told({.text = [trouble = opened.trouble] { return trouble; }});
  if (opened.matches.empty()) return;
  opened_ = true;
  fileName_ = file.fileName();
  inFile_.assign(opened.matches.rbegin(), opened.matches.rend());
  filter_->clear();
}

void HistoryModel::showMore() {
  if (items_.size() < wanted_) return;
  wanted_ = items_.size() + kRowsInPage;
  refresh();
}

void HistoryModel::saveRecord() {
  if (const auto match = chosenMatch()) tellSaved(MatchFiles::saveRecord(*match));
}

void HistoryModel::saveSheets(bool all) {
  std::vector<play::ScoreSheet> sheets;
  if (all) {
    forEachEnded([&](const v1::KeptMatch& /*match*/, const play::ScoreSheet& sheet) {
      sheets.push_back(sheet);
      return true;
    });
  } else if (const Item* item = chosenItem(); item != nullptr && item->match) {
    sheets.push_back(protocol::decode(item->match->summary()));
  }
  tellSaved(MatchFiles::saveSheets(sheets));
}

void HistoryModel::choose(const QString& key) {
  chosen_ = key;
  chosenByUser_ = true;
  if (const Item* item = chosenItem(); item != nullptr && item->match)
    sheet_->show(protocol::decode(item->match->summary()), ownSeat());
  Q_EMIT changed();
}

void HistoryModel::chooseNext(int rows) {
  const int row = chosenRow() + rows;
  if (row >= 0 && row < std::ssize(items_)) choose(QString(items_[row].key));
}

QString HistoryModel::chosenRoom() const { return chosenItem() != nullptr ? chosenItem()->room : QString(); }

bool HistoryModel::hasSheet() const { return chosenItem() != nullptr && chosenItem()->match; }

std::optional<play::PastMatch> HistoryModel::chosenMatch() {
  const Item* item = chosenItem();
  if (item == nullptr || !item->match) return std::nullopt;
  try {
    return protocol::replayed(protocol::decode(item->match->summary()), protocol::journal_of(item->match->rounds()));
  } catch (const protocol::Malformed&) {
    Q_EMIT told({.text = [] { return tr("The turns of this match are damaged. Only its score sheet is left."); }});
    return std::nullopt;
  }
}

std::optional<game::Seat> HistoryModel::ownSeat() const {
  const Item* item = chosenItem();
  if (!fileName_.isEmpty() || item == nullptr || !item->match) return std::nullopt;
  return game::seat_at(item->match->summary().seat());
}

QString HistoryModel::emptiness() const {
  return filter_->narrows() ? tr("No match fits that search.") : tr("Your finished matches will be here.");
}

QUrl HistoryModel::savedFolder() {
  return QUrl::fromLocalFile(QDir(MatchFiles::folder()).exists() ? MatchFiles::folder() : QDir::homePath());
}

void HistoryModel::forEachEnded(const std::function<bool(const v1::KeptMatch&, const play::ScoreSheet&)>& take) const {
  const auto offer = [&](const v1::KeptMatch& match) {
    const play::ScoreSheet sheet = protocol::decode(match.summary());
    return !filter_->passes(sheet) || take(match, sheet);
  };
  if (!fileName_.isEmpty()) {
    std::ranges::find_if_not(inFile_, offer);
    return;
  }
  for (const MatchShelf::Entry& entry : sync_.shelf().entries()) {
    const auto match = filter_->passes(entry.endedAt) ? sync_.shelf().read(entry) : std::nullopt;
    if (match && !offer(*match)) return;
  }
}

std::vector<qint64> HistoryModel::dates() const {
  std::vector<qint64> all;
  all.reserve(inFile_.size());
  for (const v1::KeptMatch& match : inFile_) all.push_back(match.summary().ended_at());
  if (all.empty())
    std::ranges::transform(sync_.shelf().entries(), std::back_inserter(all), &MatchShelf::Entry::endedAt);
  return all;
}

void HistoryModel::listUnfinished(RowModel::Rows& rows) {
  QStringList listed;
  for (const auto& [server, matches] : sync_.underWay()) {
    for (const v1::KeptMatch& match : matches) {
      const play::ScoreSheet sheet = protocol::decode(match.summary());
      const QString room = UnfinishedRooms::keyOf({serverOfKey(server), sheet.room});
      listed.append(room);
      if (!filter_->passes(sheet) || sync_.shelf().hasWhole(sheet.id)) continue;
      items_.push_back({room, match, room});
      rows.push_back(rowOf(room, sheet));
    }
  }
  for (int row = 0; row < unfinished_.count() && !filter_->narrows(); ++row) {
    const auto text = [&](const char* role) { return unfinished_.value(row, role).toString(); };
    if (listed.contains(text("key")) || unfinished_.value(row, "round").toInt() <= 0) continue;
    items_.push_back({text("key"), std::nullopt, text("key")});
    rows.push_back({text("key"), tr("Unfinished"), text("date") + "\n" + text("players")});
  }
}

QVariantList HistoryModel::rowOf(const QString& key, const play::ScoreSheet& sheet) const {
  QString rules = Wording::rules(sheet.rules);
  if (sheet.assisted()) rules += " · " + tr("with the computer or hints");
  return {key, SheetModel::outcomeOf(sheet, fileName_.isEmpty() ? std::optional(sheet.seat) : std::nullopt),
          Wording::date(sheet.date()) + "\n" + Wording::players(sheet.players) + "\n" + rules};
}

const HistoryModel::Item* HistoryModel::chosenItem() const {
  const auto item = std::ranges::find(items_, chosen_, &Item::key);
  return item == items_.end() ? nullptr : &*item;
}

void HistoryModel::tellSaved(const std::optional<QString>& path) {
  if (!path) {
    Q_EMIT told({.text = [] { return Wording::failure({Failure::Kind::cannot_save, MatchFiles::folder()}, {}); }});
    return;
  }
  Q_EMIT told({[] { return tr("Saved"); }, [shown = QDir::toNativeSeparators(*path)] { return shown; },
               [] { return tr("Show the folder"); }, [] { QDesktopServices::openUrl(savedFolder()); },
               [] { return tr("OK"); }});
}

void HistoryModel::refresh() {
  if (!opened_) return;
  RowModel::Rows rows;
  items_.clear();
  if (fileName_.isEmpty()) listUnfinished(rows);
  forEachEnded([&](const v1::KeptMatch& match, const play::ScoreSheet& sheet) {
    const QString key = QString::fromStdString(sheet.id);
    // A file may hold one match twice.
    if (std::ranges::find(items_, key, &Item::key) != items_.end()) return true;
    items_.push_back({key, match, {}});
    rows.push_back(rowOf(key, sheet));
    return items_.size() < wanted_;
  });
  matches_->setRows(std::move(rows));
  const bool stays = chosenByUser_ && chosenItem() != nullptr;
  choose(stays || items_.empty() ? chosen_ : items_.front().key);
  chosenByUser_ = stays;
  sheet_->refresh();
}

}  // namespace rummi::client
