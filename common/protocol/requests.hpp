#pragma once

#include "play/state/requests.hpp"
#include "play/state/room_view.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::protocol {

/// With no id yet.
v1::Command encode(const play::Request& request);
play::ServerError decode(const v1::Error& error);
play::ChatLine decode(const v1::ChatLine& line);

}  // namespace rummi::protocol
