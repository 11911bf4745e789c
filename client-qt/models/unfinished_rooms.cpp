#include "unfinished_rooms.hpp"

#include <QDateTime>
#include <QUrl>
#include <algorithm>

#include "wording.hpp"

namespace rummi::client {
namespace {

QString fieldKey(const QString& key, const char* field) { return "rooms/" + key + "/" + field; }

}  // namespace

UnfinishedRooms::UnfinishedRooms(Settings& settings, QObject* parent)
    : RowModel({"key", "players", "round", "date"}, parent), settings_(settings) {
  connect(&settings, &Settings::languageChanged, this, [this] { refresh(); });
  refresh();
}

void UnfinishedRooms::note(const Destination& place, const play::RoomView& room) {
  if (!room.seat || room.phase() == play::Phase::finished) return forget(place);
  QStringList names;
  for (const play::Player& player : room.players) names.append(QString::fromStdString(player.name));
  const QString key = keyOf(place);
  SettingsFile& store = settings_.store();
  store.setValue(fieldKey(key, "players"), names);
  store.setValue(fieldKey(key, "round"), room.match.round.number);
  store.setValue(fieldKey(key, "shared"), place.shared);
  store.setValue(fieldKey(key, "seen_at"), QDateTime::currentSecsSinceEpoch());
  store.save();
  refresh();
}

void UnfinishedRooms::forget(const Destination& place) {
  settings_.store().remove("rooms/" + keyOf(place));
  if (!place.code.empty()) settings_.store().remove("racks/" + QString::fromStdString(place.code));
  refresh();
}

void UnfinishedRooms::keepOnly(const Server& server, const QStringList& codes) {
  for (const QString& key : keys()) {
    const Destination place = destination(key);
    if (place.server == server && !codes.contains(QString::fromStdString(place.code))) forget(place);
  }
}

void UnfinishedRooms::offer(const Server& server, const QStringList& codes) {
  for (const QString& code : codes) {
    const Destination place{server, code.toStdString()};
    play::RoomView unseen{.players = {{place.code}}, .seat = game::Seat{}};
    unseen.match.round.number = -1;
    if (!keys().contains(keyOf(place))) note(place, unseen);
  }
}

bool UnfinishedRooms::hadBegun(const Destination& place) const {
  return settings_.store().value(fieldKey(keyOf(place), "round")).toInt() > 0;
}

QString UnfinishedRooms::keyOf(const Destination& place) {
  return QString::fromStdString(place.code) + "@" + QUrl::toPercentEncoding(serverKey(place.server), ":");
}

Destination UnfinishedRooms::destination(const QString& key) const {
  return {serverOfKey(QUrl::fromPercentEncoding(key.section('@', 1).toUtf8())), key.section('@', 0, 0).toStdString(),
          settings_.store().value(fieldKey(key, "shared")).toBool()};
}

QStringList UnfinishedRooms::keys() const { return settings_.store().childGroups("rooms"); }

void UnfinishedRooms::refresh() {
  const SettingsFile& store = settings_.store();
  const auto seenAt = [&](const QString& key) { return store.value(fieldKey(key, "seen_at")).toLongLong(); };
  QStringList newestFirst = keys();
  std::ranges::stable_sort(newestFirst, std::greater{}, seenAt);
  Rows rows;
  for (const QString& key : newestFirst) {
    // A computer has no name.
    std::vector<play::Player> players;
    for (const QString& name : store.value(fieldKey(key, "players")).toStringList())
      players.push_back({name.toStdString(), name.isEmpty()});
    rows.push_back(
        {key, Wording::players(players), store.value(fieldKey(key, "round")).toInt(), Wording::date(seenAt(key))});
  }
  setRows(std::move(rows));
}

}  // namespace rummi::client
