#pragma once

#include <QHostAddress>
#include <QObject>
#include <functional>

namespace rummi::client {

/// Gives the token by which a server on this computer knows its own, or nothing where there is none. `done` is not
/// called once `context` has gone.
void fetchLocalProof(const QHostAddress& address, quint16 port, QObject* context, std::function<void(QByteArray)> done);

}  // namespace rummi::client
