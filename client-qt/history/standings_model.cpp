#include "history/standings_model.hpp"

#include "protocol/codec.hpp"

namespace rummi::client {

StandingsModel::StandingsModel(DesktopDevice& device, const Profile& profile, HistorySync& sync, QObject* parent)
    : ViewModel(device, parent), profile_(profile) {
  connect(&device.settings(), &Settings::languageChanged, this, &StandingsModel::list);
  connect(&sync, &HistorySync::changed, this, &StandingsModel::list);
}

void StandingsModel::open() {
  chosenByUser_ = false;
  list();
}

void StandingsModel::chooseServer(const QString& key) {
  chosenByUser_ = true;
  chooseBusiest({serverOfKey(key)});
  list();
}

void StandingsModel::chooseKind(bool assisted) {
  chosenByUser_ = true;
  assisted_ = assisted;
  list();
}

std::vector<play::Standing> StandingsModel::standingsOn(const Server& server) const {
  try {
    return protocol::decode(profile_.standings(server)).rows;
  } catch (const protocol::Malformed&) {
    return {};
  }
}

void StandingsModel::chooseBusiest(const QList<Server>& among) {
  if (among.isEmpty()) return server_.clear();
  const auto activityOn = [this](const Server& each) { return play::activity_in(standingsOn(each)); };
  const Server busiest = std::ranges::max(among, {}, activityOn);
  const play::Activity activity = activityOn(busiest);
  server_ = serverKey(busiest);
  assisted_ = activity.rounds > 0 && !activity.among_people;
}

void StandingsModel::list() {
  const QList<Server> known = profile_.servers();
  if (!chosenByUser_) chooseBusiest(known);
  std::vector<ServerRow> rows;
  for (const Server& each : known) rows.push_back({serverKey(each), serverName(each)});
  servers->show(rows, catalogue());
  const auto standings = server_.isEmpty() ? std::vector<play::Standing>() : standingsOn(serverOfKey(server_));
  people->show(play::standing_rows(standings, assisted_), catalogue());
  Q_EMIT changed();
}

}  // namespace rummi::client
