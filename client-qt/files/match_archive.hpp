#pragma once

#include <QDir>
#include <optional>
#include <set>
#include <unordered_map>

#include "play/state/score_sheet.hpp"

namespace rummi::client {

/// The user's finished matches, from every server, each in a file whose name holds its date and id.
class MatchArchive {
 public:
  struct Entry {
    qint64 endedAt = 0;
    std::string id;

    auto operator<=>(const Entry&) const = default;
  };
  using Entries = std::set<Entry, std::greater<>>;

  explicit MatchArchive(const QString& folder) : folder_(folder) {}

  /// Another window may have added some.
  void lookAgain();
  /// The one that ended last comes first.
  const Entries& entries() const { return entries_; }
  /// False where the match's file is missing, damaged or cut short, and so should be fetched.
  bool hasWhole(const std::string& id) const { return whole_.contains(id); }
  bool hasCutFiles() const { return whole_.size() < entries_.size(); }
  /// Nothing where the file is damaged, which is then left alone.
  std::optional<play::PastMatch> read(const Entry& entry) const;
  [[nodiscard]] bool keep(const play::PastMatch& match);
  void remove(const std::string& id);

 private:
  QString fileOf(const Entry& entry) const;

  QDir folder_;
  Entries entries_;
  /// The ids of the matches that have been found whole, with the sizes that their files had.
  std::unordered_map<std::string, qint64> whole_;
};

}  // namespace rummi::client
