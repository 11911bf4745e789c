#pragma once

#include "device/desktop_device.hpp"
#include "network/connection.hpp"
#include "play/player/profile_sync.hpp"

namespace rummi::client {

/// Keeps this computer's copy of the player's profile in step with a connection's server, for as long as that lasts.
void keepProfileInStep(DesktopDevice& device, Connection& connection);

}  // namespace rummi::client
