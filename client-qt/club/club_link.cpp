#include "club/club_link.hpp"

namespace rummi::client {

void ClubLink::follow(const ClubPlace& club) {
  club_ = club;
  Connection* connection = connector_.connection();
  connection->persist();
  connect(connection, &Connection::greeted, this, &ClubLink::askForPage);
  connect(connection, &Connection::clubChanged, this, &ClubLink::take);
  connect(connection, &Connection::linkLost, this, &ClubLink::linkLost);
  askForPage();
}

void ClubLink::send(const v1::Command& command, const protocol::Session::OnMessage& then) {
  if (!club_ || connector_.connection() == nullptr) return;
  session().send_command(command, [this, then](const v1::Reply& reply) {
    if (reply.error().code() == v1::ERROR_NO_SUCH_CLUB) return end(false);
    if (reply.has_error()) return Q_EMIT told({.text = errorWords(reply.error())});
    if (then) then(reply);
  });
}

void ClubLink::ask(const Fill& fill, const protocol::Session::OnMessage& then) {
  v1::Command command;
  command.mutable_club()->set_club(club_.value_or(ClubPlace{}).id);
  fill(*command.mutable_club());
  send(command, then);
}

void ClubLink::leaveBy(const Fill& fill) {
  ask(fill, [this](const v1::Reply& /*reply*/) { end(true); });
}

void ClubLink::askForPage() {
  ask([](v1::ClubCommand& command) { command.set_follow(true); });
}

void ClubLink::take(const v1::ClubPage& page) {
  if (!club_ || page.id() != club_->id) return;
  if (page.role() == v1::CLUB_ROLE_NONE) return end(true);
  known_.note(*club_, page.name(), static_cast<play::ClubRole>(page.role()));
  known_.noteToken(*club_, page.token());
  Q_EMIT pageChanged(page);
}

void ClubLink::end(bool explained) {
  const auto club = std::exchange(club_, std::nullopt);
  if (!club) return;
  known_.forget(*club);
  Q_EMIT ended(explained);
}

}  // namespace rummi::client
