#include "play/player/device_list.hpp"

#include "play/words/wording.hpp"

namespace rummi::play {

std::vector<DeviceRow> device_rows(const DeviceList& list) {
  std::vector<DeviceRow> rows;
  for (const KnownDevice& device : list.devices) {
    DeviceRow row{static_cast<double>(device.id), device_name(device.kind), last_use(device.last_used)};
    if (device.connected) row.detail = say(device.own ? "device.own" : "device.connected");
    if (!device.own) row.warning = say("device.sign_out_warning").with("device", row.kind);
    rows.insert(device.own ? rows.begin() : rows.end(), std::move(row));
  }
  return rows;
}

}  // namespace rummi::play
