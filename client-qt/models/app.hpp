#pragma once

#include "history_model.hpp"
#include "room_model.hpp"
#include "tutorial.hpp"
#include "unfinished_rooms.hpp"

namespace rummi::client {

/// One window's way through the screens, and into and out of rooms.
class App : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("The window is given it")
  Q_PROPERTY(rummi::client::Settings* settings READ settings CONSTANT)
  Q_PROPERTY(rummi::client::RoomModel* room READ room CONSTANT)
  Q_PROPERTY(rummi::client::HistoryModel* history READ history CONSTANT)
  Q_PROPERTY(rummi::client::Tutorial* tutorial READ tutorial CONSTANT)
  Q_PROPERTY(rummi::client::RowModel* unfinished READ unfinished CONSTANT)
  Q_PROPERTY(Page page READ page NOTIFY changed)
  Q_PROPERTY(bool connecting READ connecting NOTIFY changed)
  /// What has gone wrong, until the player has read it; empty for nothing.
  Q_PROPERTY(QString notice READ notice NOTIFY changed)

 public:
  enum Page { HomePage, HostPage, JoinPage, HistoryPage, TutorialPage, LobbyPage, TablePage };
  Q_ENUM(Page)

  App(const QString& dataFolder, const QString& serverProgram, Patience patience = {});

  Settings* settings() { return &settings_; }
  RoomModel* room() const { return room_; }
  HistoryModel* history() const { return history_.get(); }
  Tutorial* tutorial() const { return tutorial_; }
  RowModel* unfinished() const { return unfinished_; }
  Page page() const { return page_; }
  bool connecting() const { return connection_ && page_ != LobbyPage && page_ != TablePage; }
  QString notice() const { return notice_ ? notice_() : QString(); }

  /// Joins at once, or as soon as the player has given their name.
  void openLink(const QString& link);

  /// It steps out of any room, and keeps the seat. The lobby and the table are reached only by entering a room.
  Q_INVOKABLE void show(rummi::client::App::Page page);
  Q_INVOKABLE void playComputer();
  Q_INVOKABLE void hostHere();
  Q_INVOKABLE void hostOn(const QString& address);
  /// `invite` is a link, a message that holds one, or a code; only a code needs the address.
  Q_INVOKABLE void join(const QString& invite, const QString& address, bool watch);
  /// The address in a link; empty where the text holds none.
  Q_INVOKABLE static QString addressIn(const QString& invite);
  Q_INVOKABLE void resume(const QString& key);
  /// Takes a room off the first screen, whatever its server thinks.
  Q_INVOKABLE void forget(const QString& key);
  /// For good: the computer plays on in the seat.
  Q_INVOKABLE void leaveRoom();
  Q_INVOKABLE void dismissNotice() { tell({}); }

 Q_SIGNALS:
  void changed();

 private:
  void enter(const Destination& place, const v1::Command& command, std::function<void()> then = [] {});
  void follow(const wire::RoomView& room, const wire::Update& update);
  void shareOwnServer();
  void putOut(const v1::Error& reason);
  void hangUp();
  void tell(Words notice);
  std::optional<wire::Address> checkedAddress(const QString& typed);

  Profile profile_;
  Settings settings_;
  OwnServer ownServer_;
  Patience patience_;
  RoomModel* room_;
  Tutorial* tutorial_;
  UnfinishedRooms* unfinished_;
  std::unique_ptr<HistoryModel> history_;
  OwnedConnection connection_;
  Destination place_;
  Page page_ = HomePage;
  Words notice_;
};

}  // namespace rummi::client
