#include "room/room_model.hpp"

#include "crypto/digest.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

RoomModel::RoomModel(DesktopDevice& device, QObject* parent)
    : ViewModel(device, parent), room_(device, crypto::sha256) {
  rules = new RulesModel(device, room_.rules(), this);
  turn = new TurnModel(device, room_.turn(), room_.view(), this);
  clock = new ClockModel(device, room_.clock(), this);
  chat = new ChatModel(device, room_, this);
  scores = new ScoreModel(device, room_.scores(), this);
  invite = new InviteModel(device, room_.view(), this);
  preferences = new PreferencesModel(device, room_, this);
}

void RoomModel::attach(Connection* connection) {
  connection_ = connection;
  if (connection == nullptr) return act([this] { room_.leave(); });
  connection->session().set_look(play::own_look(device()));
  invite->set(std::nullopt, !connection->server());
  act([this] { room_.enter(*this); });
  connect(connection, &Connection::roomChanged, this,
          [this](const play::RoomView& room, const play::Update& update) { act([&] { room_.follow(room, update); }); });
  connect(connection, &Connection::chatHeard, this,
          [this](const v1::ChatLine& line) { act([&] { room_.hear(protocol::decode(line)); }); });
  connect(connection, &Connection::linkLost, this, [this](const Failure& failure) {
    const bool explained = failure.kind == Failure::Kind::turned_away;
    act([&] { room_.link_lost(explained ? std::optional(protocol::decode(failure.error)) : std::nullopt); });
  });
}

bool RoomModel::othersDepend() const {
  return connection_ != nullptr && !connection_->server() && view().presence.connected.size() > 1 &&
         phase() != Finished;
}

void RoomModel::perform(const QVariantMap& action) {
  act([&] {
    room_.perform({static_cast<play::Action::Kind>(action["kind"].toInt()), action["seat"].toInt(),
                   action["name"].toString().toStdString()});
  });
}

void RoomModel::refresh() {
  takeIn(outage_, room_.online() ? play::Text{} : room_.outage());
  if (takeIn(status_, room_.status())) seats->show(status_.seats, catalogue());
}

void RoomModel::send(const play::Request& request, OnReply onReply) {
  connection_->session().send(protocol::encode(request), [this, onReply = std::move(onReply)](const v1::Reply& reply) {
    act([&] { onReply(reply.has_error() ? std::optional(protocol::decode(reply.error())) : std::nullopt); });
  });
}

void RoomModel::send_once(const play::Request& request) { connection_->session().send_once(protocol::encode(request)); }

}  // namespace rummi::client
