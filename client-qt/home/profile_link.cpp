#include "home/profile_link.hpp"

#include <QUrl>

#include "network/trust.hpp"
#include "play/room/room.hpp"

namespace rummi::client {

void keepProfileInStep(DesktopDevice& device, Connection& connection) {
  const auto sync = std::make_shared<play::ProfileSync>(device, connection.session(), [](const Error& /*reason*/) {});
  connection.introduce([&](play::Identity& identity) {
    identity.look = play::own_look(device);
    identity.follows = true;
  });
  QObject::connect(&connection, &Connection::greeted, &connection,
                   [&device, &connection, sync](const play::Welcome& welcome) {
                     const std::string key =
                         "agreed_profiles/" +
                         QUrl::toPercentEncoding(identityName(connection.server(), connection.key())).toStdString();
                     device.act([&] { sync->welcomed(welcome, key); });
                   });
  QObject::connect(
      &connection, &Connection::accountChanged, &connection,
      [&device, sync](const play::Welcome& account) { device.act([&] { sync->account_changed(account); }); });
  QObject::connect(&device, &DesktopDevice::profileStored, &connection, [sync] { sync->review_soon(); });
  QObject::connect(&device.settings(), &Settings::changed, &connection, [sync] { sync->review_soon(); });
}

}  // namespace rummi::client
