#pragma once

// A match's events as they are stored.

#include "protocol/codec.hpp"
#include "rummi/v1/journal.pb.h"

namespace rummi::protocol {

/// The promise that the order of a round's tiles was fixed before it began.
std::string seal_of(const play::Reveal& reveal);

v1::JournalEntry encode_entry(const game::Event& event, CommandKey command = CommandKey::none);
/// Throws Malformed.
game::Event decode_event(const v1::JournalEntry& entry, int seats);

/// Folds a stored event into the match, and gives it. Throws Malformed where the rules could not have led to it.
game::Event replay(game::Match& match, const v1::JournalEntry& entry);

/// Rounds count from 1.
v1::PastRound round_in(std::span<const v1::JournalEntry> journal, int number);
std::vector<v1::JournalEntry> journal_of(const Repeated<v1::PastRound>& rounds);

/// Throws Malformed where the journal does not lead to the sheet's rounds.
play::PastMatch replayed(play::ScoreSheet sheet, std::span<const v1::JournalEntry> journal);

}  // namespace rummi::protocol
