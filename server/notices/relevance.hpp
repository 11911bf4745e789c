// Whether a stored notice is to be sent, and when. These are pure functions.

#pragma once

#include <optional>

#include "notices/store.hpp"

namespace rummi::notices {

/// Each takes the notice's room as Directory::listed has it, or an empty one.
bool is_still_true(const Pending& pending, const play::ListedRoom& room, std::int64_t now);
/// With its names, and the time that it speaks of.
play::Notice filled_in(const Pending& pending, const play::ListedRoom& room, std::int64_t now);
/// Whether it is of something that the player has undertaken, and that is happening now.
bool is_urgent(const Pending& pending, const play::ListedRoom& room, std::int64_t now);
/// The device's next 08:00, where it is night there and the notice can wait until then.
std::optional<std::int64_t> held_until(const Pending& pending, const play::ListedRoom& room, std::int64_t now);

}  // namespace rummi::notices
