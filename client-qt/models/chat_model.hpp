#pragma once

#include <QSet>
#include <deque>

#include "play/state/room_view.hpp"
#include "row_model.hpp"

namespace rummi::client {

/// What has been said in the room. Muting is the listener's own affair, and nobody is told of it.
class ChatModel : public QObject {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")
  Q_PROPERTY(rummi::client::RowModel* lines MEMBER shown_ CONSTANT)
  /// The others who have spoken, each of whom can be muted.
  Q_PROPERTY(rummi::client::RowModel* speakers MEMBER speakers_ CONSTANT)
  Q_PROPERTY(QStringList phrases READ phrases NOTIFY changed)
  Q_PROPERTY(bool open READ isOpen WRITE setOpen NOTIFY changed)
  Q_PROPERTY(bool muted READ muted WRITE setMuted NOTIFY changed)
  /// What the player is typing, which outlasts a change of screen.
  Q_PROPERTY(QString unsent MEMBER unsent_ NOTIFY changed)
  Q_PROPERTY(int unread READ unread NOTIFY changed)

 public:
  explicit ChatModel(QObject* parent);

  void hear(const v1::ChatLine& line, const play::RoomView& room);
  void clear();
  void refresh();

  static QStringList phrases();
  bool isOpen() const { return open_; }
  void setOpen(bool open);
  bool muted() const { return muted_; }
  void setMuted(bool muted);
  int unread() const { return unread_; }

  Q_INVOKABLE void say(const QString& text);
  Q_INVOKABLE void sayPhrase(int phrase);
  Q_INVOKABLE void setSpeakerMuted(const QString& name, bool muted);

 Q_SIGNALS:
  void changed();
  /// A player has spoken while the chat is closed.
  void overheard(int seat, const QString& text);
  void toSend(const rummi::v1::Say& say);

 private:
  struct Line {
    int number;
    QString name;
    bool own;
    bool spectator;
    QString text;
    v1::Phrase phrase;

    QString words() const;
  };

  bool silenced(const Line& line) const { return !line.own && (muted_ || mutedNames_.contains(line.name)); }

  std::deque<Line> lines_;
  QSet<QString> mutedNames_;
  QString unsent_;
  int heard_ = 0;
  int unread_ = 0;
  bool open_ = false;
  bool muted_ = false;
  RowModel* shown_;
  RowModel* speakers_;
};

}  // namespace rummi::client
