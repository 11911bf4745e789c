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
  invite->set(std::nullopt, !connection->server());
  act([this] { room_.enter(*this); });
  connect(connection, &Connection::roomChanged, this, [this](const play::RoomView& room, const play::Update& update) {
    act([&] { room_.follow(room, update); });
    followClub();
  });
  connect(connection, &Connection::clubChanged, this,
          [this](const v1::ClubPage& page) { act([&] { room_.follow(protocol::decode(page)); }); });
  connect(connection, &Connection::greeted, this, [this] { followed_ = 0; });
  connect(connection, &Connection::chatHeard, this,
          [this](const play::ChatLine& line) { act([&] { room_.hear(line); }); });
  connect(connection, &Connection::speakerForgotten, this,
          [this](const std::string& name) { act([&] { room_.chat().forget(name); }); });
  connect(connection, &Connection::linkLost, this,
          [this, connection] { act([&] { room_.link_lost(connection->session().closing()); }); });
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

void RoomModel::followClub() {
  if (connection_ == nullptr || std::exchange(followed_, view().club) == view().club || view().club == 0) return;
  v1::Command command;
  command.mutable_club()->set_club(view().club);
  command.mutable_club()->set_follow(true);
  // A guest is refused, and the room then only has less to tell.
  connection_->session().send_command(command, [](const v1::Reply& /*reply*/) {});
}

void RoomModel::refresh() {
  takeIn(outage_, room_.online() ? play::Text{} : room_.outage());
  if (takeIn(status_, room_.status())) seats->show(status_.seats, catalogue());
}

void RoomModel::send(const play::Request& request, OnReply onReply) {
  connection_->session().send(request, [this, onReply = std::move(onReply)](const std::optional<Error>& error) {
    act([&] { onReply(error); });
  });
}

void RoomModel::send_once(const play::Request& request) { connection_->session().send_once(request); }

}  // namespace rummi::client
