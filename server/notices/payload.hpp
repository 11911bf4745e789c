#pragma once

#include <string>

#include "notices/store.hpp"

namespace rummi::notices {

/// The push message: JSON with the notice's words in the device's language, and the address that a tap opens.
/// docs/notifications.md has its keys.
std::string payload_of(const play::Notice& notice, const v1::Subscribe& subscription, int turns_due);

}  // namespace rummi::notices
