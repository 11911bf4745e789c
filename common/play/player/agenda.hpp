#pragma once

#include <optional>
#include <string>
#include <vector>

#include "play/room/actions.hpp"
#include "play/state/server_message.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

struct AgendaRow {
  /// In the order in which they are listed.
  enum class Group : std::uint8_t { own_turn, waiting, invited, open, request };

  /// Unique among the rows.
  std::string key;
  Group group = Group::waiting;
  /// Only on the first row of a group.
  Text heading;
  Text title;
  /// The last thing that happened, and the time left.
  Text detail;
  int unread = 0;
  /// As it was given to `Agenda::take`.
  std::string server;
  /// It leads into the room in that way, or with no code to the club's page.
  std::string code;
  Way way = Way::none;
  int club = 0;
  /// To be confirmed before an invitation is declined; empty for any other row.
  Text decline_warning;
  RUMMI_FIELDS(key, group, heading, title, detail, unread, server, code, way, club, decline_warning)
};

/// The first screen: the player's matches on every server that has been heard from, and what else asks for them.
class Agenda {
 public:
  explicit Agenda(Device& device) : device_(device), tick_(device, [this] { keep_ticking(); }) {}

  /// In place of what that server said before.
  void take(const std::string& server, const Welcome& account);
  void forget(const std::string& server);
  /// The room that the player is in, whose listing is not kept up to date. The three below leave it out.
  void set_present(const std::string& server, const std::string& code) { present_ = key_of(server, code); }

  std::vector<AgendaRow> rows() const;
  /// The most urgent match that needs the player.
  std::optional<AgendaRow> next() const;
  int turns_due() const;

 private:
  struct Heard {
    std::string server;
    Milliseconds at{};
    std::vector<ListedRoom> listed;
    std::vector<std::string> rooms;
    std::vector<ClubRequests> requests;
  };

  static std::string key_of(const std::string& server, const std::string& code) { return code + "@" + server; }
  /// So that the times that are left are shown anew.
  void keep_ticking();

  Device& device_;
  Timer tick_;
  std::vector<Heard> heard_;
  std::string present_;
};

}  // namespace rummi::play
