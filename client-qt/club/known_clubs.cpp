#include "club/known_clubs.hpp"

#include <QUrl>

#include "play/club/club_status.hpp"
#include "play/state/club_view.hpp"
#include "unicode/user_text.hpp"

namespace rummi::client {
namespace {

struct KnownClubRow {
  QString key;
  QString name;
  play::Text standing;
  RUMMI_FIELDS(key, name, standing)
};

QString groupOf(const ClubPlace& club) {
  return "clubs/" + QString::number(club.id) + "@" + QUrl::toPercentEncoding(serverKey(club.place.server), ":");
}

}  // namespace

KnownClubs::KnownClubs(Settings& settings, QObject* parent)
    : RowModel(KnownClubRow::kFieldNames, parent), settings_(settings) {
  connect(&settings_, &Settings::languageChanged, this, [this] { refresh(); });
  refresh();
}

void KnownClubs::note(const ClubPlace& club, const std::string& name, play::ClubRole role) {
  settings_.store().setValue(groupOf(club) + "/role", static_cast<int>(role));
  settings_.store().setValue(groupOf(club) + "/name",
                             QString::fromStdString(unicode::clean_text(name, play::kLongestClubName).value_or("?")));
  refresh();
}

void KnownClubs::noteToken(const ClubPlace& club, const std::string& token) {
  if (!club.place.server) settings_.store().setValue(groupOf(club) + "/token", QString::fromStdString(token));
}

std::optional<ClubPlace> KnownClubs::ownWithToken(const std::string& token) const {
  for (const QString& key : keys()) {
    if (settings_.store().value("clubs/" + key + "/token").toString().toStdString() == token) return placeOf(key);
  }
  return std::nullopt;
}

void KnownClubs::forget(const ClubPlace& club) {
  settings_.store().remove(groupOf(club));
  refresh();
}

void KnownClubs::follow(const Server& server, const play::Welcome& welcome) {
  for (const QString& key : keys()) {
    const ClubPlace club = placeOf(key);
    // A server that does not know the player may be another one at the same address.
    if (club.place.server == server && welcome.secret.empty() &&
        std::ranges::count(welcome.clubs, club.id, &play::ClubName::id) == 0)
      forget(club);
  }
  for (const play::ClubName& club : welcome.clubs) note({{server}, club.id}, club.name, club.role);
}

ClubPlace KnownClubs::placeOf(const QString& key) {
  const Server server = serverOfKey(QUrl::fromPercentEncoding(key.section('@', 1).toUtf8()));
  return {{.server = server, .shared = !server}, key.section('@', 0, 0).toUInt()};
}

QList<Server> KnownClubs::servers() const {
  QList<Server> all;
  for (const QString& key : keys()) {
    if (const Server server = placeOf(key).place.server; !all.contains(server)) all.append(server);
  }
  return all;
}

void KnownClubs::refresh() {
  std::vector<KnownClubRow> rows;
  for (const QString& key : keys()) {
    const auto role = static_cast<play::ClubRole>(settings_.store().value("clubs/" + key + "/role").toInt());
    rows.push_back({key, settings_.store().value("clubs/" + key + "/name").toString(), play::standing_words(role)});
  }
  show(rows, settings_.catalogue());
}

}  // namespace rummi::client
