#pragma once

#include "device/view_model.hpp"
#include "play/room/room.hpp"
#include "unicode/user_text.hpp"

namespace rummi::client {

class ChatModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")
  /// What has been typed. It is kept here since the lobby and the table each have a panel.
  Q_PROPERTY(QString unsent MEMBER unsent_ NOTIFY unsentChanged)

 public:
  ChatModel(DesktopDevice& device, play::Room& room, QObject* parent) : ViewModel(device, parent), room_(room) {}

  RUMMI_ROWS(play::ChatRow, lines)
  RUMMI_ROWS(play::SpeakerRow, speakers)
  RUMMI_ROWS(play::ReactionRow, reactions)
  RUMMI_SHOWN(QList<QString>, phrases, status_.phrases)
  RUMMI_SHOWN(bool, open, status_.open)
  RUMMI_SHOWN(bool, muted, status_.muted)
  RUMMI_SHOWN(int, unread, status_.unread)

  Q_INVOKABLE void setOpen(bool open) {
    act([&] { room_.chat().set_open(open); });
  }
  Q_INVOKABLE void muteAll(bool muted) {
    act([&] { room_.chat().mute_all(muted); });
  }
  Q_INVOKABLE void mute(const QString& name, bool muted) {
    act([&] { room_.chat().mute(name.toStdString(), muted); });
  }
  Q_INVOKABLE void sayPhrase(int phrase) { room_.send(play::Say{.phrase = phrase}); }
  Q_INVOKABLE void say(const QString& text) {
    if (const auto clean = unicode::clean_text(text.toStdString(), play::kLongestChat)) room_.send(play::Say{clean});
  }

 Q_SIGNALS:
  void unsentChanged();

 private:
  void refresh() override {
    if (!takeIn(revision_, room_.chat().revision())) return;
    status_ = room_.chat().status(room_.view());
    reactions->show(status_.reactions, catalogue());
    lines->show(status_.lines, catalogue());
    speakers->show(status_.speakers, catalogue());
  }

  play::Room& room_;
  int revision_ = 0;
  play::ChatStatus status_;
  QString unsent_;
};

}  // namespace rummi::client
