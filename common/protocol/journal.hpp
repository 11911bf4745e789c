// A match's events as they are stored. Whatever reads them throws Malformed where they are damaged.
#pragma once

#include <span>

#include "protocol/codec.hpp"
#include "referee/storage.hpp"

namespace rummi::protocol {

/// The promise that the order of a round's tiles was fixed before it began.
std::string seal_of(const play::Reveal& reveal);

v1::JournalEntry encode_entry(const game::Event& event, CommandKey command = CommandKey::none);
referee::JournalEntry decode_entry(const v1::JournalEntry& entry);
std::vector<play::PastRound> rounds_in(std::span<const referee::JournalEntry> journal);

/// Folds the event into the match, if the rules could have led to it.
void replay(game::Match& match, const game::Event& event);
/// The match without any round that has not ended, if its turns lead to its scores.
play::PastMatch verified(play::PastMatch past);

}  // namespace rummi::protocol
