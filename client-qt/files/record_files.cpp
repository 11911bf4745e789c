#include "files/record_files.hpp"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>
#include <fstream>

#include "files/whole_file.hpp"
#include "records/record.hpp"
#include "records/record_reader.hpp"
#include "records/sheet_csv.hpp"

namespace rummi::client {
namespace {

std::optional<QString> saveDocument(qint64 date, const char* extension, const std::string& content) {
  const QString stem =
      RecordFiles::folder() + "/rummi-" + QDateTime::fromSecsSinceEpoch(date).toString("yyyy-MM-dd-HHmm");
  QString path = stem + extension;
  for (int copy = 2; QFile::exists(path) && readWhole(path) != content; ++copy)
    path = stem + "-" + QString::number(copy) + extension;
  return writeWhole(path, content) ? std::optional(path) : std::nullopt;
}

play::RecordFault faultIn(const protocol::Malformed& damage) {
  const auto* unreadable = dynamic_cast<const records::UnreadableRecord*>(&damage);
  return unreadable != nullptr ? unreadable->cause : play::RecordFault::broken;
}

}  // namespace

RecordFiles::Opened RecordFiles::open(const QString& path) {
  const QFileInfo info(path);
  std::ifstream file(info.filesystemFilePath(), std::ios::binary);
  const auto ofFile = [&](const char* id) { return play::say(id).with("file", info.fileName().toStdString()); };
  if (!file || info.isDir()) return {{}, ofFile("file.unreadable")};
  Opened opened;
  const auto blame = [&](const protocol::Malformed& cause, int record) {
    if (!opened.trouble.empty()) return;
    opened.trouble = play::record_trouble(info.fileName().toStdString(), record, faultIn(cause));
  };
  int record = 1;
  try {
    for (; const auto text = records::next_record_text(file); ++record) {
      if (record > play::kMostRecordsOpened) {
        opened.trouble = ofFile("file.too_many").with("count", play::kMostRecordsOpened);
        break;
      }
      try {
        opened.matches.push_back(records::read_record(*text));
      } catch (const protocol::Malformed& cause) {
        blame(cause, record);
      }
    }
  } catch (const protocol::Malformed& cause) {
    blame(cause, record);
  }
  if (opened.matches.empty() && opened.trouble.empty()) opened.trouble = ofFile("file.empty");
  return opened;
}

std::optional<QString> RecordFiles::saveRecord(const play::PastMatch& match) {
  return saveDocument(match.summary.date(), ".json", records::record_json(match) + "\n");
}

std::optional<QString> RecordFiles::saveSheets(std::span<const play::ScoreSheet> sheets, char separator) {
  std::string table = records::csv_header(separator);
  for (const play::ScoreSheet& sheet : sheets) table += records::csv_rows(sheet, separator);
  return saveDocument(sheets.empty() ? 0 : sheets.front().date(), ".csv", table);
}

std::optional<QString> RecordFiles::savePicture(const std::string& png) {
  return saveDocument(QDateTime::currentSecsSinceEpoch(), ".png", png);
}

std::optional<QString> RecordFiles::saveCalendar(qint64 date, const std::string& text) {
  return saveDocument(date, ".ics", text);
}

QString RecordFiles::folder() { return QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation) + "/Rummi"; }

}  // namespace rummi::client
