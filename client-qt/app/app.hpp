#pragma once

#include <QImage>

#include "club/club_entry.hpp"
#include "club/club_model.hpp"
#include "device/today.hpp"
#include "history/history_model.hpp"
#include "history/replay_model.hpp"
#include "history/standings_model.hpp"
#include "home/connector.hpp"
#include "home/identity_model.hpp"
#include "learn/puzzle_model.hpp"
#include "learn/tutorial_model.hpp"
#include "room/room_model.hpp"

namespace rummi::client {

/// One window's way through the screens, and into and out of rooms.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The window is given it")
  Q_PROPERTY(rummi::client::DesktopDevice* device READ device CONSTANT)
  Q_PROPERTY(rummi::client::RoomModel* room READ room CONSTANT)
  Q_PROPERTY(rummi::client::HistoryModel* history READ history CONSTANT)
  Q_PROPERTY(rummi::client::ReplayModel* replay READ replay CONSTANT)
  Q_PROPERTY(rummi::client::StandingsModel* standings MEMBER standings_ CONSTANT)
  Q_PROPERTY(rummi::client::IdentityModel* identity MEMBER identity_ CONSTANT)
  Q_PROPERTY(rummi::client::TutorialModel* tutorial READ tutorial CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* unfinished READ unfinished CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* servers READ servers CONSTANT)
  Q_PROPERTY(rummi::client::PuzzleModel* puzzle READ puzzle CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* clubs READ clubs CONSTANT)
  Q_PROPERTY(rummi::client::ClubEntry* clubEntry MEMBER clubEntry_ CONSTANT)
  Q_PROPERTY(rummi::client::ClubModel* club READ club CONSTANT)
  Q_PROPERTY(Page page READ page NOTIFY changed)
  Q_PROPERTY(bool connecting READ connecting NOTIFY changed)
  /// What the player must read before going on; empty for nothing.
  Q_PROPERTY(QString notice READ notice NOTIFY changed)
  Q_PROPERTY(QString noticeTitle READ noticeTitle NOTIFY changed)
  Q_PROPERTY(QString noticeLink READ noticeLink NOTIFY changed)
  Q_PROPERTY(QString noticeAction READ noticeAction NOTIFY changed)
  Q_PROPERTY(QString noticeDismissal READ noticeDismissal NOTIFY changed)
  Q_PROPERTY(bool noticeInvites READ noticeInvites NOTIFY changed)

 public:
  enum Page {
    HomePage,
    HostPage,
    JoinPage,
    TransferPage,
    HistoryPage,
    TutorialPage,
    LobbyPage,
    TablePage,
    ReplayPage,
    StandingsPage,
    PuzzlePage,
    NewClubPage,
    ClubPage,
    ClubHistoryPage,
    LeaguePage
  };
  Q_ENUM(Page)

  App(const QString& dataFolder, const QString& serverProgram, Timeouts timeouts = {});

  Settings* settings() { return &settings_; }
  DesktopDevice* device() { return &device_; }
  RoomModel* room() const { return room_; }
  HistoryModel* history() const { return history_; }
  ReplayModel* replay() const { return replay_; }
  TutorialModel* tutorial() const { return tutorial_; }
  RowModel* unfinished() const { return unfinished_; }
  RowModel* servers() const { return connector_.servers(); }
  PuzzleModel* puzzle() const { return puzzle_; }
  RowModel* clubs() const { return knownClubs_; }
  ClubModel* club() const { return club_; }
  Page page() const { return page_; }
  bool connecting() const { return connector_.connection() != nullptr && !inRoom() && !inClub_; }
  QString notice() const { return settings_.words(notice_.text); }
  QString noticeTitle() const {
    return settings_.words(notice_.title.empty() ? play::say("notice.failed") : notice_.title);
  }
  QString noticeAction() const { return settings_.words(notice_.action); }
  QString noticeDismissal() const;
  bool noticeInvites() const { return notice_.inviting; }
  QString noticeLink() const { return QString::fromStdString(notice_.link); }

