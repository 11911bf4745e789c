#include "standings_model.hpp"

#include <QLocale>

#include "curve.hpp"
#include "protocol/game_codec.hpp"
#include "wording.hpp"

namespace rummi::client {
namespace {

/// The least span of a rating's curve, so that a small change does not look like a great one.
constexpr int kLeastRatingSpan = 60;

int presentRating(const v1::Standing& row) { return row.ratings().empty() ? 0 : *row.ratings().rbegin(); }

QString standingName(const v1::Player& player) {
  try {
    const std::vector<play::Player> one{protocol::decode(player)};
    const QString name = Wording::player(one, game::Seat{});
    return player.computer() ? name + " (" + Wording::level(one[0].level) + ")" : name;
  } catch (const protocol::Malformed&) {
    return "?";
  }
}

QVariantList ratingCurve(const v1::Standing& row) {
  if (row.ratings_size() < 2) return {};
  const auto [lowest, highest] = std::ranges::minmax(row.ratings());
  const double margin = std::max(0.0, (kLeastRatingSpan - (static_cast<double>(highest) - lowest)) / 2);
  return curveOf({row.ratings().begin(), row.ratings().end()}, lowest - margin, highest + margin);
}

}  // namespace

StandingsModel::StandingsModel(const Profile& profile, HistorySync& sync, Settings& settings, QObject* parent)
    : QObject(parent),
      profile_(profile),
      servers_(new RowModel({"key", "name"}, this)),
      people_(new RowModel(
          {"rank", "name", "own", "rating", "curve", "matches", "rounds", "rackLeft", "headToHead", "bestTurn"},
          this)) {
  connect(&settings, &Settings::languageChanged, this, &StandingsModel::refresh);
  connect(&sync, &HistorySync::changed, this, &StandingsModel::refresh);
}

void StandingsModel::open() {
  chosenByUser_ = false;
  refresh();
}

void StandingsModel::chooseServer(const QString& key) {
  chosenByUser_ = true;
  chooseBusiest({serverOfKey(key)});
  refresh();
}

void StandingsModel::chooseKind(bool assisted) {
  chosenByUser_ = true;
  assisted_ = assisted;
  refresh();
}

void StandingsModel::chooseBusiest(const QList<Server>& servers) {
  server_ = servers.isEmpty() ? QString() : serverKey(servers.first());
  assisted_ = false;
  // Matches among people come before any number against the computer.
  std::pair<bool, std::uint32_t> most;
  for (const Server& server : servers) {
    const v1::Standings standings = profile_.standings(server);
    for (const v1::Standing& row : standings.rows()) {
      if (const std::pair weight(!row.assisted(), row.rounds()); row.own() && weight > most) {
        most = weight;
        server_ = serverKey(server);
        assisted_ = row.assisted();
      }
    }
  }
}

void StandingsModel::refresh() {
  const QList<Server> servers = profile_.servers();
  if (!chosenByUser_) chooseBusiest(servers);
  RowModel::Rows rows;
  for (const Server& server : servers) rows.push_back({serverKey(server), Wording::server(server)});
  servers_->setRows(std::exchange(rows, {}));

  const v1::Standings standings = server_.isEmpty() ? v1::Standings() : profile_.standings(serverOfKey(server_));
  std::vector<v1::Standing> people;
  std::ranges::copy_if(standings.rows(), std::back_inserter(people),
                       [this](const v1::Standing& row) { return row.assisted() == assisted_; });
  std::ranges::stable_sort(people, std::greater{}, presentRating);
  for (const v1::Standing& row : people) {
    const double rackLeft = static_cast<double>(row.rack_left()) / std::max(1U, row.rounds());
    rows.push_back({static_cast<int>(rows.size()) + 1, standingName(row.player()), row.own(), presentRating(row),
                    ratingCurve(row), tr("%1 of %2").arg(row.matches_won()).arg(row.matches()),
                    tr("%1 of %2").arg(row.rounds_won()).arg(row.rounds()), QLocale().toString(rackLeft, 'f', 1),
                    row.own() ? QString() : QString("%1 – %2").arg(row.ahead()).arg(row.behind()),
                    tr("%n tile(s)", nullptr, static_cast<int>(row.best_turn()))});
  }
  people_->setRows(std::move(rows));
  Q_EMIT changed();
}

}  // namespace rummi::client
