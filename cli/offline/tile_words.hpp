#pragma once

#include <string>
#include <string_view>

namespace rummi::cli {

/// A game::Abbreviate that knows the words for colours and jokers of every catalogue, with or without their accents.
std::string abbreviated(std::string_view word);

}  // namespace rummi::cli
