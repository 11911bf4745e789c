#include "club/clubs.hpp"

#include "play/learn/puzzle_diary.hpp"

namespace rummi::client {

Clubs::Clubs(DesktopDevice& device, Connector& connector, QObject* parent)
    : QObject(parent), device_(device), connector_(connector) {
  known = new KnownClubs(device.settings(), this);
  entry = new ClubEntry(device, connector, *known, this);
  link_ = new ClubLink(connector, *known);
  link_->setParent(this);
  shown = new ClubModel(device, *link_, this);

  connect(entry, &ClubEntry::entered, link_, &ClubLink::follow);
  connect(link_, &ClubLink::told, this, &Clubs::told);
  connect(link_, &ClubLink::pageChanged, this, [this] {
    if (std::exchange(visiting_, true)) return;
    reportPuzzle();
    Q_EMIT arrived();
  });
  connect(link_, &ClubLink::ended, this, [this](bool explained) {
    Q_EMIT ended(explained ? Notice{} : Notice{play::say("club.gone_title"), play::say("error.no_such_club")});
  });
  connect(&connector, &Connector::reachable, shown, &ClubModel::setLinks);
  connect(&connector, &Connector::greeted, this, [this] {
    // It may have been solved while the club's link was down.
    if (visiting_) reportPuzzle();
  });
  connect(&dayWatch_, &DayWatch::dayChanged, this, [this] {
    link_->askForPage();
    device_.act([] {});
  });
}

std::optional<ClubPlace> Clubs::close() {
  std::optional<ClubPlace> club = link_->club();
  visiting_ = false;
  link_->close();
  return club;
}

bool Clubs::othersDepend() const {
  const std::optional<ClubPlace>& club = link_->club();
  return club && !club->place.server && shown->othersHere();
}

void Clubs::reportPuzzle() {
  const auto solution = play::solution_to_report(device_, today());
  if (!solution) return;
  for (const Server& server : known->servers()) connector_.sendAside(server, protocol::encode(*solution));
}

}  // namespace rummi::client
