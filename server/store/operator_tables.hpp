// The SQL for which devices may run the server.
#pragma once

#include <optional>
#include <vector>

#include "referee/ids.hpp"
#include "runtime/visitor.hpp"
#include "store/sqlite.hpp"

namespace rummi::store {

bool is_operator(Database& database, DeviceId device);
std::vector<DeviceId> operator_devices_of(Database& database, PlayerId player);

/// One that a device has made ends with that device's right.
void save_operator_code(Database& database, std::string_view code, std::optional<DeviceId> made_by, std::int64_t time);
/// Spends the code, and gives whether the device is now an operator's.
bool claim_operator(Database& database, std::string_view code, DeviceId device, std::string_view browser,
                    std::int64_t time);
/// The player's transfer code then ends with that device's right.
void tie_transfer(Database& database, PlayerId player, std::optional<DeviceId> made_by);
/// Gives the device's player, or nothing where it had no such right.
std::optional<PlayerId> end_operator(Database& database, DeviceId device);

/// Whether another of the browser's players has the right.
bool is_switch_from_operator(Database& database, std::string_view browser, DeviceId device);
void end_operator_at_switch(Database& database, std::string_view browser, DeviceId device);

}  // namespace rummi::store
