#include "app/app.hpp"

#include <utility>

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

#include "dialogs/saved_notice.hpp"
#include "history/match_fetch.hpp"
#include "home/profile_link.hpp"
#include "play/links/pasted.hpp"

namespace rummi::client {

App::App(const QString& dataFolder, const QString& serverProgram, Timeouts timeouts)
    : profile_(dataFolder),
      settings_(profile_.settingsFile()),
      device_(settings_),
      ownServer_(serverProgram, profile_.serverFolder()),
      connector_(profile_, ownServer_, settings_, timeouts),
      watch_(device_, profile_, ownServer_, timeouts),
      room_(new RoomModel(device_, this)),
      tutorial_(new TutorialModel(device_, this)),
      entry_(new RoomEntry(device_, connector_, this)),
      sync_(profile_, ownServer_, settings_),
      history_(new HistoryModel(device_, sync_, *entry_->unfinished(), this)),
      replay_(new ReplayModel(device_, this)),
      standings_(new StandingsModel(device_, profile_, sync_, this)),
      identity_(new IdentityModel(connector_, this)),
      puzzle_(new PuzzleModel(device_, sync_, this)),
      clubs_(new Clubs(device_, connector_, this)),
      notice_(new NoticeBox(device_, this)),
      news_(new NewsDesk(
          device_, connector_, *notice_, [this] { return inRoom() && room_->view().under_way(); }, this)),
      agenda_(new AgendaModel(device_, connector_, *entry_, *clubs_->entry, this)),
      notifier_(new Notifier(device_, this)) {
  connectIdentity();
  connectClubs();
  connectAgenda();
  connectWatch();

  connect(entry_, &RoomEntry::told, notice_, &NoticeBox::show);
  connect(entry_, &RoomEntry::stopped, this, &App::stop);
  connect(entry_, &RoomEntry::left, this, [this] { show(HomePage); });
  connect(history_, &HistoryModel::told, this, &App::stop);
  connect(&device_, &DesktopDevice::cued, this, [this](play::Cue::Kind kind) {
    if (kind == play::Cue::Kind::match_ended) sync_.fetch(connector_.place().server);
    if (kind == play::Cue::Kind::match_lost)
      notice_->show({play::say("notice.match_over"), play::say("notice.match_over_text")});
    if (kind == play::Cue::Kind::match_began) notice_->show({});
  });
  connect(&settings_.store(), &SettingsFile::cannotSave, this, &App::warnOfDisk);
  connect(&connector_, &Connector::cannotSave, this, &App::warnOfDisk);
  connect(&connector_, &Connector::stopped, this, &App::stop);
  connect(&connector_, &Connector::reachable, room_->invite, &InviteModel::set);
  connect(&connector_, &Connector::connectionChanged, this, [this](Connection* connection) {
    room_->attach(connection);
    if (connection == nullptr) return;
    keepProfileInStep(device_, *connection);
    connect(connection, &Connection::roomChanged, this, &App::follow);
    Q_EMIT changed();
  });
  device_.act([] {});
}

void App::connectIdentity() {
  connect(identity_, &IdentityModel::told, this, &App::stop);
  connect(identity_, &IdentityModel::recognised, this, [this] {
    entry_->offerRooms();
    page_ = HomePage;
  });
  connect(identity_, &IdentityModel::removedFrom, this, [this](const Server& server) {
    entry_->unfinished()->keepOnly(server, {});
    clubs_->known->follow(server, {});
    agenda_->forget(server);
    sync_.fetch(server);
  });
}

void App::connectClubs() {
  connect(clubs_->entry, &ClubEntry::told, this, &App::stop);
  connect(clubs_, &Clubs::told, notice_, &NoticeBox::show);
  connect(clubs_, &Clubs::arrived, this, [this] { turnTo(ClubPage); });
  connect(clubs_, &Clubs::ended, this, [this](const Notice& notice) {
    if (inRoom()) return;
    page_ = HomePage;
    stop(notice);
  });
  connect(club()->history, &ClubHistoryModel::replayWanted, this,
          [this](const play::PastMatch& match, std::optional<game::Seat> seat, int round) {
            if (page_ == ClubHistoryPage) openReplay(match, seat, round);
          });
  connect(club(), &ClubModel::resultsChanged, this, [this] {
    if (page_ == LeaguePage) club()->refreshLeague();
    if (page_ == ClubHistoryPage) club()->history->fetchAgain();
  });
  connect(puzzle_, &PuzzleModel::solvedToday, clubs_, &Clubs::reportPuzzle);
}

void App::connectWatch() {
  const auto review = [this] {
    watch_.watchAllBut(connector_.connection() != nullptr ? connector_.place().server : Server());
  };
  connect(this, &App::changed, &watch_, review);
  connect(connector_.servers(), &RowModel::countChanged, &watch_, review);
  const auto take = [this](Connection* connection, const play::Welcome& account) {
    clubs_->known->follow(connection->server(), account);
    news_->take(connection->server(), account.news);
    agenda_->take(connection->server(), account);
  };
  connect(&connector_, &Connector::heard, this, take);
  connect(&watch_, &ServerWatch::heard, this, [this, take](Connection* connection, const play::Welcome& account) {
    take(connection, account);
    entry_->unfinished()->follow(connection->server(), account.rooms);
    if (page_ == HistoryPage || page_ == StandingsPage) sync_.fetch(connection->server());
  });
  review();
}

void App::connectAgenda() {
  room_->setNextMatch([this] { return agenda_->agenda().next().value_or(play::AgendaRow{}).title; });
  connect(agenda_, &AgendaModel::told, notice_, &NoticeBox::show);
  connect(&watch_, &ServerWatch::lost, agenda_, &AgendaModel::forget);
  connect(this, &App::changed, agenda_, [this] { agenda_->setPresent(inRoom() ? connector_.place() : Destination{}); });
  const auto moveOn = [this](play::Cue::Kind kind) {
    if (kind != play::Cue::Kind::moves_on) return;
    const auto next = agenda_->agenda().next();
    goHome();
    if (next) agenda_->open(*next);
  };
  connect(&device_, &DesktopDevice::cued, this, moveOn, Qt::QueuedConnection);

  connect(&watch_, &ServerWatch::connected, notifier_, &Notifier::follow);
  connect(&connector_, &Connector::connectionChanged, notifier_, &Notifier::follow);
  connect(&device_, &DesktopDevice::changed, notifier_, [this] {
    const bool here = inRoom() && room_->view().rules.over_days() && room_->view().may_move();
    notifier_->setCount(agenda_->agenda().turns_due() + (here ? 1 : 0));
  });
  connect(notifier_, &Notifier::clicked, this, [this](const Destination& place, std::uint32_t club) {
    Q_EMIT wanted();
    const bool there = inRoom() && connector_.place().server == place.server && connector_.place().code == place.code;
    // Others would lose the server that this window runs.
    if (there || !closeWarning().isEmpty()) return;
    goHome();
    // A room's notice that names a club is of a table at which the player has no seat yet, so they are asked first.
    if (place.code.empty()) return clubs_->entry->open({place, club});
    entry_->enter(place, club != 0 ? play::Way::sit : play::Way::go_back, false);
  });
}

void App::goHome() {
  clubs_->close();
  show(HomePage);
}

void App::setActive(bool active) {
  notifier_->setActive(active);
  room_->setVisible(active);
}

QString App::closeWarning() const {
  if (room_->othersDepend()) return settings_.words(play::say("window.close_warning"));
  return clubs_->othersDepend() ? settings_.words(play::say("window.close_club_warning")) : QString();
}

void App::openRecord(const QString& path) {
  page_ = HistoryPage;
  history_->openFile(QUrl::fromLocalFile(path));
  if (history_->fileName().isEmpty()) history_->open();
  Q_EMIT changed();
}

void App::openLink(const QString& link) {
  if (!settings_.name().isEmpty()) return join(link, settings_.lastServer(), false);
  connect(&settings_, &Settings::changed, this, [this, link] { openLink(link); }, Qt::SingleShotConnection);
}

void App::show(Page page) {
  connector_.hangUp();
  // Whoever gets up from a club's table finds its page again.
  const bool backToClub = inRoom() && page == HomePage;
  if (clubs_->visiting() && page == page_) page = HomePage;
  const auto club = clubs_->close();
  puzzle_->stop();
  // To come back from a replay, the standings or a notice is to find the list as it was left.
  if (page == HistoryPage && page_ != HistoryPage && page_ != ReplayPage && page_ != StandingsPage) history_->open();
  if (page == StandingsPage && page_ != StandingsPage) standings_->open();
  replay_->setPlaying(false);
  page == TutorialPage ? tutorial_->begin() : tutorial_->stop();
  beforeReplay_ = HistoryPage;
  page_ = page;
  if (club && backToClub) clubs_->entry->open(*club);
  Q_EMIT changed();
}

void App::turnTo(Page page) {
  drilling_ = false;
  page == PuzzlePage ? puzzle_->open(static_cast<int>(play::PuzzleKind::daily)) : puzzle_->stop();
  page == TutorialPage ? tutorial_->begin() : tutorial_->stop();
  if (page == ClubHistoryPage) club()->history->open();
  if (page == LeaguePage) club()->showLeague(club()->period());
  page_ = page;
  Q_EMIT changed();
}

void App::join(const QString& invite, const QString& server, bool watch) {
  const play::Pasted pasted = play::read_pasted(invite.toStdString());
  switch (pasted.purpose) {
    case play::Purpose::none: return stop({.text = pasted.trouble});
    case play::Purpose::transfer: return identity_->useTransferCode(server, invite);
    case play::Purpose::club: return clubs_->entry->join(invite);
    case play::Purpose::hosting: return entry_->hostOn(invite, {});
    case play::Purpose::room: break;
  }
  auto place = connector_.read(pasted.link ? invite : server);
  if (!place) return;
  place->code = pasted.value;
  entry_->join(*place, watch ? play::Way::watch : play::Way::sit, page_ == JoinPage);
}

void App::replayChosen() {
  const auto match = history_->chosenMatch();
  if (!match || match->rounds.empty()) return;
  replay_->open(*match, history_->ownSeat(), history_->scores->chosenRound(), sync_.recentMatches());
  show(ReplayPage);
}

void App::replayEnded() {
  fetchEndedMatch(connector_.connection()->session(), room_->view().match_id,
                  [this](const std::optional<play::PastMatch>& match) {
                    if (page_ != TablePage || room_->phase() != RoomModel::Finished) return;
                    if (!match) return notice_->show({.text = play::say("history.damaged")});
                    const int last = static_cast<int>(match->rounds.size()) - 1;
                    openReplay(*match, room_->view().seat, last);
                  });
}

void App::practise(int technique) {
  puzzle_->drill(technique);
  drilling_ = true;
  page_ = PuzzlePage;
  Q_EMIT changed();
}

void App::leavePractice() { turnTo(drilling() ? ReplayPage : clubs_->visiting() ? ClubPage : HomePage); }

void App::goBackInReplay() {
  if (replay_->goBack()) return;
  if (beforeReplay_ == HistoryPage) return show(HistoryPage);
  replay_->setPlaying(false);
  page_ = beforeReplay_;
  Q_EMIT changed();
}

void App::sharePicture(const QImage& picture) {
  QBuffer png;
  QGuiApplication::clipboard()->setImage(picture);
  notice_->show(
      savedNotice(picture.save(&png, "PNG") ? RecordFiles::savePicture(png.data().toStdString()) : std::nullopt,
                  play::say("share.copied")));
}

void App::openReplay(const play::PastMatch& match, std::optional<game::Seat> seat, int round) {
  replay_->open(match, seat, round, sync_.recentMatches());
  beforeReplay_ = std::exchange(page_, ReplayPage);
  Q_EMIT changed();
}

void App::follow(const play::RoomView& room) {
  if (reviewing() && room.phase() == play::Phase::finished) return;
  const Page page = room.phase() == play::Phase::lobby ? LobbyPage : TablePage;
  if (std::exchange(page_, page) != page) Q_EMIT changed();
}

void App::warnOfDisk() {
  if (notice_->text().isEmpty()) notice_->show({.text = cannotSaveIn(profile_.path())});
}

void App::stop(Notice notice) {
  if (inRoom() && notice.title.empty()) notice.title = play::say("notice.out_of_room");
  notice_->show(std::move(notice));
  show(inRoom() ? HomePage : page_);
}

}  // namespace rummi::client
