#include "network/address_race.hpp"

#include <QNetworkProxy>

namespace rummi::client {

AddressRace::AddressRace(QList<QHostAddress> addresses, quint16 port, QObject* parent)
    : QObject(parent), untried_(std::move(addresses)), port_(port), undecided_(untried_.size()) {
  connect(&next_, &QTimer::timeout, this, &AddressRace::tryNext);
  next_.start(0);
}

void AddressRace::tryNext() {
  if (untried_.isEmpty()) return next_.stop();
  const QHostAddress address = untried_.takeFirst();
  if (undecided_ == 1) return decide(address);
  next_.start(std::chrono::milliseconds(250));
  auto* probe = new QTcpSocket(this);
  probe->setProxy(QNetworkProxy::NoProxy);
  connect(probe, &QTcpSocket::connected, this, [this, address] { decide(address); });
  connect(probe, &QTcpSocket::errorOccurred, this,
          [this, address] { --undecided_ == 0 ? decide(address) : next_.start(0); });
  probe->connectToHost(address, port_);
}

void AddressRace::decide(const QHostAddress& address) {
  next_.stop();
  Q_EMIT decided(address);
  blockSignals(true);
  deleteLater();
}

}  // namespace rummi::client
