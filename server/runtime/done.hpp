#pragma once

#include <functional>

#include "game/result.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi {

/// Takes the result of work that was started earlier. It runs on the rooms' thread.
template <class Value>
using Done = std::function<void(Result<Value, v1::ErrorCode>)>;

/// The same, for work that has no result but its success, which is ERROR_NONE.
using Finished = std::function<void(v1::ErrorCode)>;

}  // namespace rummi
