#pragma once

#include <QDesktopServices>
#include <QDir>
#include <QUrl>

#include "dialogs/notice.hpp"
#include "files/record_files.hpp"
#include "network/failure.hpp"
#include "play/table/csv_choice.hpp"

namespace rummi::client {

/// Where RecordFiles has saved a file, after any remark, or that it could not.
inline Notice savedNotice(const std::optional<QString>& path, play::Text remark = {}) {
  if (!path) return {.text = cannotSaveIn(RecordFiles::folder())};
  return {play::say("history.saved"),
          play::joined("\n\n", {std::move(remark), play::literal(QDir::toNativeSeparators(*path).toStdString())}),
          play::say("history.show_folder"),
          [] { QDesktopServices::openUrl(QUrl::fromLocalFile(RecordFiles::folder())); }, play::say("action.ok")};
}

inline Notice saveSheetsFor(const play::Device& device, std::span<const play::ScoreSheet> sheets) {
  const char separator = play::csv_separator(device);
  return savedNotice(RecordFiles::saveSheets(sheets, separator),
                     play::say("history.saved_sheet").with("separator", std::string{separator}));
}

}  // namespace rummi::client
