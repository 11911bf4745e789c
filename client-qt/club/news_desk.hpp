#pragma once

#include <map>
#include <set>

#include "dialogs/notice_box.hpp"
#include "home/connector.hpp"

namespace rummi::client {

/// Tells the player, one piece at a time, what others have done about their place in a club on any server.
class NewsDesk : public QObject {
  Q_OBJECT

 public:
  /// `playing` says whether the player is in a match that is under way.
  NewsDesk(DesktopDevice& device, Connector& connector, NoticeBox& box, std::function<bool()> playing, QObject* parent);

  /// In place of what that server listed before.
  void take(const Server& server, const std::vector<play::ClubNews>& news);

 private:
  void review();
  void answer(const QString& server, double id, bool accept);

  DesktopDevice& device_;
  Connector& connector_;
  NoticeBox& box_;
  std::function<bool()> playing_;
  /// By the key of their server, which lists each until its answer has arrived.
  std::map<QString, std::vector<play::ClubNews>> news_;
  std::set<std::pair<QString, std::int64_t>> answered_;
};

}  // namespace rummi::client
