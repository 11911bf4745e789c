#pragma once

#include <functional>

#include "game/result.hpp"
#include "play/state/error.hpp"

namespace rummi {

/// Takes the result of work that was started earlier. It runs on the rooms' thread.
template <class Value>
using Done = std::function<void(Result<Value, ErrorCode>)>;

/// The same, for work that has no result but its success, which is no error.
using Finished = std::function<void(ErrorCode)>;

}  // namespace rummi
