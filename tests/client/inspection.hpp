#pragma once

#include "screen/user.hpp"

namespace rummi::test {

/// Fails the test where anything on show is cut off, overlaps, is not plain text or has no accessible name. With
/// RUMMI_SHOTS set to a folder, it also saves a picture there.
void inspect(User& user, const QString& picture);

}  // namespace rummi::test
