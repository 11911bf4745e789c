#pragma once

#include "device/view_model.hpp"
#include "play/table/turn_clock.hpp"

namespace rummi::client {

class ClockModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")

 public:
  ClockModel(DesktopDevice& device, const play::TurnClock& clock, QObject* parent)
      : ViewModel(device, parent), clock_(clock) {}

  RUMMI_SHOWN(bool, shown, face_.shown)
  RUMMI_SHOWN(int, seconds, face_.seconds)
  RUMMI_SHOWN(QString, text, face_.text)
  RUMMI_SHOWN(double, share, face_.share)
  RUMMI_SHOWN(bool, warning, face_.warning)

 private:
  void refresh() override { takeIn(face_, clock_.face()); }

  const play::TurnClock& clock_;
  play::ClockFace face_;
};

}  // namespace rummi::client
