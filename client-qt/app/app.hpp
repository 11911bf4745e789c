#pragma once

#include <QImage>

#include "club/clubs.hpp"
#include "club/news_desk.hpp"
#include "dialogs/notice_box.hpp"
#include "history/history_model.hpp"
#include "history/replay_model.hpp"
#include "history/standings_model.hpp"
#include "home/agenda_model.hpp"
#include "home/identity_model.hpp"
#include "home/notifier.hpp"
#include "home/room_entry.hpp"
#include "home/server_watch.hpp"
#include "learn/puzzle_model.hpp"
#include "learn/tutorial_model.hpp"
#include "room/room_model.hpp"

namespace rummi::client {

/// Holds one window's parts, and decides which screen is on show.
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
  Q_PROPERTY(rummi::client::Connector* connector READ connector CONSTANT)
  Q_PROPERTY(rummi::client::RoomEntry* entry READ entry CONSTANT)
  Q_PROPERTY(rummi::client::PuzzleModel* puzzle READ puzzle CONSTANT)
  Q_PROPERTY(rummi::client::Clubs* clubs MEMBER clubs_ CONSTANT)
  Q_PROPERTY(rummi::client::NoticeBox* notice READ notice CONSTANT)
  Q_PROPERTY(rummi::client::ClubModel* club READ club CONSTANT)
  Q_PROPERTY(rummi::client::AgendaModel* agenda MEMBER agenda_ CONSTANT)
  Q_PROPERTY(rummi::client::Notifier* notifier MEMBER notifier_ CONSTANT)
  Q_PROPERTY(Page page READ page NOTIFY changed)
  Q_PROPERTY(bool connecting READ connecting NOTIFY changed)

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
  RoomEntry* entry() const { return entry_; }
  Connector* connector() { return &connector_; }
  PuzzleModel* puzzle() const { return puzzle_; }
  ClubModel* club() const { return clubs_->shown; }
  NoticeBox* notice() const { return notice_; }
  Page page() const { return page_; }
  bool connecting() const { return connector_.connection() != nullptr && !inRoom() && !clubs_->visiting(); }

  /// Whether the window is the one in use.
  void setActive(bool active);
  void openRecord(const QString& path);
  /// Follows it at once, or as soon as the player has given their name.
  void openLink(const QString& link);

  /// It steps out of any room, and keeps the seat. The lobby and the table are reached only by entering a room.
  Q_INVOKABLE void show(rummi::client::App::Page page);
  /// To the puzzle or the tutorial, or among the pages of a club, with the connection left as it is.
  Q_INVOKABLE void turnTo(rummi::client::App::Page page);
  /// From the puzzle or the tutorial.
  Q_INVOKABLE void leavePractice();
  /// Empty unless others need the server on this computer.
  Q_INVOKABLE QString closeWarning() const;
  /// `invite` is a link, a message that holds one, or a code; only a code needs the server. A host's link makes a room.
  Q_INVOKABLE void join(const QString& invite, const QString& server, bool watch);

  /// The chosen round of the match that is chosen in history.
  Q_INVOKABLE void replayChosen();
  /// The match that has just ended. The player stays in its room meanwhile.
  Q_INVOKABLE void replayEnded();
  Q_INVOKABLE void goBackInReplay();
  /// From a review, which the player then comes back to.
  Q_INVOKABLE void practise(int technique);
  /// Saves it, and puts it on the clipboard.
  Q_INVOKABLE void sharePicture(const QImage& picture);

 Q_SIGNALS:
  void changed();
  /// The player has clicked a notification.
  void wanted();

 private:
  bool drilling() const { return page_ == PuzzlePage && drilling_; }
  bool reviewing() const { return page_ == ReplayPage || drilling(); }
  bool inRoom() const {
    return page_ == LobbyPage || page_ == TablePage || (reviewing() && beforeReplay_ == TablePage);
  }
  void connectIdentity();
  void connectClubs();
  void connectWatch();
  void connectAgenda();
  void follow(const play::RoomView& room);
  void openReplay(const play::PastMatch& match, std::optional<game::Seat> seat, int round);
  /// Even from a club's table.
  void goHome();
  void warnOfDisk();
  /// Ends the connection, and with it any stay in a room.
  void stop(Notice notice);

  Profile profile_;
  Settings settings_;
  DesktopDevice device_;
  OwnServer ownServer_;
  Connector connector_;
  ServerWatch watch_;
  RoomModel* room_;
  TutorialModel* tutorial_;
  RoomEntry* entry_;
  HistorySync sync_;
  HistoryModel* history_;
  ReplayModel* replay_;
  StandingsModel* standings_;
  IdentityModel* identity_;
  PuzzleModel* puzzle_;
  Clubs* clubs_;
  NoticeBox* notice_;
  NewsDesk* news_;
  AgendaModel* agenda_;
  Notifier* notifier_;
  Page page_ = HomePage;
  Page beforeReplay_ = HistoryPage;
  bool drilling_ = false;
};

}  // namespace rummi::client
