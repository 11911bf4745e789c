#pragma once

#include <cstdint>
#include <string>

#include "game/judge.hpp"

namespace rummi {

/// Those of protocol.proto, in small letters. One from a later version keeps its number.
// NOLINTNEXTLINE(performance-enum-size): it holds any number that a server sends.
enum class ErrorCode : std::int32_t {
  /// No server sends it: the client has given the command up.
  cancelled = -1,
#define RUMMI_ERROR(name, number) name = (number),
#include "error_codes.inc"
#undef RUMMI_ERROR
};

/// Such as "room_full"; empty for a code from a later version.
std::string name(ErrorCode code);

/// Why a command was refused.
struct Error {
  Error(ErrorCode cause = ErrorCode::none, int number = 0) : code(cause), argument(number) {}

  ErrorCode code;
  /// The limit or the number that the code speaks of.
  int argument;

  RUMMI_MESSAGE(Error, code, argument)
  explicit operator bool() const { return code != ErrorCode::none; }
  bool operator==(const Error&) const = default;
};

Error error_of(game::Refusal refusal, const game::Rules& rules);

}  // namespace rummi
