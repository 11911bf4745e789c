#include "app/app.hpp"

#include <utility>

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

#include "dialogs/saved_notice.hpp"
#include "history/match_fetch.hpp"
#include "play/links/pasted.hpp"
#include "play/links/room_code.hpp"
#include "protocol/codec.hpp"

namespace rummi::client {

App::App(const QString& dataFolder, const QString& serverProgram, Timeouts timeouts)
    : profile_(dataFolder),
      settings_(profile_.settingsFile()),
      device_(settings_),
      ownServer_(serverProgram, profile_.serverFolder()),
      connector_(profile_, ownServer_, settings_, timeouts),
      room_(new RoomModel(device_, this)),
      tutorial_(new TutorialModel(device_, this)),
      unfinished_(new UnfinishedRooms(settings_, this)),
      sync_(profile_, ownServer_, settings_),
      history_(new HistoryModel(device_, sync_, *unfinished_, this)),
      replay_(new ReplayModel(device_, this)),
      standings_(new StandingsModel(device_, profile_, sync_, this)),
      identity_(new IdentityModel(connector_, this)),
      puzzle_(new PuzzleModel(device_, sync_, this)),
      knownClubs_(new KnownClubs(settings_, this)),
      clubLink_(connector_, *knownClubs_),
      clubEntry_(new ClubEntry(device_, connector_, *knownClubs_, this)),
      club_(new ClubModel(device_, clubLink_, this)) {
  connectClubs();
  connect(&dayWatch_, &DayWatch::dayChanged, this, [this] {
    clubLink_.askForPage();
    device_.act([] {});
  });
  connect(identity_, &IdentityModel::told, this, &App::stop);
  connect(identity_, &IdentityModel::refused, this, &App::showDismissal);
  connect(identity_, &IdentityModel::became, this, [this](const QString& name, play::Look look) {
    settings_.rename(name);
    device_.act([&] { play::remember_look(device_, look); });
  });
  connect(identity_, &IdentityModel::recognised, this, [this] {
    unfinished_->offer(connector_.place().server, roomsOnServer_);
    page_ = HomePage;
  });
  connect(identity_, &IdentityModel::removedFrom, this, [this](const Server& server) {
    unfinished_->keepOnly(server, {});
    knownClubs_->follow(server, {});
    sync_.fetch(server);
  });
  connect(history_, &HistoryModel::told, this, &App::stop);
  connect(&settings_, &Settings::languageChanged, this, &App::changed);
  connect(&device_, &DesktopDevice::cued, this, [this](play::Cue::Kind kind) {
    if (kind == play::Cue::Kind::match_ended) sync_.fetch(connector_.place().server);
  });
  connect(&settings_.store(), &SettingsFile::cannotSave, this, &App::warnOfDisk);
  connect(&connector_, &Connector::cannotSave, this, &App::warnOfDisk);
  connect(&connector_, &Connector::greeted, this, &App::greeted);
  connect(&connector_, &Connector::stopped, this, &App::stop);
  connect(&connector_, &Connector::connecting, this, [this](Connection* connection) {
    room_->attach(connection);
    connect(connection, &Connection::roomChanged, this, &App::follow);
    connect(connection, &Connection::seatLost, this, &App::showDismissal);
    Q_EMIT changed();
  });
  device_.act([] {});
}

void App::connectClubs() {
  connect(clubEntry_, &ClubEntry::told, this, &App::stop);
  connect(clubEntry_, &ClubEntry::refused, this, &App::showDismissal);
  connect(clubEntry_, &ClubEntry::entered, &clubLink_, &ClubLink::follow);
  connect(&clubLink_, &ClubLink::told, this, &App::tell);
  connect(&clubLink_, &ClubLink::pageChanged, this, [this] {
    if (std::exchange(inClub_, true)) return;
    reportPuzzle();
    turnTo(ClubPage);
  });
  connect(&clubLink_, &ClubLink::ended, this, [this](bool expected) {
    if (inRoom()) return;
    page_ = HomePage;
    stop(expected ? Notice{} : Notice{play::say("club.gone_title"), play::say("error.no_such_club")});
  });
  connect(club_->history, &ClubHistoryModel::replayWanted, this,
          [this](const play::PastMatch& match, std::optional<game::Seat> seat, int round) {
            if (page_ != ClubHistoryPage) return;
            replay_->open(match, seat, round);
            beforeReplay_ = std::exchange(page_, ReplayPage);
            Q_EMIT changed();
          });
  connect(puzzle_, &PuzzleModel::solvedToday, this, &App::reportPuzzle);
}

void App::reportPuzzle() {
  const auto solution = play::solution_to_report(device_, today());
  if (!solution) return;
  for (const Server& server : knownClubs_->servers()) connector_.sendAside(server, protocol::encode(*solution));
}

QString App::noticeDismissal() const {
  const play::Text usual = play::say(notice_.action.empty() ? "action.ok" : "action.cancel");
  return settings_.words(notice_.dismissal.empty() ? usual : notice_.dismissal);
}

QString App::closeWarning() const {
  if (room_->othersDepend()) return settings_.words(play::say("window.close_warning"));
  const std::optional<ClubPlace>& shown = clubLink_.club();
  const bool ownClub = shown && !shown->place.server;
  return ownClub && club_->othersHere() ? settings_.words(play::say("window.close_club_warning")) : QString();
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
  room_->attach(nullptr);
  connector_.hangUp();
  // Whoever gets up from a club's table finds its page again.
  const auto club = inRoom() && page == HomePage ? clubLink_.club() : std::nullopt;
  if (std::exchange(inClub_, false) && page == page_) page = HomePage;
  clubLink_.close();
  puzzle_->stop();
  // To come back from a replay, the standings or a notice is to find the list as it was left.
  if (page == HistoryPage && page_ != HistoryPage && page_ != ReplayPage && page_ != StandingsPage) history_->open();
  if (page == StandingsPage && page_ != StandingsPage) standings_->open();
  replay_->setPlaying(false);
  page == TutorialPage ? tutorial_->begin() : tutorial_->stop();
  beforeReplay_ = HistoryPage;
  page_ = page;
  if (club) clubEntry_->open(*club);
  Q_EMIT changed();
}

void App::turnTo(Page page) {
  page == PuzzlePage ? puzzle_->open(static_cast<int>(play::PuzzleKind::daily)) : puzzle_->stop();
  if (page == ClubHistoryPage) club_->history->open();
  if (page == LeaguePage) club_->showLeague(club_->period());
  page_ = page;
  Q_EMIT changed();
}

void App::playComputer() {
  makeRoom({}, [this] { room_->addComputer(); });
}

void App::hostHere() { makeRoom({.shared = true}); }

void App::hostOn(const QString& server, const QString& password) {
  auto place = connector_.read(server);
  if (!place) return;
  place->code.clear();
  if (!password.isEmpty()) place->password = password.toStdString();
  makeRoom(*place);
}

void App::join(const QString& invite, const QString& server, bool watch) {
  const play::Pasted pasted = play::read_pasted(invite.toStdString());
  if (pasted.purpose == play::Purpose::none) return stop({.text = pasted.trouble});
  if (pasted.purpose == play::Purpose::transfer) return identity_->useTransferCode(server, invite);
  if (pasted.purpose == play::Purpose::club) return clubEntry_->join(invite);
  auto place = connector_.read(pasted.link ? invite : server);
  if (!place) return;
  if (pasted.purpose == play::Purpose::room) place->code = pasted.value;
  place->code.empty() ? makeRoom(*place) : enter(*place, protocol::encode(play::request::JoinRoom{place->code, watch}));
}

QString App::addressIn(const QString& invite) {
  const auto link = play::find_invite(invite.toStdString());
  return link ? serverKey(link->server) : QString();
}

void App::resume(const QString& key) {
  const Destination place = unfinished_->destination(key);
  enter(place, protocol::encode(play::request::JoinRoom{.code = place.code, .returning = true}));
}

void App::forget(const QString& key) { unfinished_->forget(unfinished_->destination(key)); }

void App::leaveRoom() {
  Connection* connection = connector_.connection();
  // Where the server cannot take note of it, the player steps out and the seat stays.
  if (connection == nullptr || !connection->session().online() || room_->pause() == RoomModel::Storage)
    return show(HomePage);
  connection->session().send_command(protocol::encode(play::request::LeaveRoom{}), [this](const v1::Reply& reply) {
    if (!reply.has_error()) unfinished_->forget(connector_.place());
    reply.has_error() ? showDismissal(protocol::decode(reply.error())) : show(HomePage);
  });
}

void App::replayChosen() {
  auto match = history_->chosenMatch();
  if (!match || match->rounds.empty()) return;
  replay_->open(std::move(*match), history_->ownSeat(), history_->scores->chosenRound());
  show(ReplayPage);
}

void App::replayEnded() {
  fetchEndedMatch(connector_.connection()->session(), room_->view().match_id,
                  [this](std::optional<play::PastMatch> match) {
                    if (page_ != TablePage || room_->phase() != RoomModel::Finished) return;
                    if (!match) return tell({.text = play::say("history.damaged")});
                    const int last = static_cast<int>(match->rounds.size()) - 1;
                    replay_->open(std::move(*match), room_->view().seat, last);
                    beforeReplay_ = std::exchange(page_, ReplayPage);
                    Q_EMIT changed();
                  });
}

void App::leaveReplay() {
  if (beforeReplay_ == HistoryPage) return show(HistoryPage);
  replay_->setPlaying(false);
  page_ = beforeReplay_;
  Q_EMIT changed();
}

void App::sharePicture(const QImage& picture) {
  QBuffer png;
  QGuiApplication::clipboard()->setImage(picture);
  tell(savedNotice(picture.save(&png, "PNG") ? RecordFiles::savePicture(png.data().toStdString()) : std::nullopt,
                   play::say("share.copied")));
}

void App::closeNotice() {
  notice_ = {};
  Q_EMIT changed();
}

void App::answerNotice(bool accepted) {
  const Notice closed = std::exchange(notice_, {});
  if (const auto& then = accepted ? closed.onAccepted : closed.onDismissed) then();
  Q_EMIT changed();
}

void App::makeRoom(const Destination& place, const std::function<void()>& then) {
  connector_.reach(place, [this, then](protocol::Session& session) {
    const game::Rules rules = play::last_rules(device_);
    v1::Command command = protocol::encode(play::request::CreateRoom{{rules}, connector_.place().password});
    command.mutable_create_room()->mutable_rules()->set_title(play::saved_title(device_, rules));
    session.send_command(command, [this, then](const v1::Reply& reply) {
      if (reply.has_error()) return showDismissal(protocol::decode(reply.error()));
      connector_.rememberPassword();
      then();
    });
  });
}

void App::enter(const Destination& place, const v1::Command& command) {
  entry_ = command;
  connector_.reach(place, [this, command](protocol::Session& session) {
    session.send_command(command, [this](const v1::Reply& reply) {
      if (reply.has_error()) showDismissal(protocol::decode(reply.error()));
    });
  });
}

void App::greeted(const play::Welcome& welcome) {
  const Destination& place = connector_.place();
  roomsOnServer_.clear();
  for (const std::string& code : welcome.rooms) {
    if (play::read_room_code(code) == code) roomsOnServer_.append(QString::fromStdString(code));
  }
  // A server that does not know the player may be another one at the same address.
  if (welcome.secret.empty()) unfinished_->keepOnly(place.server, roomsOnServer_);

  knownClubs_->follow(place.server, welcome);
  // It may have been solved while the club's link was down.
  if (inClub_) reportPuzzle();
  if (place.server) {
    share(linksOf(*place.server, connector_.connection()->key(), welcome), false);
  } else if (place.shared) {
    ownServer_.openToNetwork(connector_.connection(), [this, key = welcome.key](quint16 port) {
      if (port == 0) return stop({.text = play::say("notice.no_port")});
      share(linksOfOwnServer(port, key), true);
    });
  }
}

void App::share(const ServerLinks& links, bool onThisComputer) {
  room_->invite->set(links, onThisComputer);
  club_->setLinks(links);
}

void App::follow(const play::RoomView& room, const play::Update& update) {
  using Kind = play::Update::Kind;
  connector_.place().code = room.code;
  const bool didItHere = page_ == TablePage && room_->hosting();
  if (room.phase() == play::Phase::lobby && !didItHere && unfinished_->hadBegun(connector_.place())) {
    notice_ = {play::say("notice.match_over"), play::say("notice.match_over_text")};
  }
  if (update.kind == Kind::snapshot || update.kind == Kind::round_started || update.kind == Kind::round_ended) {
    unfinished_->note(connector_.place(), room);
  }
  if (page_ == ReplayPage && room.phase() == play::Phase::finished) return;
  const Page page = room.phase() == play::Phase::lobby ? LobbyPage : TablePage;
  // News of the last match must not cover the next.
  if (page_ == LobbyPage && page == TablePage) notice_ = {};
  if (std::exchange(page_, page) != page) Q_EMIT changed();
}

void App::showDismissal(const Error& reason) {
  const ErrorCode code = reason.code;
  if (code == ErrorCode::no_such_room || code == ErrorCode::removed_by_host || code == ErrorCode::room_closed)
    unfinished_->forget(connector_.place());
  // The player must be able to reach the rooms that they are asked to leave, even those that they took off the list.
  if (code == ErrorCode::too_many_rooms) unfinished_->offer(connector_.place().server, roomsOnServer_);
  if (code == ErrorCode::match_begun || code == ErrorCode::room_full || code == ErrorCode::club_table) {
    const bool ofClub = code == ErrorCode::club_table;
    v1::Command again = entry_;
    ofClub ? again.mutable_join_room()->set_told_of_club(true) : again.mutable_join_room()->set_watch(true);
    return stop({ofClub ? play::say("invite.club_table_title") : play::Text{}, play::error_words(reason),
                 play::say(again.join_room().watch() ? "notice.watch" : "join.sit"),
                 [this, again, place = connector_.place()] { enter(place, again); }});
  }
  // Someone who has typed no code is not told to check it.
  const bool closed = code == ErrorCode::no_such_room && page_ != JoinPage;
  const Connection* connection = connector_.connection();
  const bool forgotten = closed && connection != nullptr && connection->server() && connection->forgotten();
  stop({.text = closed ? play::say(forgotten ? "notice.forgotten" : "notice.room_gone") : play::error_words(reason)});
}

void App::warnOfDisk() {
  if (notice_.text.empty()) tell({.text = cannotSaveIn(profile_.path())});
}

void App::tell(Notice notice) {
  notice_ = std::move(notice);
  Q_EMIT changed();
}

void App::stop(Notice notice) {
  notice_ = std::move(notice);
  if (inRoom() && notice_.title.empty()) notice_.title = play::say("notice.out_of_room");
  show(inRoom() ? HomePage : page_);
}

}  // namespace rummi::client
