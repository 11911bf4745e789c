#include "entrance.hpp"

#include "protocol/invite.hpp"

namespace rummi::client {

Entrance::Entrance(const Profile& profile, OwnServer& ownServer, Settings& settings, Patience patience)
    : profile_(profile),
      ownServer_(ownServer),
      settings_(settings),
      patience_(patience),
      servers_(new RowModel({"address"}, this)) {
  refresh();
}

std::optional<Destination> Entrance::read(const QString& typed) {
  if (const auto link = protocol::read_server(typed.toStdString()))
    return Destination{link->server, link->code, false, link->key, link->password};
  const bool spoilt = protocol::mentions_invite(typed.toStdString());
  Q_EMIT stopped({.text = [spoilt] {
    return spoilt ? tr("That link is damaged or incomplete. Copy all of it again, or ask for a new one.")
                  : tr("Type the server’s address, such as 192.168.1.20 or rummi.example.org:7866. The host sees it in "
                       "their room.");
  }});
  return std::nullopt;
}

void Entrance::reach(Destination place, const std::function<void(protocol::Session&)>& begin) {
  place_ = std::move(place);
  // A link with another key may lead to another server at the same address.
  const Acquaintance known = profile_.acquaintance(place_.server);
  if (place_.password.empty() && (place_.key.empty() || place_.key == known.key)) place_.password = known.password;
  connection_.reset(new Connection(place_.server, place_.key, settings_.name(), profile_, ownServer_, patience_));
  connect(connection_.get(), &Connection::greeted, this, [this](const v1::Welcome& welcome) {
    const Acquaintance before = profile_.acquaintance(place_.server);
    remember(before.key == connection_->key() || isBlankFingerprint(before.key) ? before.password : "");
    Q_EMIT greeted(welcome);
  });
  connect(connection_.get(), &Connection::failed, this, [this, begin](const Failure& failure) {
    Notice notice{.text = [failure, server = place_.server] { return Wording::failure(failure, server); }};
    if (failure.kind == Failure::Kind::unknown_key) {
      Destination pinned = place_;
      pinned.key = failure.detail.toStdString();
      notice = {[] { return tr("A new server"); }, notice.text, [] { return tr("They match: connect"); },
                [this, pinned, begin] {
                  reach(pinned, begin);
                  // The old note leads to the player's secret, and so stays until that has been filed anew.
                  if (!isBlankFingerprint(profile_.acquaintance(place_.server).key)) remember("");
                }};
    }
    Q_EMIT stopped(notice);
  });
  Q_EMIT connecting(connection_.get());
  begin(connection_->session());
}

void Entrance::rememberPassword() { remember(place_.password); }

void Entrance::forget(const QString& key) {
  profile_.forget(serverOfKey(key));
  if (settings_.lastServer() == key) settings_.setLastServer({});
  refresh();
}

void Entrance::remember(const std::string& password) {
  if (!profile_.remember(place_.server, {connection_->key(), password})) Q_EMIT cannotSave();
  if (place_.server) settings_.setLastServer(serverKey(place_.server));
  refresh();
}

void Entrance::refresh() {
  RowModel::Rows rows;
  for (const Server& server : profile_.servers()) {
    if (server) rows.push_back({serverKey(server)});
  }
  servers_->setRows(std::move(rows));
}

}  // namespace rummi::client
