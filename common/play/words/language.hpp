#pragma once

#include <string>
#include <vector>

namespace rummi::play {

/// Which of the catalogues to show to someone who reads the `wanted` languages, best first. All are tags such as "es"
/// or "es-MX". A region's own catalogue comes before its language's, and English is the last resort.
std::string language_for(const std::vector<std::string>& wanted, const std::vector<std::string>& catalogues);

}  // namespace rummi::play
