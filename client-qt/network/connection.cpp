#include "network/connection.hpp"

#include <QNetworkProxy>
#include <QRandomGenerator>

#include <utility>

#include "wire/commands.hpp"

namespace rummi::client {
namespace {

Failure::Kind kindOf(QAbstractSocket::SocketError error, bool reached) {
  if (error == QAbstractSocket::HostNotFoundError) return Failure::Kind::unknown_host;
  if (error == QAbstractSocket::SocketTimeoutError) return Failure::Kind::timed_out;
  return reached ? Failure::Kind::not_rummi : Failure::Kind::refused;
}

}  // namespace

Connection::Connection(Server server, const QString& name, const Profile& profile, OwnServer& ownServer,
                       Patience patience)
    : QObject(&ownServer),
      server_(std::move(server)),
      profile_(profile),
      ownServer_(ownServer),
      patience_(patience),
      session_(*this, name.toStdString(), profile.secret(server_), QRandomGenerator::system()->generate64() | 1U),
      nextRetry_(patience.firstRetry) {
  silence_.setSingleShot(true);
  silence_.setTimerType(Qt::PreciseTimer);
  retry_.setSingleShot(true);
  connect(&silence_, &QTimer::timeout, this, &Connection::onSilence);
  connect(&retry_, &QTimer::timeout, this, &Connection::attempt);
  connect(&ownServer_, &OwnServer::ready, this, [this](quint16 port) {
    if (std::exchange(awaitingOwnServer_, false)) open({"127.0.0.1", port});
  });
  connect(&ownServer_, &OwnServer::failed, this, [this](const QString& cause) {
    if (std::exchange(awaitingOwnServer_, false)) drop({Failure::Kind::own_server, cause});
  });
  retry_.start(0);
}

Connection::~Connection() { closeSocket(); }

void Connection::abandon() {
  blockSignals(true);
  awaitingOwnServer_ = false;
  retry_.stop();
  closeSocket();
}

void Connection::transmit(std::string frame) {
  if (socket_ != nullptr) socket_->sendBinaryMessage(QByteArray::fromStdString(frame));
}

void Connection::welcomed(const v1::Welcome& welcome) {
  if (!welcome.secret().empty() && !profile_.keepSecret(server_, welcome.secret())) {
    return drop({Failure::Kind::cannot_save, profile_.path()}, false);
  }
  Q_EMIT greeted(welcome);
}

void Connection::room_changed(const wire::RoomView& room, const wire::Update& update) {
  if (update.kind != wire::Update::Kind::snapshot) nextRetry_ = patience_.firstRetry;
  Q_EMIT roomChanged(room, update);
}

void Connection::turned_away(const v1::Error& reason) {
  const bool lasting = reason.code() == v1::ERROR_SERVER_TOO_OLD || reason.code() == v1::ERROR_BAD_NAME;
  drop({Failure::Kind::turned_away, {}, reason}, !lasting);
}

void Connection::attempt() {
  if (server_) return open(*server_);
  awaitingOwnServer_ = true;
  ownServer_.acquire();
}

void Connection::open(const wire::Address& address) {
  socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
  socket_->setProxy(QNetworkProxy::NoProxy);
  socket_->setMaxAllowedIncomingMessageSize(wire::kLargestServerMessage);
  socket_->setMaxAllowedIncomingFrameSize(wire::kLargestServerMessage);
  connect(socket_, &QWebSocket::connected, this, [this] { session_.opened(); });
  connect(socket_, &QWebSocket::binaryMessageReceived, this, &Connection::receive);
  const auto broken = [this] {
    // Qt reports a refused handshake as a refused connection, and only the text tells them apart.
    const bool reached = !socket_->peerAddress().isNull() || socket_->errorString().contains("andshake");
    drop({kindOf(socket_->error(), reached)});
  };
  connect(socket_, &QWebSocket::disconnected, this, broken);
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
  connect(socket_, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, broken);
#else
  connect(socket_, &QWebSocket::errorOccurred, this, broken);
#endif
  pinged_ = true;
  silence_.start(patience_.beforePing + patience_.forPong);
  socket_->open(QUrl("ws://" + QString::fromStdString(address.text()) + "/ws"));
}

void Connection::receive(const QByteArray& frame) {
  pinged_ = false;
  silence_.start(patience_.beforePing);
  if (!session_.received({frame.constData(), static_cast<std::size_t>(frame.size())})) drop({Failure::Kind::not_rummi});
}

void Connection::onSilence() {
  if (std::exchange(pinged_, true)) return drop({Failure::Kind::timed_out});
  silence_.start(patience_.forPong);
  session_.send_once(wire::command::ping());
}

void Connection::drop(const Failure& failure, bool mayRetry) {
  closeSocket();
  if (signalsBlocked()) return;
  if (!mayRetry || !session_.room()) {
    Q_EMIT failed(failure);
    return;
  }
  // The jitter keeps a whole server's players from all returning in the same instant.
  retry_.start((nextRetry_ / 2) + QRandomGenerator::global()->bounded((nextRetry_ / 2) + 1));
  nextRetry_ = std::min(2 * nextRetry_, patience_.longestRetry);
  Q_EMIT linkLost();
}

void Connection::closeSocket() {
  silence_.stop();
  session_.closed();
  QWebSocket* socket = std::exchange(socket_, nullptr);
  if (socket == nullptr) return;
  socket->disconnect(this);
  socket->abort();
  socket->deleteLater();
}

}  // namespace rummi::client
