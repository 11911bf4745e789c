#pragma once

#include <string>

namespace rummi::pages {

std::string gzipped(std::string text);

}  // namespace rummi::pages
