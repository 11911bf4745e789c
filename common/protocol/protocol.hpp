#pragma once

// What both ends of a connection agree on, beyond the messages themselves.

#include <cstddef>
#include <cstdint>
#include <string_view>

#include "play/state/error.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::protocol {

inline constexpr std::size_t kLargestCommand = 4096;
inline constexpr std::size_t kLargestServerMessage = std::size_t{256} * 1024;
inline constexpr std::size_t kSecretBytes = 32;
/// How many players one browser can have.
inline constexpr std::uint32_t kCookieSlots = 8;
/// One more, which no list of a browser's players has.
inline constexpr std::uint32_t kBigScreenSlot = kCookieSlots;

/// Parses a frame, with no complaint of protobuf's own on standard error where it is not a message.
bool parse(std::string_view frame, google::protobuf::MessageLite& message);

}  // namespace rummi::protocol
