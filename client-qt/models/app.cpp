#include "app.hpp"

#include <utility>

#include "wire/commands.hpp"
#include "wire/invite.hpp"
#include "wire/room_code.hpp"

namespace rummi::client {

App::App(const QString& dataFolder, const QString& serverProgram, Patience patience)
    : profile_(dataFolder),
      settings_(profile_.settingsFile()),
      ownServer_(serverProgram, profile_.serverFolder()),
      patience_(patience),
      room_(new RoomModel(settings_, this)),
      tutorial_(new Tutorial(settings_, this)),
      unfinished_(new UnfinishedRooms(settings_, this)),
      history_(std::make_unique<HistoryModel>(profile_, ownServer_, settings_, this)) {
  connect(&settings_, &Settings::languageChanged, this, &App::changed);
  connect(room_, &RoomModel::matchEnded, this, [this] { history_->fetch(place_.server); });
}

void App::openLink(const QString& link) {
  if (!settings_.name().isEmpty()) return join(link, settings_.lastServer(), false);
  connect(&settings_, &Settings::changed, this, [this, link] { openLink(link); }, Qt::SingleShotConnection);
}

void App::show(Page page) {
  hangUp();
  if (page == HistoryPage) history_->open();
  if (page == TutorialPage) tutorial_->begin();
  page_ = page;
  Q_EMIT changed();
}

void App::playComputer() {
  enter({}, wire::command::create_room(lastRules(settings_)), [this] { room_->addComputer(); });
}

void App::hostHere() { enter({.shared = true}, wire::command::create_room(lastRules(settings_))); }

void App::hostOn(const QString& address) {
  if (const auto server = checkedAddress(address)) enter({server}, wire::command::create_room(lastRules(settings_)));
}

void App::join(const QString& invite, const QString& address, bool watch) {
  const auto link = wire::find_invite(invite.toStdString());
  const auto code = wire::read_room_code(link ? link->code : invite.toStdString());
  if (!code)
    return tell(
        [] { return tr("That is neither an invite nor a room’s code. A code has six characters, such as ACD 347."); });
  if (const auto server = link ? link->server : checkedAddress(address))
    enter({server, *code}, wire::command::join_room(*code, watch));
}

QString App::addressIn(const QString& invite) {
  const auto link = wire::find_invite(invite.toStdString());
  return link ? serverKey(link->server) : QString();
}

void App::resume(const QString& key) {
  const Destination place = unfinished_->destination(key);
  enter(place, wire::command::return_to_room(place.code));
}

void App::forget(const QString& key) { unfinished_->forget(unfinished_->destination(key)); }

void App::leaveRoom() {
  if (!connection_) return;
  if (!connection_->session().online()) return show(HomePage);
  connection_->session().send(wire::command::leave_room(), [this](const v1::Reply& reply) {
    if (reply.has_error()) return tell([error = reply.error()] { return Wording::error(error); });
    unfinished_->forget(place_);
    show(HomePage);
  });
}

void App::enter(const Destination& place, const v1::Command& command, std::function<void()> then) {
  hangUp();
  place_ = place;
  connection_.reset(new Connection(place.server, settings_.name(), profile_, ownServer_, patience_));
  room_->attach(connection_.get());
  connect(connection_.get(), &Connection::roomChanged, this, &App::follow);
  connect(connection_.get(), &Connection::seatLost, this, &App::putOut);
  connect(connection_.get(), &Connection::greeted, this, [this](const v1::Welcome& welcome) {
    QStringList codes;
    for (const std::string& code : welcome.rooms()) codes.append(QString::fromStdString(code));
    unfinished_->keepOnly(place_.server, codes);
    if (place_.server) settings_.setLastServer(serverKey(place_.server));
    if (place_.shared) shareOwnServer();
  });
  connect(connection_.get(), &Connection::failed, this, [this](const Failure& failure) {
    show(connecting() ? page_ : HomePage);
    tell([failure, server = place_.server] { return Wording::failure(failure, server); });
  });
  connection_->session().send(command, [this, then = std::move(then)](const v1::Reply& reply) {
    reply.has_error() ? putOut(reply.error()) : then();
  });
  Q_EMIT changed();
}

void App::follow(const wire::RoomView& room, const wire::Update& update) {
  using Kind = wire::Update::Kind;
  place_.code = room.code;
  if (update.kind == Kind::snapshot || update.kind == Kind::round_started || update.kind == Kind::round_ended)
    unfinished_->note(place_, room);
  const Page page = room.phase() == wire::Phase::lobby ? LobbyPage : TablePage;
  if (std::exchange(page_, page) != page) Q_EMIT changed();
}

void App::shareOwnServer() {
  ownServer_.openToNetwork(connection_.get(), [this](quint16 port) {
    if (port == 0)
      return tell([] { return tr("Rummi could not open a port on this computer, so friends cannot join."); });
    if (place_.shared) room_->setInviteAddress(wire::Address{localNetworkAddress().toStdString(), port});
  });
}

void App::putOut(const v1::Error& reason) {
  const v1::ErrorCode code = reason.code();
  const bool gone =
      code == v1::ERROR_NO_SUCH_ROOM || code == v1::ERROR_REMOVED_BY_HOST || code == v1::ERROR_ROOM_CLOSED;
  if (gone) unfinished_->forget(place_);
  // Someone who has typed no code is not told to check it.
  const bool closed = code == v1::ERROR_NO_SUCH_ROOM && page_ != JoinPage;
  show(connecting() ? page_ : HomePage);
  tell([reason, closed] {
    return closed ? tr("That room has closed, or your seat in it has gone.") : Wording::error(reason);
  });
}

void App::hangUp() {
  room_->attach(nullptr);
  connection_.reset();
}

void App::tell(Words notice) {
  notice_ = std::move(notice);
  Q_EMIT changed();
}

std::optional<wire::Address> App::checkedAddress(const QString& typed) {
  const auto link = wire::find_invite(typed.toStdString());
  auto address = link ? link->server : wire::read_address(typed.toStdString());
  if (!address)
    tell([] {
      return tr(
          "Type the server’s address, such as 192.168.1.20 or rummi.example.org:7866. The host sees it in their room.");
    });
  return address;
}

}  // namespace rummi::client
