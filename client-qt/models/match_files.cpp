#include "match_files.hpp"

#include <QDateTime>
#include <QDir>
#include <QLocale>
#include <QStandardPaths>
#include <fstream>

#include "network/whole_file.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"
#include "records/sheet_csv.hpp"

namespace rummi::client {
namespace {

constexpr int kMostRecordsOpened = 500;

v1::KeptMatch asKept(const play::PastMatch& match) {
  v1::KeptMatch kept;
  *kept.mutable_summary() = protocol::encode(match.sheet);
  for (const play::PastRound& round : match.rounds) {
    v1::PastRound& added = *kept.add_rounds();
    *added.mutable_deal() = protocol::encode_entry(round.deal).deal();
    for (const game::Turn& turn : round.turns) *added.add_turns() = protocol::encode_entry(turn).turn();
  }
  return kept;
}

std::optional<QString> saveDocument(qint64 date, const char* extension, const std::string& content) {
  const QString stem =
      MatchFiles::folder() + "/rummi-" + QDateTime::fromSecsSinceEpoch(date).toString("yyyy-MM-dd-HHmm");
  QString path = stem + extension;
  for (int copy = 2; QFile::exists(path) && readWhole(path) != content; ++copy)
    path = stem + "-" + QString::number(copy) + extension;
  return writeWhole(path, content) ? std::optional(path) : std::nullopt;
}

}  // namespace

MatchFiles::Opened MatchFiles::open(const QString& path) {
  const QFileInfo info(path);
  std::ifstream file(info.filesystemFilePath(), std::ios::binary);
  if (!file || info.isDir()) return {{}, tr("%1 cannot be read.").arg(info.fileName())};
  Opened opened;
  const auto blame = [&](const protocol::Malformed& cause, int record) {
    if (!opened.trouble.isEmpty()) return;
    opened.trouble = (record == 1 ? tr("%1 cannot be read.").arg(info.fileName())
                                  : tr("Match %1 of %2 cannot be read.").arg(record).arg(info.fileName())) +
                     " " + explain(cause);
  };
  int record = 1;
  try {
    for (; const auto text = records::next_record_text(file); ++record) {
      if (record > kMostRecordsOpened) {
        opened.trouble = tr("%1 is very large, and only its first %2 matches are shown.")
                             .arg(info.fileName())
                             .arg(kMostRecordsOpened);
        break;
      }
      try {
        opened.matches.push_back(asKept(records::read_record(*text)));
      } catch (const protocol::Malformed& cause) {
        blame(cause, record);
      }
    }
  } catch (const protocol::Malformed& cause) {
    blame(cause, record);
  }
  if (opened.matches.empty() && opened.trouble.isEmpty()) opened.trouble = tr("%1 is empty.").arg(info.fileName());
  return opened;
}

QString MatchFiles::explain(const protocol::Malformed& damage) {
  using Cause = records::UnreadableRecord::Cause;
  const auto* unreadable = dynamic_cast<const records::UnreadableRecord*>(&damage);
  if (unreadable == nullptr) {
    return tr("It has been damaged or changed, and does not follow the rules. Details: %1.")
        .arg(QString::fromUtf8(damage.what()));
  }
  switch (unreadable->cause) {
    case Cause::utf16: return tr("It is saved as UTF-16. Save it again as UTF-8.");
    case Cause::cut_short: return tr("Its end is missing.");
    case Cause::too_large: return tr("It is far larger than any match.");
    case Cause::too_new: return tr("It is from a newer version of Rummi. Update yours.");
    case Cause::not_a_record: break;
  }
  return tr("It is not a Rummi match record.");
}

std::optional<QString> MatchFiles::saveRecord(const play::PastMatch& match) {
  return saveDocument(match.sheet.date(), ".json", records::record_json(match) + "\n");
}

std::optional<QString> MatchFiles::saveSheets(std::span<const play::ScoreSheet> sheets) {
  // Where a comma is the decimal mark, a spreadsheet expects semicolons. It goes by the system, not by our language.
  const char separator = QLocale::system().decimalPoint() == "," ? ';' : ',';
  std::string table = records::csv_header(separator);
  for (const play::ScoreSheet& sheet : sheets) table += records::csv_rows(sheet, separator);
  return saveDocument(sheets.empty() ? 0 : sheets.front().date(), ".csv", table);
}

QString MatchFiles::folder() { return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Rummi"; }

}  // namespace rummi::client
