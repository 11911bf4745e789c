#pragma once

#include "device/view_model.hpp"
#include "play/room/rules_form.hpp"

namespace rummi::client {

class RulesModel : public ViewModel {
  Q_OBJECT
  QML_ELEMENT
  QML_UNCREATABLE("RoomModel has it")

 public:
  RulesModel(DesktopDevice& device, play::RulesForm& form, QObject* parent) : ViewModel(device, parent), form_(form) {}

  RUMMI_ROWS(play::OptionRow, options)
  RUMMI_ROWS(play::NamedRulesRow, named)
  RUMMI_SHOWN(QString, title, status_.title)
  RUMMI_SHOWN(QString, summary, status_.summary)
  RUMMI_SHOWN(QList<QString>, differences, status_.differences)
  RUMMI_SHOWN(bool, overDays, status_.over_days)
  RUMMI_SHOWN(bool, unnamed, status_.unnamed)

  void edit(const game::Rules& rules) {
    act([&] { form_.edit(rules); });
  }
  Q_INVOKABLE void setOption(const QString& name, int value) {
    act([&] { form_.set_option(name.toStdString(), value); });
  }
  Q_INVOKABLE void stepOption(const QString& name, int direction) {
    act([&] { form_.step_option(name.toStdString(), direction); });
  }
  Q_INVOKABLE void choose(int row) {
    act([&] { form_.choose(row); });
  }
  Q_INVOKABLE void choosePace(bool overDays) {
    act([&] { form_.choose_pace(overDays); });
  }
  Q_INVOKABLE void saveAs(const QString& name) {
    act([&] { form_.save_as(name.simplified().toStdString()); });
  }
  Q_INVOKABLE void forget(int row) {
    act([&] { form_.forget(row); });
  }

 private:
  void refresh() override {
    if (!takeIn(revision_, form_.revision())) return;
    status_ = form_.status();
    options->show(status_.options, catalogue());
    named->show(status_.named, catalogue());
  }

  play::RulesForm& form_;
  int revision_ = 0;
  play::RulesStatus status_;
};

}  // namespace rummi::client
