#include "files/match_archive.hpp"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>

#include "files/whole_file.hpp"
#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::client {

void MatchArchive::lookAgain() {
  const QRegularExpression shape(R"(^(\d{1,12})-([0-9a-f]{16})\.match$)");
  entries_.clear();
  const auto checked = std::exchange(whole_, {});
  folder_.refresh();
  for (const QFileInfo& file : folder_.entryInfoList(QDir::Files, QDir::Unsorted)) {
    const auto parts = shape.match(file.fileName());
    if (!parts.hasMatch()) continue;
    const Entry& entry = *entries_.insert({parts.captured(1).toLongLong(), parts.captured(2).toStdString()}).first;
    if (!checked.contains(entry.id) || checked.at(entry.id) != file.size()) {
      const auto match = read(entry);
      if (!match || match->rounds.size() < match->summary.rounds_with_turns()) continue;
    }
    whole_[entry.id] = file.size();
  }
}

std::optional<play::PastMatch> MatchArchive::read(const Entry& entry) const {
  try {
    v1::KeptMatch kept;
    protocol::require(protocol::parse(readWhole(fileOf(entry)), kept), "it is not a match");
    play::PastMatch match = protocol::decode(kept);
    protocol::require(match.summary.id == entry.id, "it is another match");
    return match;
  } catch (const protocol::Malformed& damage) {
    qInfo("%s is left out of history: %s", qUtf8Printable(fileOf(entry)), damage.what());
    return std::nullopt;
  }
}

bool MatchArchive::keep(const play::PastMatch& match) {
  Entry entry{match.summary.ended_at, match.summary.id};
  const std::string bytes = protocol::encode(match).SerializeAsString();
  if (!writeWhole(fileOf(entry), bytes)) return false;
  whole_[entry.id] = static_cast<qint64>(bytes.size());
  entries_.insert(std::move(entry));
  return true;
}

void MatchArchive::remove(const std::string& id) {
  const auto entry = std::ranges::find(entries_, id, &Entry::id);
  if (entry == entries_.end() || !QFile::remove(fileOf(*entry))) return;
  entries_.erase(entry);
  whole_.erase(id);
}

QString MatchArchive::fileOf(const Entry& entry) const {
  return folder_.filePath(QString("%1-%2.match").arg(entry.endedAt).arg(QString::fromStdString(entry.id)));
}

}  // namespace rummi::client
