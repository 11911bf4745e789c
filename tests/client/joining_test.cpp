#include <gmock/gmock.h>

#include <QClipboard>
#include <QTcpServer>
#include <QTest>
#include <QWebSocketServer>

#include "kit/silent_port.hpp"
#include "network/address_race.hpp"
#include "screen/user.hpp"

namespace rummi::test {
namespace {

std::string failure_joining(User& user, const QString& code, quint16 port) {
  user.type("invite", code);
  if (user.sees("address")) user.type("address", QString("ws://127.0.0.1:%1").arg(port));
  user.click("takeSeat");
  return user.notice();
}

/// A WebSocket server that answers everything with one frame.
class Parrot : public QWebSocketServer {
 public:
  explicit Parrot(const std::string& frame) : QWebSocketServer("parrot", NonSecureMode) {
    listen(QHostAddress::LocalHost);
    connect(this, &QWebSocketServer::newConnection, this, [this, frame] {
      QWebSocket* socket = nextPendingConnection();
      socket->setParent(this);
      connect(socket, &QWebSocket::binaryMessageReceived, socket,
              [socket, frame] { socket->sendBinaryMessage(QByteArray::fromStdString(frame)); });
    });
  }
};

}  // namespace

TEST(Joining, EachFailureHasItsOwnMessageAndKeepsWhatWasTyped) {
  using testing::HasSubstr;
  const Server server;
  User ana("Ana", {.beforePing = 500, .forPong = 1500});
  ana.click("join");
  EXPECT_THAT(failure_joining(ana, "ACD", server.address().port), HasSubstr("six of these"));
  EXPECT_THAT(failure_joining(ana, "ACD347", server.address().port), HasSubstr("no room with that code"));
  EXPECT_EQ(ana.text("invite"), "ACD347");

  // A name with an empty label fails with no question to any name server.
  EXPECT_THAT(failure_joining(ana, "rummi://no..such/ACD347", 1), HasSubstr("no server called"));

  QTcpServer silent;
  silent.listen(QHostAddress::LocalHost);
  const quint16 port = silent.serverPort();
  EXPECT_THAT(failure_joining(ana, "ACD347", port), HasSubstr("did not answer in time"));
  silent.close();
  EXPECT_THAT(failure_joining(ana, "ACD347", port), HasSubstr("Nothing answers"));

  EXPECT_THAT(failure_joining(ana, "ACD347", Parrot("\xFF\xFF").serverPort()), HasSubstr("not a working Rummi server"));
  v1::ServerMessage too_old;
  too_old.mutable_reply()->set_id(2);
  *too_old.mutable_reply()->mutable_error() = protocol::encode(Error(ErrorCode::server_too_old));
  EXPECT_THAT(failure_joining(ana, "ACD347", Parrot(too_old.SerializeAsString()).serverPort()),
              HasSubstr("needs updating"));
}

TEST(Joining, PassesOverAnAddressThatStaysSilent) {
  const Server server;
  const SilentPort silent(server.address().port);
  QObject owner;
  QString chosen;
  QObject::connect(new client::AddressRace({QHostAddress(SilentPort::kAddress), QHostAddress(QHostAddress::LocalHost)},
                                           server.address().port, &owner),
                   &client::AddressRace::decided, [&](const QHostAddress& address) { chosen = address.toString(); });
  wait_for("an address", [&] { return !chosen.isEmpty(); });
  EXPECT_EQ(chosen, "127.0.0.1");
}

TEST(Joining, ALinkCanBePastedWithTheMouseAlone) {
  User ana;
  ana.click("host");
  QGuiApplication::clipboard()->setText("rummi://casa.example/");
  ana.click("paste");
  EXPECT_EQ(ana.text("address"), "rummi://casa.example/");
  QGuiApplication::clipboard()->setText("secreta");
  QTest::mouseClick(&ana.view(), Qt::RightButton, {}, ana.item("password").mapToScene({20, 20}).toPoint());
  ana.click("pasteHere");
  EXPECT_EQ(ana.text("password"), "secreta");
}

}  // namespace rummi::test
