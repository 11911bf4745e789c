#pragma once

#include <cstdint>
#include <vector>

#include "play/table/switches.hpp"

namespace rummi::play {

/// One for each kind of notice that can be turned off. They are the device's, and all on at first.
std::vector<SwitchRow> notice_switches(const Device& device);
/// As in Subscribe.
std::uint32_t muted_notices(const Device& device);

}  // namespace rummi::play
