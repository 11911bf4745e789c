#pragma once

// How past matches are listed and searched.

#include "play/state/score_sheet.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct MatchRow {
  std::string key;
  Text outcome;
  /// Its date, players and rules, a line each.
  Text detail;
  RUMMI_FIELDS(key, outcome, detail)
};

/// `own` is false for a match from a file, in which the user had no seat.
MatchRow match_row(const ScoreSheet& sheet, bool own);

/// What a search can ask for, in the order of its choices: any rules, each preset, and house rules.
std::vector<Text> rules_choices();
bool has_rules(const ScoreSheet& sheet, int choice);

/// Whether one of the names holds every word that was typed. A client first folds case and accents in both.
bool has_name(const std::vector<std::string>& names, std::string_view typed);

/// The month that a search moves to, among those that have a match. A month is 12 × the year + the month from 0.
/// Nothing is any date, which lies beyond either end.
std::optional<int> step_month(const std::vector<int>& months, std::optional<int> from, bool older);

}  // namespace rummi::play
