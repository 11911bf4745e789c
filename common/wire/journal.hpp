#pragma once

// A match's events as they are stored.

#include "rummi/v1/journal.pb.h"
#include "wire/codec.hpp"

namespace rummi::wire {

v1::JournalEntry encode_entry(const game::Event& event);

/// Folds a stored event into the match, and gives it. Throws Malformed where the rules could not have led to it.
game::Event replay(game::Match& match, const v1::JournalEntry& entry);

}  // namespace rummi::wire
