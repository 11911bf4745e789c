#pragma once

#include "screen/user.hpp"

namespace rummi::test {

/// Fails the test where anything on show is cut off, overlaps, is not plain text or has no accessible name. With
/// RUMMI_SHOTS set to a folder, it also saves a picture there.
void inspect(User& user, const QString& picture);

/// The tag of the catalogue with the most letters, or else the one that RUMMI_LANGUAGE names.
std::string longest_language();

}  // namespace rummi::test
