#include "network/match_shelf.hpp"

#include <QRegularExpression>

#include "network/whole_file.hpp"
#include "wire/codec.hpp"
#include "wire/protocol.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::client {

void MatchShelf::lookAgain() {
  const QRegularExpression shape(R"(^(\d{1,12})-([0-9a-f]{16})\.match$)");
  entries_.clear();
  ids_.clear();
  folder_.refresh();
  for (const QString& name : folder_.entryList(QDir::Files, QDir::Unsorted)) {
    if (const auto parts = shape.match(name); parts.hasMatch())
      add({parts.captured(1).toLongLong(), parts.captured(2).toStdString()});
  }
}

std::optional<v1::KeptMatch> MatchShelf::read(const Entry& entry) const {
  try {
    v1::KeptMatch match;
    wire::require(wire::parse(readWhole(fileOf(entry)), match), "it is not a match");
    wire::require(wire::decode(match.summary()).id == entry.id, "it is another match");
    return match;
  } catch (const wire::Malformed& damage) {
    qWarning("%s is left out of history: %s", qUtf8Printable(fileOf(entry)), damage.what());
    return std::nullopt;
  }
}

bool MatchShelf::keep(const v1::KeptMatch& match) {
  Entry entry{match.summary().ended_at(), match.summary().id()};
  if (!writeWhole(fileOf(entry), match.SerializeAsString())) return false;
  add(std::move(entry));
  return true;
}

QString MatchShelf::fileOf(const Entry& entry) const {
  return folder_.filePath(QString("%1-%2.match").arg(entry.endedAt).arg(QString::fromStdString(entry.id)));
}

void MatchShelf::add(Entry entry) {
  ids_.insert(entry.id);
  entries_.insert(std::move(entry));
}

}  // namespace rummi::client
