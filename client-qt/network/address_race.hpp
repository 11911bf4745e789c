#pragma once

#include <QHostAddress>
#include <QTcpSocket>
#include <QTimer>

namespace rummi::client {

/// Finds the first of a name's addresses that answers. One that stays silent holds up the next for only a quarter of a
/// second, as in RFC 8305, where Qt alone would wait for 30 s.
class AddressRace : public QObject {
  Q_OBJECT

 public:
  AddressRace(QList<QHostAddress> addresses, quint16 port, QObject* parent);

 Q_SIGNALS:
  /// Once. Where all have refused it gives the last, for a real attempt to say why.
  void decided(const QHostAddress& address);

 private:
  void tryNext();
  void decide(const QHostAddress& address);

  QList<QHostAddress> untried_;
  quint16 port_;
  qsizetype undecided_;
  QTimer next_;
};

}  // namespace rummi::client
