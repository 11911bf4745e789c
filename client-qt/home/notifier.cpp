#include "home/notifier.hpp"

#include <QDateTime>

#include "play/player/notice_switches.hpp"
#include "play/words/notice_words.hpp"

namespace rummi::client {

Notifier::Notifier(DesktopDevice& device, QObject* parent)
    : QObject(parent), device_(device), muted_(play::muted_notices(device)) {
  connect(&device.settings(), &Settings::changed, this, [this] {
    if (std::exchange(muted_, play::muted_notices(device_)) == play::muted_notices(device_)) return;
    for (Connection* connection : connections_) {
      if (connection != nullptr && connection->session().online()) subscribe(*connection);
    }
  });
}

void Notifier::follow(Connection* connection) {
  // Nothing happens on the app's own server unless its window is there.
  if (connection == nullptr || !connection->server()) return;
  connections_.removeAll(nullptr);
  connections_.append(connection);
  connect(connection, &Connection::greeted, this, [this, connection] { subscribe(*connection); });
  connect(connection, &Connection::noticeHeard, this,
          [this, connection](const play::Notice& notice) { take(*connection, notice); });
}

void Notifier::test() {
  const play::NoticeWords words =
      play::words_of({.kind = play::NoticeKind::test, .reader = device_.settings().name().toStdString()});
  desktop_.show({}, device_.settings().words(words.title), {}, [] {});
}

void Notifier::subscribe(Connection& connection) const {
  v1::Command command;
  command.mutable_subscribe()->set_muted(muted_);
  command.mutable_subscribe()->set_time_zone(device_.region().time_zone);
  command.mutable_subscribe()->set_utc_offset_minutes(QDateTime::currentDateTime().offsetFromUtc() / 60);
  connection.session().send_command(command);
}

void Notifier::take(Connection& connection, const play::Notice& notice) {
  const play::NoticeWords words = play::words_of(notice);
  if (words.title.empty()) return;
  if (active_) {
    const std::optional<play::RoomView>& room = connection.session().room();
    if (!room || room->code != notice.room)
      device_.act([&] { device_.cue({play::Cue::Kind::judged, play::joined(" · ", {words.title, words.body})}); });
    connection.session().send_once(play::request::Acknowledge{notice});
  } else if (notice.to_show) {
    const Destination place{connection.server(), notice.room};
    desktop_.show(UnfinishedRooms::keyOf(place) + QString::number(notice.room.empty() ? notice.club : 0),
                  device_.settings().words(words.title), device_.settings().words(words.body),
                  [this, place, club = notice.club] { Q_EMIT clicked(place, club); });
  }
}

}  // namespace rummi::client
