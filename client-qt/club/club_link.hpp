#pragma once

#include <QObject>

#include "club/known_clubs.hpp"
#include "home/connector.hpp"

namespace rummi::client {

/// Follows one club on the window's connection, through any loss of it, and sends the commands for that club.
class ClubLink : public QObject {
  Q_OBJECT

 public:
  using Fill = std::function<void(v1::ClubCommand&)>;

  ClubLink(Connector& connector, KnownClubs& known) : connector_(connector), known_(known) {}

  void follow(const ClubPlace& club);
  void askForPage();
  void close() { club_.reset(); }
  /// Nothing while none is followed.
  const std::optional<ClubPlace>& club() const { return club_; }
  protocol::Session& session() { return connector_.connection()->session(); }

  /// A refusal is told, and then nothing follows.
  void send(const v1::Command& command, const protocol::Session::OnMessage& then = {});
  void ask(const Fill& fill, const protocol::Session::OnMessage& then = {});
  /// For a command after which the player is no longer in the club.
  void leaveBy(const Fill& fill);

 Q_SIGNALS:
  void pageChanged(const rummi::v1::ClubPage& page);
  void linkLost();
  /// The player is no longer in it. It is `explained` where they have asked for that, or the server's news says why.
  void ended(bool explained);
  void told(const rummi::client::Notice& notice);

 private:
  void take(const v1::ClubPage& page);
  void end(bool explained);

  Connector& connector_;
  KnownClubs& known_;
  std::optional<ClubPlace> club_;
};

}  // namespace rummi::client
