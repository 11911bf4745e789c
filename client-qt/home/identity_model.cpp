#include "home/identity_model.hpp"

#include <QClipboard>
#include <QGuiApplication>

#include "home/server_links.hpp"

#include "play/links/invite.hpp"
#include "play/links/room_code.hpp"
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
                 ofOwner("transfer.accept"), [=, this] {
                   Q_EMIT became(QString::fromStdString(owner.name), owner.look);
                   become(place, wanted);
                 }});
  };
  v1::Command peek;
  peek.mutable_peek()->set_transfer_code(*typed);
  if (const auto place = connector_.read(link ? code : server))
    connector_.reach(*place, [=](protocol::Session& session) { session.send_command(peek, ask); });
}

void IdentityModel::become(const Destination& place, const std::string& code) {
  const auto celebrate = [this](const v1::Reply& /*reply*/) {
    Q_EMIT recognised();
    Q_EMIT told({play::say("transfer.welcome_back"), play::say("transfer.recognised")});
  };
  connector_.reach(place, [=, this](protocol::Session& session) {
    connector_.connection()->introduce([&](play::Identity& identity) { identity.transfer_code = code; });
    session.send_command(protocol::encode(play::request::Ping{}), celebrate);
  });
}

void IdentityModel::signOutOthers(const QString& server) {
  const auto confirm = [this](const v1::Reply& reply) {
    if (reply.has_error()) return Q_EMIT told({.text = errorWords(reply.error())});
    Q_EMIT told({play::say("transfer.title"), play::say("transfer.signed_out")});
  };
  v1::Command command;
  command.mutable_sign_out_others();
  if (const auto place = connector_.read(server)) {
    Q_EMIT told(
        {play::say("notice.sure"), play::say("transfer.sign_out_warning"), play::say("transfer.sign_out"), [=, this] {
           connector_.reach(*place, [=](protocol::Session& session) { session.send_command(command, confirm); });
         }});
  }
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
