#include "play/history/match_list.hpp"

#include <algorithm>

#include "play/room/score_table.hpp"
#include "play/words/wording.hpp"
#include "unicode/user_text.hpp"

namespace rummi::play {
namespace {

bool has_rules(const ScoreSheet& sheet, int choice) {
  const bool house = !follows_preset(sheet.rules);
  return choice == 0 ||
         choice == 1 + (house ? static_cast<int>(game::kPresets.size()) : static_cast<int>(sheet.rules.preset));
}

Text origin_words(const ScoreSheet& sheet) {
  if (sheet.sheet) return say("history.entered_by").with("name", name_or_former(sheet.sheet->entered_by));
  if (sheet.origin == Origin::real_tiles) return say("history.real_tiles");
  return sheet.origin == Origin::device ? say("history.on_device") : Text{};
}

bool has_words(const std::string& name, std::string_view typed) {
  for (std::size_t at = 0, end = 0; at < typed.size(); at = end + 1) {
    end = std::min(typed.find(' ', at), typed.size());
    if (name.find(typed.substr(at, end - at)) == std::string::npos) return false;
  }
  return true;
}

}  // namespace

MatchRow match_row(const ScoreSheet& sheet, bool own) {
  const bool extra_time =
      std::ranges::any_of(sheet.players, [](const Player& player) { return player.handicap.extra_seconds > 0; });
  const bool changed_hands =
      std::ranges::any_of(sheet.players, [](const Player& player) { return !player.shared_with.empty(); });
  Text rules = joined(
      " · ", {rules_title(sheet.rules), origin_words(sheet), sheet.assisted() ? say("history.assisted") : Text{},
              extra_time ? say("history.extra_time") : Text{}, changed_hands ? say("history.changed_hands") : Text{},
              own && sheet.stood_in ? say("history.stood_in") : Text{}});
  return {sheet.id, match_outcome(sheet, own ? std::optional(sheet.seat) : std::nullopt),
          joined("\n", {date(sheet.date()), player_names(sheet.players), std::move(rules)})};
}

std::vector<Text> rules_choices() {
  std::vector<Text> choices{say("search.any_rules")};
  for (const game::Preset preset : game::kPresets) choices.push_back(say("search.", name(preset)));
  choices.push_back(say("search.house"));
  return choices;
}

bool MatchSearch::finds(const ScoreSheet& sheet, const Locale& locale) const {
  if ((month && locale.month_of(sheet.date()) != month) || !has_rules(sheet, rules)) return false;
  const std::string typed = unicode::folded(player);
  return std::ranges::any_of(player_names(sheet.players).parts,
                             [&](const Text& name) { return has_words(unicode::folded(locale.words(name)), typed); });
}

std::optional<int> step_month(const std::vector<int>& months, std::optional<int> from, bool older) {
  const auto before = [&](int one, int other) { return older ? one > other : one < other; };
  std::optional<int> nearest;
  for (const int month : months) {
    if ((!from || before(*from, month)) && (!nearest || before(month, *nearest))) nearest = month;
  }
  return nearest;
}

}  // namespace rummi::play
