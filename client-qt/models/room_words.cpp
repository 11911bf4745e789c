#include <QHostAddress>
#include <QLocale>

#include "room_model.hpp"

namespace rummi::client {

QString RoomModel::joiningAdvice() const {
  if (!invite_) return {};
  QStringList advice{
      tr("Press “Copy invite”, and send it in any chat. Friends paste it under “Join a room”. They can also type the "
         "code and the address.")};
  if (!invite_->key.empty()) {
    advice.append(tr("Whoever types them is asked, the first time, whether this key matches:") + "\n" +
                  QString::fromStdString(protocol::in_fours(invite_->key)));
  }
  if (onThisComputer()) {
    advice.append(tr("The invite works on your own network. Friends further away need a Rummi server on the internet, "
                     "a VPN that you share, or your router to forward port %1 to this computer.")
                      .arg(invite_->server.port));
  } else if (invite_->server.host == "localhost" ||
             QHostAddress(QString::fromStdString(invite_->server.host)).isLoopback()) {
    advice.append(tr("This address works only on this computer. Whoever runs the server must set its public address."));
  }
  return advice.join("\n\n");
}

QString RoomModel::outage() const {
  if (outageCause_.code() == v1::ERROR_NONE) return tr("The connection has dropped. Trying again… Your seat is safe.");
  if (outageCause_.code() == v1::ERROR_SHUTTING_DOWN)
    return tr("The server has been stopped. The match is saved, and goes on when it is back.");
  return Wording::error(outageCause_);
}

QString RoomModel::pauseStory() const {
  const play::Presence& presence = room_.presence;
  if (pause() == Storage)
    return tr(
        "The server cannot save just now: its disk may be full. Nothing is lost, and play goes on as soon as it can.");
  if (pause() == ByPlayer) {
    return room_.seat == presence.paused_by ? tr("You have paused the match.")
                                            : tr("%1 has paused the match.").arg(nameOf(index(presence.paused_by)));
  }
  QStringList away;
  for (int seat = 0; seat < room_.seats(); ++seat) {
    const play::Player& player = room_.players[seat];
    if (!player.computer && !player.left && !player.lent && !presence.connected.has(game::seat_at(seat)))
      away.append(nameOf(seat));
  }
  return tr("Waiting for %1 to come back. Nothing is lost.").arg(QLocale().createSeparatedList(away));
}

QString RoomModel::rematchNews() const {
  if (answered()) return tr("Waiting for the others…");
  const play::SeatSet asking = room_.presence.ready;
  if (asking.size() == 1) return tr("%1 wants a rematch.").arg(nameOf(std::countr_zero(asking.mask())));
  return asking.size() == 0 ? QString() : tr("%n player(s) want a rematch.", nullptr, asking.size());
}

QString RoomModel::dealVerdict() const {
  if (dealBroken())
    return tr("The tiles did not come in the order that the server sealed when the round began. Tell whoever runs it.");
  return deal_.verdict() == play::DealCheck::Verdict::fair
             ? tr("Deal checked: the tiles came in the order that was sealed when the round began.")
             : QString();
}

QString RoomModel::nameOf(int seat) const {
  return seat >= 0 && seat < room_.seats() ? Wording::player(room_.players, game::seat_at(seat)) : QString();
}

QString RoomModel::seatStatus(int seat) const {
  const play::Player& player = room_.players[seat];
  if (player.left) return tr("has left");
  if (!player.computer && !room_.presence.connected.has(game::seat_at(seat))) return tr("away");
  if (phase() == Lobby) return index(room_.presence.host) == seat ? tr("host") : QString();
  if (room_.presence.ready.has(game::seat_at(seat))) return tr("ready");
  return phase() != Playing || room_.match.round.opened[seat] ? Wording::help(player) : tr("not opened");
}

}  // namespace rummi::client
