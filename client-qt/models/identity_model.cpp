#include "identity_model.hpp"

#include "protocol/commands.hpp"
#include "protocol/invite.hpp"
#include "protocol/room_code.hpp"

namespace rummi::client {

void IdentityModel::askTransferCode(const QString& server) {
  const auto show_code = [this](const v1::Reply& reply) {
    const auto code = protocol::read_code(reply.transfer_code(), protocol::kTransferCodeLength);
    if (!code) return Q_EMIT refused(reply.error());
    Q_EMIT told(
        {[] { return tr("Your code"); },
         [address = serverKey(entrance_.place().server), spaced = QString::fromStdString(protocol::in_fours(*code))] {
           return spaced + "\n" + tr("Server’s address: %1").arg(address) + "\n\n" +
                  tr("Type both on this same screen of your other computer. The code works once, within a day. Show it "
                     "to "
                     "nobody else.");
         }});
  };
  if (const auto place = entrance_.read(server)) {
    entrance_.reach(
        *place, [=](protocol::Session& session) { session.send(protocol::command::ask_transfer_code(), show_code); });
  }
}

void IdentityModel::useTransferCode(const QString& server, const QString& code) {
  const auto typed = protocol::read_code(code.toStdString(), protocol::kTransferCodeLength);
  if (!typed) return Q_EMIT refused(protocol::error(v1::ERROR_WRONG_TRANSFER_CODE));
  const auto celebrate = [this](const v1::Reply& /*reply*/) {
    Q_EMIT recognised();
    Q_EMIT told({[] { return tr("Welcome back"); },
                 [] {
                   return tr(
                       "That server now knows you on this computer, with your history and your unfinished matches.");
                 }});
  };
  if (const auto place = entrance_.read(server)) {
    entrance_.reach(*place, [=, code = *typed](protocol::Session& session) {
      session.use_transfer_code(code);
      session.send(protocol::command::ping(), celebrate);
    });
  }
}

void IdentityModel::removeName(const QString& server) {
  const auto confirm = [this, place = serverOfKey(server)](const v1::Reply& reply) {
    if (reply.has_error()) return Q_EMIT refused(reply.error());
    Q_EMIT removedFrom(place);
    Q_EMIT told(
        {[] { return tr("Your name has been removed"); },
         [] {
           return tr(
               "The server now has “Former player” in your place. Copies of matches that others already have keep "
               "your name. If you play there again, you start as someone new.");
         }});
  };
  entrance_.reach({serverOfKey(server)},
                  [=](protocol::Session& session) { session.send(protocol::command::remove_name(), confirm); });
}

}  // namespace rummi::client
