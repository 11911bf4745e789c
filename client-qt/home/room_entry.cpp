#include "home/room_entry.hpp"

#include "play/links/invite.hpp"
#include "play/room/invitation.hpp"
#include "play/words/wording.hpp"

namespace rummi::client {

RoomEntry::RoomEntry(DesktopDevice& device, Connector& connector, QObject* parent)
    : QObject(parent), connector_(connector), entrance_(device), unfinished_(new UnfinishedRooms(device, this)) {
  connect(&connector, &Connector::connectionChanged, this, &RoomEntry::watchConnection);
  connect(&connector, &Connector::greeted, this, [this](const play::Welcome& welcome) {
    // A server that does not know the player may be another one at the same address.
    if (welcome.secret.empty()) unfinished_->keepOnly(connector_.place().server, roomsOnServer());
  });
}

void RoomEntry::hostOn(const QString& server, const QString& password) {
  auto place = connector_.read(server);
  if (!place) return;
  place->code.clear();
  if (!password.isEmpty()) place->password = password.toStdString();
  makeRoom(*place);
}

void RoomEntry::join(const Destination& place, play::Way way, bool typed) {
  typed_ = typed;
  enter(place, way, false);
}

QString RoomEntry::addressIn(const QString& invite) {
  const auto link = play::find_invite(invite.toStdString());
  return link ? serverKey(link->server) : QString();
}

void RoomEntry::offerRooms() { unfinished_->offer(connector_.place().server, roomsOnServer()); }

void RoomEntry::leave() {
  if (connector_.connection() == nullptr) return Q_EMIT left();
  entrance_.leave([this](const Error& error) {
    if (!error) unfinished_->forget(connector_.place());
    error&& error.code != ErrorCode::cancelled ? showDismissal(error) : Q_EMIT left();
  });
}

void RoomEntry::changeTable(const QString& code) {
  entrance_.leave([this, code](const Error& error) {
    if (error) return showDismissal(error);
    unfinished_->forget(connector_.place());
    entrance_.enter(code.toStdString(), play::Way::sit_beside_namesake, true, [this](const Error& refusal) {
      if (refusal) showDismissal(refusal);
    });
  });
}

void RoomEntry::watchConnection(Connection* connection) {
  entrance_.attach(connection != nullptr ? &connection->session() : nullptr);
  if (connection == nullptr) return;
  connect(connection, &Connection::seatLost, this, &RoomEntry::showDismissal);
  connect(connection, &Connection::roomChanged, this, [this](const play::RoomView& room, const play::Update& update) {
    using Kind = play::Update::Kind;
    typed_ = false;
    connector_.place().code = room.code;
    if (update.kind == Kind::snapshot || update.kind == Kind::round_started || update.kind == Kind::round_ended)
      unfinished_->note(connector_.place(), room);
  });
}

QStringList RoomEntry::roomsOnServer() const {
  return UnfinishedRooms::properCodes(connector_.connection()->welcome().rooms);
}

void RoomEntry::makeRoom(const Destination& place, bool withComputer) {
  connector_.reach(place, [this, withComputer](protocol::Session& /*session*/) {
    entrance_.make_room({.with_computer = withComputer, .password = connector_.place().password},
                        [this](const Error& error) { error ? showDismissal(error) : connector_.rememberPassword(); });
  });
}

void RoomEntry::enter(const Destination& place, play::Way way, bool toldOfClub) {
  connector_.reach(place, [=, this](protocol::Session& /*session*/) {
    entrance_.enter(place.code, way, toldOfClub, [this, way](const Error& error) {
      if (error) play::leaves_other_ways(error) ? offerOtherWays(error, way) : showDismissal(error);
    });
  });
}

void RoomEntry::offerOtherWays(const Error& refusal, play::Way wanted) {
  const Destination place = connector_.place();
  connector_.connection()->session().ask(play::request::Peek{place.code}, [=, this](const play::Reply& reply) {
    if (!reply.preview || reply.preview->players.empty()) return showDismissal(reply.error.value_or(refusal));
    const play::Invitation invitation =
        play::invitation_to(*reply.preview, connector_.connection()->welcome().name, refusal);
    const bool explained = !invitation.note.empty() || refusal.code == ErrorCode::club_table;
    Notice notice{invitation.heading, play::joined("\n\n", {explained ? invitation.note : play::error_words(refusal),
                                                            invitation.club_note})};
    const bool watches = invitation.may_watch && (wanted == play::Way::watch || invitation.way == play::Way::none);
    if (const play::Way way = watches ? play::Way::watch : invitation.way; way != play::Way::none) {
      notice.action = watches ? play::say("notice.watch") : invitation.way_label;
      notice.onAccepted = [=, this] { enter(place, way, true); };
      notice.inviting = refusal.code == ErrorCode::club_table;
    }
    for (const play::Action& claim : invitation.claims)
      notice.choices.push_back({claim.label, [=, this] { askForSeat(place, claim); }});
    Q_EMIT stopped(notice);
  });
}

void RoomEntry::askForSeat(const Destination& place, const play::Action& claim) {
  const auto show = [this](const play::Text& news) {
    Q_EMIT told({.title = play::say("phrase.one_moment"),
                 .text = news,
                 .dismissal = play::say("action.cancel"),
                 .onDeclined = [this] { stopAsking(); }});
  };
  connector_.reach(place, [=, this](protocol::Session& /*session*/) {
    connector_.connection()->persist();
    entrance_.ask_for_seat(place.code, claim, show,
                           [this](const Error& error) { error ? showDismissal(error) : Q_EMIT told({}); });
    show(play::say("notice.reaching"));
  });
}

void RoomEntry::stopAsking() {
  Connection* connection = connector_.connection();
  if (connection == nullptr || !connection->session().online()) return Q_EMIT stopped({});
  entrance_.withdraw([this](const Error& error) {
    // The seat may have been given just before.
    if (error.code != ErrorCode::cancelled && !connector_.connection()->session().room()) Q_EMIT stopped({});
  });
}

void RoomEntry::showDismissal(const Error& reason) {
  const ErrorCode code = reason.code;
  // The connection says itself why it has given up.
  if (code == ErrorCode::cancelled) return;
  const Destination place = connector_.place();
  if (code == ErrorCode::no_such_room || code == ErrorCode::removed_by_host || code == ErrorCode::room_closed ||
      code == ErrorCode::seat_taken_back || reason == Error(ErrorCode::seat_given))
    unfinished_->forget(place);
  // The player must be able to reach the rooms that they are asked to leave, even those that they took off the list.
  if (code == ErrorCode::too_many_rooms) offerRooms();
  const play::Dismissal dismissal = play::dismissal_for(reason);
  Notice notice{.text = typed_ && dismissal.way == play::Way::none ? play::error_words(reason) : dismissal.text,
                .action = dismissal.action};
  if (code == ErrorCode::no_such_room && !typed_ && place.server && connector_.connection()->forgotten())
    notice.text = play::say("notice.forgotten");
  if (dismissal.way != play::Way::none)
    notice.onAccepted = [this, place, way = dismissal.way] { join(place, way, false); };
  Q_EMIT stopped(notice);
}

}  // namespace rummi::client
