#include "network/local_proof.hpp"

#include <QLocalSocket>

#include "protocol/local_proof.hpp"

namespace rummi::client {

void fetchLocalProof(const QHostAddress& address, quint16 port, QObject* context,
                     std::function<void(QByteArray)> done) {
  if (!address.isLoopback()) return done({});
  auto* socket = new QLocalSocket(context);
  socket->setSocketOptions(QLocalSocket::AbstractNamespaceOption);
  for (const std::string& name : protocol::proof_sockets_for({address.toString().toStdString(), port})) {
    socket->connectToServer(QString::fromStdString(name), QIODevice::ReadOnly);
    if (socket->state() == QLocalSocket::UnconnectedState) continue;
    QObject::connect(
        socket, &QLocalSocket::readyRead, context,
        [socket, done = std::move(done)] {
          const QByteArray token = socket->readAll();
          done(protocol::is_local_proof(token.toStdString()) ? token : QByteArray());
        },
        Qt::SingleShotConnection);
    return;
  }
  done({});
}

}  // namespace rummi::client
