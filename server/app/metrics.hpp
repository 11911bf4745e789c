#pragma once

#include "gateway/gateway.hpp"
#include "store/room_store.hpp"

namespace rummi::app {

/// In Prometheus's text format.
std::string metrics_text(gateway::Gateway& gateway, const store::RoomStore::Counts& counts,
                         std::optional<std::time_t> last_backup);

}  // namespace rummi::app
