#pragma once

#include <QString>

#include "play/words/text.hpp"

#include "play/state/score_sheet.hpp"
#include "protocol/journal.hpp"

namespace rummi::client {

/// Matches as the files that people pass around.
class RecordFiles {
 public:
  struct Opened {
    std::vector<play::PastMatch> matches;
    /// Why some or all of the file could not be read; empty where all could.
    play::Text trouble;
  };

  static Opened open(const QString& path);

  /// Each saves in the folder "Rummi" of the user's documents, and never over another file. It gives the path, or
  /// where that fails nothing.
  static std::optional<QString> saveRecord(const play::PastMatch& match);
  static std::optional<QString> saveSheets(std::span<const play::ScoreSheet> sheets, char separator);
  static std::optional<QString> savePicture(const std::string& png);
  static std::optional<QString> saveCalendar(qint64 date, const std::string& text);
  static QString folder();
};

}  // namespace rummi::client
