#include "device/view_model.hpp"

namespace rummi::client {

ViewModel::ViewModel(DesktopDevice& device, QObject* parent) : QObject(parent), device_(device) {
  connect(&device, &DesktopDevice::changed, this, [this] {
    refresh();
    const bool all = std::exchange(showingAll_, false);
    if (std::exchange(differs_, false) || all) Q_EMIT changed();
  });
  connect(&device.settings(), &Settings::languageChanged, this, [this] { act([this] { showingAll_ = true; }); });
}

}  // namespace rummi::client
