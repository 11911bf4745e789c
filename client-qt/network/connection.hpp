#pragma once

#include <QObject>
#include <QTimer>
#include <QWebSocket>
#include <memory>

#include "network/failure.hpp"
#include "network/own_server.hpp"
#include "network/trust.hpp"
#include "protocol/session.hpp"

namespace rummi::client {

/// The times by which a dead link is noticed and tried again, in milliseconds.
struct Timeouts {
  int beforePing = 4000;
  int forPong = 5000;
  int firstRetry = 250;
  int longestRetry = 5000;
};

/// A Session on a real WebSocket. Until it is in a room, it gives up at the first failure; from then on it watches
/// the link, and whenever that dies it tries again, for as long as it takes.
class Connection : public QObject, private protocol::Session::Listener {
  Q_OBJECT

 public:
  /// It accepts only `key`; with none, the one that the profile remembers.
  Connection(Server server, std::string key, const QString& name, const Profile& profile, OwnServer& ownServer,
             Timeouts timeouts = {});
  ~Connection() override;

  const Server& server() const { return server_; }
  /// Once it has connected: a fingerprint, kPubliclyTrusted, or empty with no encryption.
  const std::string& key() const { return key_; }
  /// Whether the server has given a new secret in place of one that this computer had, and no room since.
  bool forgotten() const { return forgotten_; }
  const play::Welcome& welcome() const { return welcome_; }
  protocol::Session& session() { return session_; }
  /// Changes what the next hello says.
  void introduce(const std::function<void(play::Identity&)>& change);
  /// Keeps it from connecting until `others` have all been greeted or have failed, or a few seconds have passed.
  void waitFor(const std::vector<Connection*>& others);
  /// From now on it tries again even outside a room.
  void persist() { persistent_ = true; }
  /// It does nothing more, and emits nothing.
  void abandon();

 Q_SIGNALS:
  void greeted(const rummi::play::Welcome& welcome);
  /// For one that has been introduced as following its player.
  void accountChanged(const rummi::play::Welcome& account);
  void roomChanged(const rummi::play::RoomView& room, const rummi::play::Update& update);
  void chatHeard(const rummi::play::ChatLine& line);
  void noticeHeard(const rummi::play::Notice& notice);
  void speakerForgotten(const std::string& name);
  void clubChanged(const rummi::v1::ClubPage& page);
  void linkLost(const rummi::client::Failure& failure);
  void seatLost(const rummi::Error& reason);
  void failed(const rummi::client::Failure& failure);

 private:
  void transmit(std::string frame) override;
  void welcomed(const play::Welcome& welcome) override;
  void account_changed(const play::Welcome& account) override { Q_EMIT accountChanged(welcome_ = account); }
  void room_changed(const play::RoomView& room, const play::Update& update) override;
  void heard(const play::ChatLine& line) override { Q_EMIT chatHeard(line); }
  void noticed(const play::Notice& notice) override { Q_EMIT noticeHeard(notice); }
  void forget_speaker(const std::string& name) override { Q_EMIT speakerForgotten(name); }
  void club_changed(const v1::ClubPage& page) override;
  void dismissed(const Error& reason, const std::string& /*code*/) override { Q_EMIT seatLost(reason); }
  void turned_away(const Error& reason, bool /*lasting*/) override;

  void attempt();
  void open(const play::Address& address);
  void connectTo(const QUrl& url, const QHostAddress& address, const QByteArray& localProof);
  std::string findSecret() const;
  void carrySecretTo(const std::string& publicUrl, const std::string& earlier) const;
  /// Drops the connection unless it is the right server's.
  bool checkKey();
  void greet();
  void receive(const QByteArray& frame);
  void onSilence();
  void drop(const Failure& failure, bool mayRetry = true);
  void closeSocket();

  Server server_;
  std::string key_;
  bool keyFromInvite_;
  bool vouchedFor_ = false;
  bool forgotten_ = false;
  const Profile& profile_;
  OwnServer& ownServer_;
  Timeouts timeouts_;
  protocol::Session session_;
  play::Welcome welcome_;
  QWebSocket* socket_ = nullptr;
  QTimer silence_;
  QTimer retry_;
  int nextRetry_;
  bool persistent_ = false;
  bool pinged_ = false;
  bool awaitingOwnServer_ = false;
};

/// A connection is often given up from inside one of its own signals, and so must outlive that.
struct AbandonConnection {
  void operator()(Connection* connection) const {
    connection->abandon();
    connection->deleteLater();
  }
};
using OwnedConnection = std::unique_ptr<Connection, AbandonConnection>;

}  // namespace rummi::client
