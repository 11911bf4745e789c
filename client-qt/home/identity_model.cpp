#include "home/identity_model.hpp"

#include "protocol/commands.hpp"
#include "protocol/invite.hpp"
#include "protocol/room_code.hpp"

namespace rummi::client {

void IdentityModel::askTransferCode(const QString& server) {
  const auto show_code = [this](const v1::Reply& reply) {
    const auto code = protocol::read_code(reply.transfer_code(), protocol::kTransferCodeLength);
    if (!code) return Q_EMIT refused(reply.error());
    const std::string address = serverKey(connector_.place().server).toStdString();
    const play::Text both = play::joined(
        "\n", {play::literal(protocol::in_fours(*code)), play::say("invite.address").with("address", address)});
    Q_EMIT told({play::say("transfer.your_code"), play::joined("\n\n", {both, play::say("transfer.code_text")})});
  };
  if (const auto place = connector_.read(server)) {
    connector_.reach(
        *place, [=](protocol::Session& session) { session.send(protocol::command::ask_transfer_code(), show_code); });
  }
}

void IdentityModel::useTransferCode(const QString& server, const QString& code) {
  const auto typed = protocol::read_code(code.toStdString(), protocol::kTransferCodeLength);
  if (!typed) return Q_EMIT refused(protocol::error(v1::ERROR_WRONG_TRANSFER_CODE));
  const auto celebrate = [this](const v1::Reply& /*reply*/) {
    Q_EMIT recognised();
    Q_EMIT told({play::say("transfer.welcome_back"), play::say("transfer.recognised")});
  };
  if (const auto place = connector_.read(server)) {
    connector_.reach(*place, [=, code = *typed](protocol::Session& session) {
      session.use_transfer_code(code);
      session.send(protocol::command::ping(), celebrate);
    });
  }
}

void IdentityModel::removeName(const QString& server) {
  const auto confirm = [this, place = serverOfKey(server)](const v1::Reply& reply) {
    if (reply.has_error()) return Q_EMIT refused(reply.error());
    Q_EMIT removedFrom(place);
    Q_EMIT told({play::say("standings.removed"), play::say("standings.removed_text")});
  };
  connector_.reach({serverOfKey(server)},
                   [=](protocol::Session& session) { session.send(protocol::command::remove_name(), confirm); });
}

}  // namespace rummi::client
