#pragma once

#include "play/state/profile.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct DeviceRow {
  double device = 0;
  Text kind;
  /// When it was last used.
  Text detail;
  /// To be confirmed before it is signed out; empty for the one in hand.
  Text warning;
  RUMMI_FIELDS(device, kind, detail, warning)
};

/// The one in hand comes first.
std::vector<DeviceRow> device_rows(const DeviceList& list);

}  // namespace rummi::play