  void openRecord(const QString& path);
  /// Follows it at once, or as soon as the player has given their name.
  void openLink(const QString& link);

  /// It steps out of any room, and keeps the seat. The lobby and the table are reached only by entering a room.
  Q_INVOKABLE void show(rummi::client::App::Page page);
  /// To the puzzle, or among the pages of a club, with the connection left as it is.
  Q_INVOKABLE void turnTo(rummi::client::App::Page page);
  Q_INVOKABLE void leavePuzzle() { turnTo(inClub_ ? ClubPage : HomePage); }
  /// Empty unless others need the server on this computer.
  Q_INVOKABLE QString closeWarning() const;
  Q_INVOKABLE void playComputer();
  Q_INVOKABLE void hostHere();
  /// Wherever these take a server, a link will do as well as an address.
  Q_INVOKABLE void hostOn(const QString& server, const QString& password);
  /// `invite` is a link, a message that holds one, or a code; only a code needs the server. A host's link makes a room.
  Q_INVOKABLE void join(const QString& invite, const QString& server, bool watch);
  /// The address in a link; empty where the text holds none.
  Q_INVOKABLE static QString addressIn(const QString& invite);
  Q_INVOKABLE void resume(const QString& key);
  /// Takes a room off the first screen, whatever its server thinks.
  Q_INVOKABLE void forget(const QString& key);
  Q_INVOKABLE void forgetServer(const QString& address) { connector_.forget(address); }
  /// For good: the computer plays on in the seat.
  Q_INVOKABLE void leaveRoom();

  /// The chosen round of the match that is chosen in history.
  Q_INVOKABLE void replayChosen();
  /// The match that has just ended. The player stays in its room meanwhile.
  Q_INVOKABLE void replayEnded();
  Q_INVOKABLE void leaveReplay();
  /// Saves it, and puts it on the clipboard.
  Q_INVOKABLE void sharePicture(const QImage& picture);
  Q_INVOKABLE void answerNotice(bool accepted);
  Q_INVOKABLE void closeNotice();

 Q_SIGNALS:
  void changed();

 private:
  bool inRoom() const {
    return page_ == LobbyPage || page_ == TablePage || (page_ == ReplayPage && beforeReplay_ == TablePage);
  }
  void connectClubs();
  void reportPuzzle();
  void share(const ServerLinks& links, bool onThisComputer);
  void makeRoom(const Destination& place, const std::function<void()>& then = [] {});
  void enter(const Destination& place, const v1::Command& command);
  void greeted(const play::Welcome& welcome);
  void follow(const play::RoomView& room, const play::Update& update);
  void showDismissal(const Error& reason);
  void warnOfDisk();
  void tell(Notice notice);
  /// Ends the connection, and with it any stay in a room.
  void stop(Notice notice);

  Profile profile_;
  Settings settings_;
  DesktopDevice device_;
  OwnServer ownServer_;
  Connector connector_;
  RoomModel* room_;
  TutorialModel* tutorial_;
  UnfinishedRooms* unfinished_;
  HistorySync sync_;
  HistoryModel* history_;
  ReplayModel* replay_;
  StandingsModel* standings_;
  IdentityModel* identity_;
  PuzzleModel* puzzle_;
  KnownClubs* knownClubs_;
  ClubLink clubLink_;
  ClubEntry* clubEntry_;
  ClubModel* club_;
  DayWatch dayWatch_;
  /// A club's page has come on the present connection.
  bool inClub_ = false;
  /// Those in which the server last said that the player has a seat.
  QStringList roomsOnServer_;
  /// The last JoinRoom, in case it must be asked again.
  v1::Command entry_;
  Page page_ = HomePage;
  Page beforeReplay_ = HistoryPage;
  Notice notice_;
};

}  // namespace rummi::client
