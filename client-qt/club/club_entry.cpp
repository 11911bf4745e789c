#include "club/club_entry.hpp"

#include <QTimeZone>

#include "home/server_links.hpp"
#include "play/room/rules_form.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

void ClubEntry::startHere(const QString& name) { start({.shared = true}, name, play::say("club.own_warning")); }

void ClubEntry::startOn(const QString& name, const QString& server, const QString& password) {
  auto place = connector_.read(server);
  if (!place) return;
  if (!password.isEmpty()) place->password = password.toStdString();
  const auto judgeAddress = [this, name](const v1::Reply& /*reply*/) {
    const Connection& connection = *connector_.connection();
    const ServerLinks links =
        linksOf(connection.server().value_or(play::Address{}), connection.key(), connection.welcome());
    start(Destination(connector_.place()), name,
          play::warning_of_address(links.page, !connection.welcome().public_address.empty()));
  };
  connector_.reach(*place, [=](protocol::Session& session) {
    session.send_command(protocol::encode(play::request::Ping{}), judgeAddress);
  });
}

void ClubEntry::join(const QString& link) {
  const auto place = connector_.read(link);
  const auto invite = play::find_invite(link.toStdString());
  if (!place || !invite) return;
  // Reached over the network, this computer's own server would take its owner for a stranger.
  if (const auto own = known_.ownWithToken(invite->club)) return open(*own);
  v1::Command command;
  command.mutable_club()->mutable_join()->set_token(invite->club);
  const auto ask = [this, command](const v1::Reply& reply) {
    if (reply.has_error()) return Q_EMIT told({.text = errorWords(reply.error())});
    const v1::ClubName& club = reply.preview().club();
    const Destination reached = connector_.place();
    if (std::ranges::count(connector_.connection()->welcome().clubs, club.id(), &play::ClubName::id) > 0)
      return Q_EMIT entered({reached, club.id()});
    Q_EMIT told({.title = play::say("club.invite_heading").with("name", club.name()),
                 .text = play::say("club.privacy"),
                 .action = play::say("club.join"),
                 .onAccepted = [=, this] { apply(reached, command); },
                 .inviting = true});
  };
  v1::Command peek;
  peek.mutable_peek()->set_club_token(invite->club);
  connector_.reach(*place, [=](protocol::Session& session) { session.send_command(peek, ask); });
}

void ClubEntry::open(const ClubPlace& club) {
  connector_.reach(club.place, [this, club](protocol::Session& session) {
    session.send_command(protocol::encode(play::request::Ping{}),
                         [this, club](const v1::Reply& /*reply*/) { Q_EMIT entered(club); });
  });
}

void ClubEntry::start(const Destination& place, const QString& name, const play::Text& warning) {
  const game::Rules rules = play::last_rules(device_);
  v1::Command command;
  v1::StartClub& wish = *command.mutable_club()->mutable_start();
  wish.set_name(name.toStdString());
  wish.set_time_zone(QTimeZone::systemTimeZoneId().toStdString());
  *wish.mutable_rules() = protocol::encode(rules, play::saved_title(device_, rules));
  wish.set_password(place.password);
  if (warning.empty()) return apply(place, command);
  Q_EMIT told(
      {play::say("club.start"), warning, play::say("club.create_anyway"), [=, this] { apply(place, command); }});
}

void ClubEntry::apply(const Destination& place, const v1::Command& command) {
  const auto answering = [=, this](bool samePerson) {
    v1::Command answered = command;
    answered.mutable_club()->mutable_join()->set_same_person(samePerson);
    return [=, this] { apply(place, answered); };
  };
  const auto take = [=, this](const v1::Reply& reply) {
    if (reply.error().code() == v1::ERROR_NAME_IN_CLUB) {
      return Q_EMIT told({play::say("club.join"),
                          play::say("club.namesake").with("name", connector_.connection()->welcome().name),
                          play::say("club.same_person"),
                          answering(true),
                          play::say("club.someone_else"),
                          {},
                          answering(false),
                          true});
    }
    if (reply.error().code() == v1::ERROR_BAD_TIME_ZONE) {
      v1::Command inUtc = command;
      inUtc.mutable_club()->mutable_start()->clear_time_zone();
      return Q_EMIT told({play::say("club.start"),
                          play::say("club.unknown_zone").with("zone", command.club().start().time_zone()),
                          play::say("club.create_anyway"), [=, this] { apply(place, inUtc); }});
    }
    if (reply.has_error()) return Q_EMIT told({.text = errorWords(reply.error())});
    if (command.club().has_start()) connector_.rememberPassword();
    Q_EMIT entered({place, reply.club().id()});
  };
  connector_.reach(place, [=](protocol::Session& session) { session.send_command(command, take); });
}

}  // namespace rummi::client
