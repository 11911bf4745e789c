#pragma once

#include "device/view_model.hpp"
#include "play/player/notice_switches.hpp"
#include "play/room/room.hpp"
#include "play/table/switches.hpp"
#include "play/words/avatar.hpp"

namespace rummi::client {

/// The settings that the core lists, and the player's picture and colour.
class PreferencesModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")

 public:
  PreferencesModel(DesktopDevice& device, play::Room& room, QObject* parent) : ViewModel(device, parent), room_(room) {
    connect(&device.settings(), &Settings::changed, this, [this] { act([this] { ++edits_; }); });
  }

  RUMMI_ROWS(play::SwitchRow, switches)
  RUMMI_ROWS(play::SwitchRow, noticeSwitches)
  RUMMI_ROWS(play::ChoiceRow, choices)
  RUMMI_ROWS(play::PictureChoice, pictures)
  RUMMI_SHOWN(QList<QString>, colourNames, play::colour_names())
  /// Both as in play::Look.
  RUMMI_SHOWN(int, picture, play::own_look(device()).picture)
  RUMMI_SHOWN(int, colour, play::own_look(device()).colour)

  Q_INVOKABLE void setLook(int picture, int colour) {
    act([&] {
      room_.set_look({picture, colour});
      ++edits_;
    });
  }

 private:
  void refresh() override {
    if (!takeIn(editsShown_, edits_)) return;
    switches->show(play::switch_rows(device()), catalogue());
    noticeSwitches->show(play::notice_switches(device()), catalogue());
    choices->show(play::choice_rows(device()), catalogue());
    pictures->show(play::picture_choices(), catalogue());
  }

  play::Room& room_;
  int edits_ = 0;
  int editsShown_ = 0;
};

}  // namespace rummi::client
