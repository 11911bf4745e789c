#include "gateway/device_commands.hpp"

#include "protocol/codec.hpp"
#include "protocol/protocol.hpp"

namespace rummi::gateway {

bool DeviceCommands::carry_out(const Client& client, const Visitor& visitor, const v1::Command& command) {
  const auto in_order = [&] { return clients_.blocking_responder(client, command); };
  switch (command.kind_case()) {
    case v1::Command::kAskTransferCode: offer_transfer(visitor.player, in_order()); break;
    case v1::Command::kListDevices: list(visitor, in_order()); break;
    case v1::Command::kSignOut: sign_out(client, visitor.player, command.sign_out(), in_order()); break;
    case v1::Command::kSignOutOthers:
      players_.sign_out_others(visitor.player, visitor.device, closing(client.id, in_order()));
      break;
    case v1::Command::kAnswerNews:
      if (command.answer_news().id() >= 0) return false;
      players_.answer_device_news(visitor.device, {command.answer_news().id(), command.answer_news().accept()},
                                  closing(client.id, in_order()));
      break;
    default: return false;
  }
  return true;
}

void DeviceCommands::left(const Client& client) {
  const std::int64_t now = clock_.unix_seconds();
  if (client.visitor && now - client.welcomed_at > players::kUseNotedSeconds)
    players_.note_use(client.visitor->device, play::DeviceKind::unknown, now);
}

void DeviceCommands::offer_transfer(PlayerId player, const Respond& respond) {
  identities_.offer_transfer(player, players::TransferKind::own,
                             lifetime_.guard([respond](const Result<std::string, ErrorCode>& code) {
                               if (!code) return respond(reply_with(code.error()));
                               v1::Reply reply;
                               reply.set_transfer_code(*code);
                               respond(std::move(reply));
                             }));
}

void DeviceCommands::list(const Visitor& visitor, const Respond& respond) {
  players_.list_devices(visitor.player, lifetime_.guard([=, this](Result<play::DeviceList, ErrorCode> list) {
    if (!list) return respond(reply_with(list.error()));
    const auto is_theirs = [&](const Client& other) {
      return other.visitor && other.visitor->player == visitor.player;
    };
    for (const ConnectionId id : clients_.find_all(is_theirs)) {
      const auto in_use = static_cast<std::int64_t>(clients_.find(id)->visitor.value_or(Visitor{}).device);
      for (play::KnownDevice& device : list->devices) device.connected = device.connected || device.id == in_use;
    }
    for (play::KnownDevice& device : list->devices) device.own = DeviceId{device.id} == visitor.device;
    v1::Reply reply;
    *reply.mutable_devices() = protocol::encode(*list);
    respond(std::move(reply));
  }));
}

void DeviceCommands::sign_out(const Client& client, PlayerId player, const v1::SignOut& wish, const Respond& respond) {
  if (!wish.has_cookie_slot()) return players_.sign_out(player, DeviceId{wish.device()}, closing(client.id, respond));
  if (client.peer.device_key.empty()) return respond(reply_with(ErrorCode::no_cookie));
  players_.sign_out(players::secret_of_cookie(client.peer.device_key, wish.cookie_slot()), closing(client.id, respond));
}

Done<std::vector<DeviceId>> DeviceCommands::closing(ConnectionId asker, const Respond& respond) {
  return lifetime_.guard([=, this](const Result<std::vector<DeviceId>, ErrorCode>& ended) {
    if (!ended) return respond(reply_with(ended.error()));
    clients_.turn_away_devices(*ended, asker);
    const Client* client = clients_.find(asker);
    if (client != nullptr && client->visitor && std::ranges::count(*ended, client->visitor->device) > 0)
      clients_.make_anonymous(asker);
    respond({});
  });
}

}  // namespace rummi::gateway
