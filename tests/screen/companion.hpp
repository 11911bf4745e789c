#pragma once

#include "game/deal.hpp"
#include "kit/commands.hpp"
#include "screen/user.hpp"

namespace rummi::test {

/// Another player in a user's room, on the client's own Connection and with no window.
class Companion {
 public:
  Companion(const Server& server, const QString& name, const std::string& code);

  const play::RoomView& room() { return connection_->session().room().value(); }
  void send(const v1::Command& command) { connection_->session().send_command(command); }
  void draw();
  /// Both take the whole table as they want it.
  void draft(const char* table);
  void done(const char* table);
  /// From now on they take their turns as the computer would, and are always ready.
  void play_on();
  void disconnect() { connection_->abandon(); }

 private:
  void act();
  void wait_for_turn();

  TemporaryFolder folder_;
  client::Profile profile_;
  client::OwnServer unused_{{}, {}};
  client::Connection* connection_;
  std::optional<std::pair<game::TurnNumber, play::Phase>> acted_;
};

/// Has the host start the match, and then restarts the server with this deal in place of its own.
void start_with_deal(Server& server, User& host, const game::Deal& deal);

}  // namespace rummi::test
