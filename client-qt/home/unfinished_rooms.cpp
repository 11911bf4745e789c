#include "home/unfinished_rooms.hpp"

#include <QDateTime>
#include <QUrl>
#include <algorithm>

#include "play/links/room_code.hpp"
#include "play/room/table_memory.hpp"
#include "play/words/wording.hpp"

namespace rummi::client {
namespace {

QString fieldKey(const QString& key, const char* field) { return "rooms/" + key + "/" + field; }

}  // namespace

UnfinishedRooms::UnfinishedRooms(DesktopDevice& device, QObject* parent)
    : RowModel(UnfinishedRow::kFieldNames, parent), device_(device), settings_(device.settings()) {
  connect(&settings_, &Settings::languageChanged, this, [this] { refresh(); });
  refresh();
}

void UnfinishedRooms::note(const Destination& place, const play::RoomView& room) {
  if (!room.seat || room.phase() == play::Phase::finished) return forget(place);
  QStringList names;
  for (const play::Player& player : room.players) names.append(QString::fromStdString(player.name));
  keep(place, names, room.match.round.number);
}

void UnfinishedRooms::forget(const Destination& place) {
  settings_.store().remove("rooms/" + keyOf(place));
  if (!place.code.empty()) play::forget_table(device_, place.code);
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
    if (!keys().contains(keyOf(place))) keep(place, {code}, std::nullopt);
  }
}

void UnfinishedRooms::follow(const Server& server, const std::vector<std::string>& codes) {
  const QStringList listed = properCodes(codes);
  const auto before = lastListed_.try_emplace(serverKey(server), listed).first;
  QStringList added = listed;
  added.removeIf([&earlier = before->second](const QString& code) { return earlier.contains(code); });
  before->second = listed;
  keepOnly(server, listed);
  offer(server, added);
}

QStringList UnfinishedRooms::properCodes(const std::vector<std::string>& codes) {
  QStringList proper;
  for (const std::string& code : codes) {
    if (play::read_room_code(code) == code) proper.append(QString::fromStdString(code));
  }
  return proper;
}

QString UnfinishedRooms::keyOf(const Destination& place) {
  return QString::fromStdString(place.code) + "@" + QUrl::toPercentEncoding(serverKey(place.server), ":");
}

Destination UnfinishedRooms::destination(const QString& key) const {
  return {serverOfKey(QUrl::fromPercentEncoding(key.section('@', 1).toUtf8())), key.section('@', 0, 0).toStdString(),
          settings_.store().value(fieldKey(key, "shared")).toBool()};
}

QStringList UnfinishedRooms::keys() const { return settings_.store().childGroups("rooms"); }

void UnfinishedRooms::keep(const Destination& place, const QStringList& names, std::optional<int> round) {
  const QString key = keyOf(place);
  SettingsFile& store = settings_.store();
  store.setValue(fieldKey(key, "players"), names);
  if (round) store.setValue(fieldKey(key, "round"), *round);
  store.setValue(fieldKey(key, "shared"), place.shared);
  store.setValue(fieldKey(key, "seen_at"), QDateTime::currentSecsSinceEpoch());
  store.save();
  refresh();
}

std::optional<int> UnfinishedRooms::roundOf(const QString& key) const {
  const QVariant round = settings_.store().value(fieldKey(key, "round"));
  // Version 0.1.0 wrote -1 for none.
  return round.isValid() && round.toInt() >= 0 ? std::optional(round.toInt()) : std::nullopt;
}

std::vector<UnfinishedRow> UnfinishedRooms::rows() const {
  const SettingsFile& store = settings_.store();
  const auto seenAt = [&](const QString& key) { return store.value(fieldKey(key, "seen_at")).toLongLong(); };
  QStringList newestFirst = keys();
  std::ranges::stable_sort(newestFirst, std::greater{}, seenAt);
  std::vector<UnfinishedRow> all;
  for (const QString& key : newestFirst) {
    // A computer has no name.
    std::vector<play::Player> players;
    for (const QString& name : store.value(fieldKey(key, "players")).toStringList())
      players.push_back({name.toStdString(), name.isEmpty()});
    const std::optional<int> round = roundOf(key);
    const play::Text date = play::date(seenAt(key));
    const play::Text stage = round > 0 ? play::say("unfinished.round").with("round", round.value_or(0))
                                       : play::say("unfinished.not_started");
    all.push_back({key, play::player_names(players),
                   round ? play::joined(" · ", {stage, date}) : play::say("unfinished.seated"), date, round > 0});
  }
  return all;
}

}  // namespace rummi::client
