#include "network/connection.hpp"

#include <QHostInfo>
#include <QNetworkProxy>
#include <QRandomGenerator>
#include <QSslSocket>

#include <QNetworkRequest>
#include <QPointer>
#include <utility>

#include "network/address_race.hpp"
#include "network/local_proof.hpp"
#include "protocol/local_proof.hpp"

namespace rummi::client {
namespace {

Failure::Kind kindOf(QAbstractSocket::SocketError error, bool reached) {
  if (error == QAbstractSocket::HostNotFoundError) return Failure::Kind::unknown_host;
  if (error == QAbstractSocket::SocketTimeoutError) return Failure::Kind::timed_out;
  return reached ? Failure::Kind::not_rummi : Failure::Kind::refused;
}

}  // namespace

Connection::Connection(Server server, std::string key, const QString& name, const Profile& profile,
                       OwnServer& ownServer, Timeouts timeouts)
    : QObject(&ownServer),
      server_(std::move(server)),
      key_(std::move(key)),
      keyFromInvite_(!key_.empty()),
      profile_(profile),
      ownServer_(ownServer),
      timeouts_(timeouts),
      session_(*this, QRandomGenerator::system()->generate64() | 1U,
               {.name = name.toStdString(), .device = play::DeviceKind::app}),
      nextRetry_(timeouts.firstRetry) {
  if (key_.empty()) key_ = profile.known(server_).key;
  silence_.setSingleShot(true);
  silence_.setTimerType(Qt::PreciseTimer);
  retry_.setSingleShot(true);
  connect(&silence_, &QTimer::timeout, this, &Connection::onSilence);
  connect(&retry_, &QTimer::timeout, this, &Connection::attempt);
  connect(&ownServer_, &OwnServer::ready, this, [this](quint16 port) {
    if (std::exchange(awaitingOwnServer_, false)) open({"127.0.0.1", port, true});
  });
  connect(&ownServer_, &OwnServer::failed, this, [this](const QString& cause) {
    if (std::exchange(awaitingOwnServer_, false)) drop({Failure::Kind::own_server, cause});
  });
  retry_.start(0);
}

Connection::~Connection() { closeSocket(); }

void Connection::waitFor(const std::vector<Connection*>& others) {
  constexpr int kLongestWaitMs = 3000;
  if (others.empty()) return;
  retry_.start(kLongestWaitMs);
  const auto awaited = std::make_shared<std::size_t>(others.size());
  for (Connection* other : others) {
    other->setParent(this);
    const auto done = [this, other, awaited] {
      AbandonConnection()(other);
      if (--*awaited == 0 && retry_.isActive() && socket_ == nullptr) retry_.start(0);
    };
    connect(other, &Connection::greeted, this, done);
    connect(other, &Connection::failed, this, done);
  }
}

void Connection::introduce(const std::function<void(play::Identity&)>& change) {
  play::Identity identity = session_.identity().value_or(play::Identity{});
  change(identity);
  session_.update_identity(identity);
}

void Connection::abandon() {
  blockSignals(true);
  awaitingOwnServer_ = false;
  retry_.stop();
  closeSocket();
}

void Connection::transmit(std::string frame) {
  if (socket_ != nullptr) socket_->sendBinaryMessage(QByteArray::fromStdString(frame));
}

void Connection::welcomed(const play::Welcome& welcome) {
  // The copy that went with the secret before must not stay behind when that is replaced.
  const std::string before = profile_.secret(identityName(server_, key_));
  if (!welcome.secret.empty()) forgotten_ = !profile_.secret(identityName(server_, key_)).empty();
  if (!welcome.secret.empty() && !profile_.keepSecret(identityName(server_, key_), welcome.secret)) {
    return drop({Failure::Kind::cannot_save, profile_.path()}, false);
  }
  carrySecretTo(welcome.public_url, before);
  welcome_ = welcome;
  Q_EMIT greeted(welcome);
}

void Connection::carrySecretTo(const std::string& publicUrl, const std::string& earlier) const {
  // Only a server that has proved its key may say where else it is.
  const auto elsewhere = play::read_address(publicUrl);
  if (!isPinned(server_, key_) || !elsewhere || elsewhere->plain) return;
  const QString name = identityName(elsewhere, std::string(kPubliclyTrusted));
  // Where it cannot be saved, the next welcome tries again.
  const std::string there = profile_.secret(name);
  const std::string own = profile_.secret(identityName(server_, key_));
  if (there != own && (there.empty() || there == earlier)) static_cast<void>(profile_.keepSecret(name, own));
}

void Connection::room_changed(const play::RoomView& room, const play::Update& update) {
  forgotten_ = false;
  if (update.kind != play::Update::Kind::snapshot) nextRetry_ = timeouts_.firstRetry;
  Q_EMIT roomChanged(room, update);
}

void Connection::club_changed(const v1::ClubPage& page) {
  nextRetry_ = timeouts_.firstRetry;
  Q_EMIT clubChanged(page);
}

void Connection::turned_away(const Error& reason, bool lasting) {
  drop({Failure::Kind::turned_away, {}, reason}, !lasting);
}

void Connection::attempt() {
  if (server_) return open(*server_);
  awaitingOwnServer_ = true;
  ownServer_.acquire();
}

void Connection::open(const play::Address& address) {
  const QUrl url((address.plain ? "ws://" : "wss://") + QString::fromStdString(address.text()) + "/ws");
  if (!url.isValid()) return drop({Failure::Kind::unknown_host});
  socket_ = new QWebSocket(QString(), QWebSocketProtocol::VersionLatest, this);
  socket_->setProxy(QNetworkProxy::NoProxy);
  socket_->setMaxAllowedIncomingMessageSize(protocol::kLargestServerMessage);
  socket_->setMaxAllowedIncomingFrameSize(protocol::kLargestServerMessage);
  vouchedFor_ = true;
  connect(socket_, &QWebSocket::sslErrors, this, [this](const QList<QSslError>& errors) {
    vouchedFor_ = false;
    if (checkKey()) socket_->findChild<QSslSocket*>()->ignoreSslErrors(errors);
  });
  connect(socket_, &QWebSocket::connected, this, [this, plain = address.plain] {
    if (plain || checkKey()) greet();
  });
  connect(socket_, &QWebSocket::binaryMessageReceived, this, &Connection::receive);
  const auto broken = [this] {
    // Qt reports a refused handshake as a refused connection, and only the text tells them apart.
    const bool reached = !socket_->peerAddress().isNull() || socket_->errorString().contains("andshake");
    drop({kindOf(socket_->error(), reached)});
  };
  // Over TLS this comes before the error that says why, which is given the time to arrive.
  connect(
      socket_, &QWebSocket::disconnected, this,
      [this, broken, socket = QPointer(socket_)] {
        if (socket != nullptr && socket == socket_) broken();
      },
      Qt::QueuedConnection);
#if QT_VERSION < QT_VERSION_CHECK(6, 5, 0)
  connect(socket_, qOverload<QAbstractSocket::SocketError>(&QWebSocket::error), this, broken);
#else
  connect(socket_, &QWebSocket::errorOccurred, this, broken);
#endif
  pinged_ = true;
  silence_.start(timeouts_.beforePing + timeouts_.forPong);
  QHostInfo::lookupHost(url.host(), socket_, [this, url, socket = socket_](const QHostInfo& found) {
    if (socket != socket_) return;
    if (found.addresses().isEmpty()) return drop({Failure::Kind::unknown_host});
    connect(new AddressRace(found.addresses(), static_cast<quint16>(url.port()), socket), &AddressRace::decided, this,
            [this, url, socket](const QHostAddress& chosen) {
              fetchLocalProof(chosen, static_cast<quint16>(url.port()), socket, [=, this](const QByteArray& proof) {
                if (socket == socket_) connectTo(url, chosen, proof);
              });
            });
  });
}

void Connection::connectTo(const QUrl& url, const QHostAddress& address, const QByteArray& localProof) {
  QNetworkRequest request(url);
  if (!localProof.isEmpty()) request.setRawHeader(protocol::kLocalProofHeader, localProof);
  // The request and the certificate need the name, and QWebSocket takes no address beside it. So its socket is
  // redirected before it has connected.
  socket_->open(request);
  auto* tcp = socket_ != nullptr ? socket_->findChild<QTcpSocket*>() : nullptr;
  if (tcp == nullptr) return;
  QSignalBlocker quiet(tcp);
  tcp->abort();
  quiet.unblock();
  if (auto* tls = qobject_cast<QSslSocket*>(tcp)) {
    tls->connectToHostEncrypted(address.toString(), static_cast<quint16>(url.port()), url.host());
  } else {
    tcp->connectToHost(address, static_cast<quint16>(url.port()));
  }
}

bool Connection::checkKey() {
  // QWebSocket does not give the certificate during the handshake, and the socket that it owns does.
  const auto* tls = socket_->findChild<QSslSocket*>();
  const std::string fingerprint = tls != nullptr ? fingerprintOf(tls->peerCertificate()) : "";
  const Trust trust = tls != nullptr ? trustIn(key_, fingerprint, vouchedFor_) : Trust::wrong;
  if (trust == Trust::accepted) {
    if (key_.empty() || isBlankFingerprint(key_)) key_ = kPubliclyTrusted;
    return true;
  }
  const Failure::Kind wrong =
      keyFromInvite_ && !session_.room() ? Failure::Kind::wrong_key : Failure::Kind::changed_key;
  drop({trust == Trust::unknown ? Failure::Kind::unknown_key : wrong, QString::fromStdString(fingerprint)}, false);
  return false;
}

std::string Connection::findSecret() const {
  std::string secret = profile_.secret(identityName(server_, key_));
  // Version 0.1.0 filed it under the host's name for a private authority, and under a blank for some kinds of key.
  const std::string oldKey = profile_.known(server_).key;
  if (secret.empty() && vouchedFor_) secret = profile_.secret(identityName(server_, std::string(kPubliclyTrusted)));
  if (secret.empty() && isBlankFingerprint(oldKey)) secret = profile_.secret(identityName(server_, oldKey));
  return secret;
}

void Connection::greet() {
  const std::string secret = findSecret();
  const QString name = identityName(server_, key_);
  if (secret != profile_.secret(name) && !profile_.keepSecret(name, secret))
    return drop({Failure::Kind::cannot_save, profile_.path()}, false);
  introduce([&](play::Identity& identity) {
    identity.secret = identity.secret.empty() ? secret : identity.secret;
    identity.keeps_name = !identity.secret.empty() || !identity.transfer_code.empty();
  });
  session_.opened();
}

void Connection::receive(const QByteArray& frame) {
  pinged_ = false;
  silence_.start(timeouts_.beforePing);
  if (!session_.received_frame({frame.constData(), static_cast<std::size_t>(frame.size())}))
    drop({Failure::Kind::not_rummi});
}

void Connection::onSilence() {
  if (std::exchange(pinged_, true)) return drop({Failure::Kind::timed_out});
  silence_.start(timeouts_.forPong);
  session_.send_once(play::request::Ping{});
}

void Connection::drop(const Failure& failure, bool mayRetry) {
  closeSocket();
  if (signalsBlocked()) return;
  if (!mayRetry || !(session_.room() || persistent_)) {
    Q_EMIT failed(failure);
    return;
  }
  // The jitter keeps a whole server's players from all returning in the same instant.
  retry_.start((nextRetry_ / 2) + QRandomGenerator::global()->bounded((nextRetry_ / 2) + 1));
  nextRetry_ = std::min(2 * nextRetry_, timeouts_.longestRetry);
  Q_EMIT linkLost(failure);
}

void Connection::closeSocket() {
  silence_.stop();
  session_.closed();
  QWebSocket* socket = std::exchange(socket_, nullptr);
  if (socket == nullptr) return;
  socket->disconnect(this);
  // Not at once: this may be inside the handshake, which goes on to use the socket.
  QTimer::singleShot(0, socket, &QWebSocket::abort);
  socket->deleteLater();
}

}  // namespace rummi::client
