#pragma once

#include <QDir>
#include <optional>
#include <set>
#include <unordered_set>

#include "rummi/v1/history.pb.h"

namespace rummi::client {

/// The user's finished matches, from every server, each in a file whose name holds its date and id. So the shelf can
/// be put in order and searched by date with no file opened.
class MatchShelf {
 public:
  struct Entry {
    qint64 endedAt = 0;
    std::string id;

    auto operator<=>(const Entry&) const = default;
  };
  using Entries = std::set<Entry, std::greater<>>;

  explicit MatchShelf(const QString& folder) : folder_(folder) {}

  /// Another window may have added some.
  void lookAgain();
  /// The one that ended last comes first.
  const Entries& entries() const { return entries_; }
  bool has(const std::string& id) const { return ids_.contains(id); }
  /// Nothing where the file is damaged, which is then left alone.
  std::optional<v1::KeptMatch> read(const Entry& entry) const;
  /// The summary must be one that `wire::decode` accepts.
  [[nodiscard]] bool keep(const v1::KeptMatch& match);

 private:
  QString fileOf(const Entry& entry) const;
  void add(Entry entry);

  QDir folder_;
  Entries entries_;
  std::unordered_set<std::string> ids_;
};

}  // namespace rummi::client
