#pragma once

// A match's events as they are stored.

#include "rummi/v1/journal.pb.h"
#include "wire/codec.hpp"
#include "wire/score_sheet.hpp"

namespace rummi::wire {

v1::JournalEntry encode_entry(const game::Event& event);

/// Folds a stored event into the match, and gives it. Throws Malformed where the rules could not have led to it.
game::Event replay(game::Match& match, const v1::JournalEntry& entry);

/// Rounds count from 1.
v1::PastRound round_in(std::span<const v1::JournalEntry> journal, int number);
std::vector<v1::JournalEntry> journal_of(const Repeated<v1::PastRound>& rounds);

struct PastRound {
  game::Deal deal;
  std::vector<game::Turn> turns;
};

/// A match whose every event has been through the rules, with the rounds that ended.
struct PastMatch {
  ScoreSheet sheet;
  std::vector<PastRound> rounds;
};

/// Throws Malformed where the journal does not lead to the sheet's rounds.
PastMatch replayed(ScoreSheet sheet, std::span<const v1::JournalEntry> journal);

}  // namespace rummi::wire
