#include "home/identity_model.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "home/server_links.hpp"

#include "play/links/invite.hpp"
#include "play/links/room_code.hpp"
#include "play/player/device_list.hpp"
#include "play/words/wording.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

void IdentityModel::askTransferCode(const QString& server) {
  const auto take = [this](const v1::Reply& reply) {
    const auto code = play::read_code(reply.transfer_code(), play::kTransferCodeLength);
    code ? showCode(*code) : Q_EMIT told({.text = errorWords(reply.error())});
  };
  if (const auto place = connector_.read(server))
    connector_.reach(*place, [=](protocol::Session& session) {
      session.send_command(protocol::encode(play::request::AskTransferCode{}), take);
    });
}

void IdentityModel::showCode(const std::string& code) {
  const Connection& connection = *connector_.connection();
  const play::Address server = connection.server().value_or(play::Address{});
  ServerLinks links = linksOf(server, connection.key(), connection.welcome());
  links.app.transfer = code;
  const std::string link = links.page.origin.empty() ? links.app.link() : links.app.page_link(links.page.origin);
  // Another app takes its own link before a page's, and so keeps to the server's key.
  const std::string copied =
      link.starts_with("http:") && !links.app.key.empty() ? link + "\n" + links.app.link() : link;
  const play::Text typed =
      play::joined("\n", {play::literal(play::in_fours(code)),
                          play::say("invite.address").with("address", serverKey(server).toStdString())});
  Q_EMIT told({play::say("transfer.your_code"), play::joined("\n\n", {typed, play::say("transfer.code_text")}),
               play::say("transfer.copy_link"),
               [copied] { QGuiApplication::clipboard()->setText(QString::fromStdString(copied)); },
               play::say("action.close"), link});
}

void IdentityModel::useTransferCode(const QString& server, const QString& code) {
  const auto link = play::find_invite(code.toStdString());
  const auto typed = play::read_code(link ? link->transfer : code.toStdString(), play::kTransferCodeLength);
  if (!typed) return Q_EMIT told({.text = play::error_words(ErrorCode::wrong_transfer_code)});
  const auto ask = [this, wanted = *typed](const v1::Reply& reply) {
    const Destination place = connector_.place();
    if (reply.preview().players().empty()) return Q_EMIT told({.text = errorWords(reply.error())});
    const play::Player owner = protocol::decode(reply.preview().players(0));
    const auto ofOwner = [&](const char* id) { return play::say(id).with("name", owner.name); };
    Q_EMIT told({ofOwner("transfer.question"),
                 play::joined(" ", {ofOwner("transfer.explanation"), play::say("transfer.note")}),
                 ofOwner("transfer.accept"), [=, this] { become(place, wanted, owner); }});
  };
  v1::Command peek;
  peek.mutable_peek()->set_transfer_code(*typed);
  if (const auto place = connector_.read(link ? code : server))
    connector_.reach(*place, [=](protocol::Session& session) { session.send_command(peek, ask); });
}

void IdentityModel::become(const Destination& place, const std::string& code, const play::Player& owner) {
  const auto celebrate = [this](const v1::Reply& /*reply*/) {
    Q_EMIT recognised();
    Q_EMIT told({play::say("transfer.welcome_back"), play::say("transfer.recognised")});
  };
  connector_.reach(place, [=, this](protocol::Session& session) {
    connector_.connection()->introduce([&](play::Identity& identity) {
      identity.transfer_code = code;
      identity.name = owner.name.empty() ? identity.name : owner.name;
      identity.look = owner.look;
    });
    session.send_command(protocol::encode(play::request::Ping{}), celebrate);
  });
}

void IdentityModel::listDevices(const QString& server) {
  const auto take = [this](const play::Reply& reply) {
    if (reply.id == 0) return;
    reply.devices ? showDevices(*reply.devices)
                  : Q_EMIT told({.text = play::error_words(reply.error.value_or(Error()))});
  };
  if (const auto place = connector_.read(server))
    connector_.reach(*place, [=](protocol::Session& session) { session.ask(play::request::ListDevices{}, take); });
}

void IdentityModel::showDevices(const play::DeviceList& list) {
  constexpr std::size_t kMostShown = 7;
  std::vector<play::DeviceRow> rows = play::device_rows(list);
  // A lost device is among those that were used longest ago.
  const std::size_t hidden = rows.size() - std::min(rows.size(), kMostShown);
  if (hidden > 0) rows.erase(rows.begin() + 1, rows.begin() + 1 + static_cast<int>(hidden));
  Notice notice{.title = play::say("device.title"), .dismissal = play::say("action.close")};
  std::vector<play::Text> lines;
  for (const play::DeviceRow& row : rows) {
    const play::Text numbered = play::joined(". ", {play::number(static_cast<double>(lines.size() + 1)), row.kind});
    lines.push_back(play::joined(" · ", {numbered, row.detail}));
    if (row.warning.empty()) continue;
    notice.choices.push_back(
        {play::joined(": ", {play::say("device.sign_out"), numbered}), [this, row, place = connector_.place()] {
           signOut(place, protocol::encode(play::request::SignOut{static_cast<std::int64_t>(row.device)}), row.warning,
                   play::say("device.sign_out"), play::say("device.signed_out"));
         }});
  }
  if (hidden > 0) lines.push_back(play::say("device.more").with("count", static_cast<int>(hidden)));
  notice.text = play::joined("\n", std::move(lines));
  Q_EMIT told(notice);
}

void IdentityModel::signOutOthers(const QString& server) {
  v1::Command command;
  command.mutable_sign_out_others();
  if (const auto place = connector_.read(server))
    signOut(*place, command, play::say("transfer.sign_out_warning"), play::say("transfer.sign_out"),
            play::say("transfer.signed_out"));
}

void IdentityModel::signOut(const Destination& place, const v1::Command& command, const play::Text& warning,
                            const play::Text& action, const play::Text& done) {
  const auto confirm = [=, this](const v1::Reply& reply) {
    reply.has_error() ? Q_EMIT told({.text = errorWords(reply.error())})
                      : Q_EMIT told({play::say("transfer.title"), done});
  };
  Q_EMIT told({play::say("notice.sure"), warning, action, [=, this] {
                 connector_.reach(place, [=](protocol::Session& session) { session.send_command(command, confirm); });
               }});
}

void IdentityModel::removeName(const QString& server) {
  const auto confirm = [this, place = serverOfKey(server)](const v1::Reply& reply) {
    if (reply.has_error()) return Q_EMIT told({.text = errorWords(reply.error())});
    Q_EMIT removedFrom(place);
    Q_EMIT told({play::say("standings.removed"), play::say("standings.removed_text")});
  };
  connector_.reach({serverOfKey(server)}, [=](protocol::Session& session) {
    session.send_command(protocol::encode(play::request::RemoveName{}), confirm);
  });
}

}  // namespace rummi::client
