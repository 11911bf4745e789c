#include "home/connector.hpp"

#include "play/links/invite.hpp"

namespace rummi::client {
namespace {

struct AddressRow {
  QString address;
  RUMMI_FIELDS(address)
};

}  // namespace

Connector::Connector(const Profile& profile, OwnServer& ownServer, Settings& settings, Timeouts timeouts)
    : profile_(profile),
      ownServer_(ownServer),
      settings_(settings),
      timeouts_(timeouts),
      servers_(new RowModel(AddressRow::kFieldNames, this)) {
  refresh();
}

std::optional<Destination> Connector::read(const QString& typed) {
  if (const auto link = play::read_server(typed.toStdString()))
    return Destination{link->server, link->code, false, link->key, link->password};
  const bool spoilt = play::mentions_invite(typed.toStdString());
  Q_EMIT stopped({.text = play::say(spoilt ? "notice.damaged_link" : "notice.need_address")});
  return std::nullopt;
}

void Connector::reach(Destination place, const std::function<void(protocol::Session&)>& begin) {
  place_ = std::move(place);
  // A link with another key may lead to another server at the same address.
  const KnownServer known = profile_.known(place_.server);
  if (place_.password.empty() && (place_.key.empty() || place_.key == known.key)) place_.password = known.password;
  connection_.reset(new Connection(place_.server, place_.key, settings_.name(), profile_, ownServer_, timeouts_));
  if (place_.server && !place_.server->plain && place_.key.empty() && known.key.empty()) askKnownServers();
  connect(connection_.get(), &Connection::greeted, this, [this](const play::Welcome& welcome) {
    const KnownServer before = profile_.known(place_.server);
    remember(before.key == connection_->key() || isBlankFingerprint(before.key) ? before.password : "");
    Q_EMIT greeted(welcome);
    findLinks(welcome);
    if (connection_ != nullptr) Q_EMIT heard(connection_.get(), welcome);
  });
  connect(connection_.get(), &Connection::accountChanged, this,
          [this](const play::Welcome& account) { Q_EMIT heard(connection_.get(), account); });
  connect(connection_.get(), &Connection::failed, this, [this, begin](const Failure& failure) {
    Notice notice{.text = failureWords(failure, place_.server)};
    if (failure.kind == Failure::Kind::unknown_key) {
      Destination pinned = place_;
      pinned.key = failure.detail.toStdString();
      notice = {play::say("notice.new_server"), notice.text, play::say("notice.keys_match"), [this, pinned, begin] {
                  reach(pinned, begin);
                  // The old note leads to the player's secret, and so stays until that has been filed anew.
                  if (!isBlankFingerprint(profile_.known(place_.server).key)) remember("");
                }};
    }
    Q_EMIT stopped(notice);
  });
  Q_EMIT connectionChanged(connection_.get());
  begin(connection_->session());
}

void Connector::hangUp() {
  connection_.reset();
  Q_EMIT connectionChanged(nullptr);
}

void Connector::findLinks(const play::Welcome& welcome) {
  if (connection_ == nullptr) return;
  if (place_.server) {
    Q_EMIT reachable(linksOf(*place_.server, connection_->key(), welcome), false);
  } else if (place_.shared) {
    ownServer_.openToNetwork(connection_.get(), [this, key = welcome.key](quint16 port) {
      port == 0 ? Q_EMIT stopped({.text = play::say("notice.no_port")})
                : Q_EMIT reachable(linksOfOwnServer(port, key), true);
    });
  }
}

void Connector::sendAside(const Server& server, const v1::Command& command, const protocol::Session::OnMessage& then) {
  auto* aside = new Connection(server, "", settings_.name(), profile_, ownServer_, timeouts_);
  connect(aside, &Connection::failed, aside, [aside] { AbandonConnection()(aside); });
  aside->session().send_command(command, [aside, then](const v1::Reply& reply) {
    AbandonConnection()(aside);
    if (then) then(reply);
  });
}

void Connector::askKnownServers() {
  std::vector<Connection*> asked;
  for (const Server& server : profile_.servers()) {
    if (!isPinned(server, profile_.known(server).key)) continue;
    asked.push_back(new Connection(server, "", settings_.name(), profile_, ownServer_, timeouts_));
  }
  connection_->waitFor(asked);
}

void Connector::rememberPassword() { remember(place_.password); }

void Connector::forget(const QString& key) {
  profile_.forget(serverOfKey(key));
  if (settings_.lastServer() == key) settings_.setLastServer({});
  refresh();
}

void Connector::remember(const std::string& password) {
  if (!profile_.remember(place_.server, {connection_->key(), password})) Q_EMIT cannotSave();
  if (place_.server) settings_.setLastServer(serverKey(place_.server));
  refresh();
}

void Connector::refresh() {
  std::vector<AddressRow> rows;
  for (const Server& server : profile_.servers()) {
    if (server) rows.push_back({serverKey(server)});
  }
  servers_->show(rows, settings_.catalogue());
}

}  // namespace rummi::client
