#pragma once

#include "clubs/store.hpp"

namespace rummi::clubs {

/// The command with its names, rules and token in their stored forms, or what is wrong with them.
Result<v1::ClubCommand, Error> cleaned(v1::ClubCommand command, std::int64_t now);

/// Empty where the text is none.
std::string read_token(const std::string& typed);

}  // namespace rummi::clubs
