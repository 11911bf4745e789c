#pragma once

#include "rooms/hub.hpp"
#include "store/sqlite_store.hpp"

namespace rummi::app {

/// In Prometheus's text format.
std::string metrics_text(const rooms::Hub& hub, const store::SqliteStore::Counts& counts);

}  // namespace rummi::app
