#pragma once

// How past matches are listed and searched.

#include <functional>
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

/// What only a client knows.
struct Locale {
  /// In the player's language.
  std::function<std::string(const Text&)> words;
  /// In their time zone, as 12 × the year + the month from 0.
  std::function<int(std::int64_t unix_seconds)> month_of;
};

struct MatchSearch {
  /// One player's name must hold each of its words, in any case, with or without accents.
  std::string player;
  /// One of the `rules_choices`.
  int rules = 0;
  /// Nothing for any date.
  std::optional<int> month;

  RUMMI_FIELDS(player, rules, month)

  bool narrows() const { return !player.empty() || rules != 0 || month; }
  bool finds(const ScoreSheet& sheet, const Locale& locale) const;
};

/// The month that a search moves to, among those that have a match. Nothing is
/// any date, which lies beyond either end.
std::optional<int> step_month(const std::vector<int>& months, std::optional<int> from, bool older);

}  // namespace rummi::play
