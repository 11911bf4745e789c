#pragma once

// What the page can ask about the device's settings, and about a form of rules.

#include "core/page/page.hpp"
#include "play/room/saved_rules.hpp"
#include "play/table/csv_choice.hpp"
#include "play/table/switches.hpp"
#include "play/words/avatar.hpp"
#include "play/words/language.hpp"

namespace rummi::web {

void list_settings_api(auto& add) {
  add("switches()", [] { return play::switch_rows(browser()); });
  add("choiceSettings()", [] { return play::choice_rows(browser()); });
  add("csvChoice()", [] { return play::csv_choice(browser()); });
  add("offeredLanguages(tags)", [](const std::vector<std::string>& tags) { return play::offered_languages(tags); });
  add("languageFor(wanted, tags)", [](const std::vector<std::string>& wanted, const std::vector<std::string>& tags) {
    return play::language_for(wanted, tags);
  });
  add("pictures()", [] { return play::picture_choices(); });
  add("colourNames()", [] { return play::colour_names(); });
}

void list_form_api(auto& add) {
  add("showSheetRules(rules)", [](const game::Rules& rules) {
    page().sheet_rules.show(game::at_pace(rules, false), play::saved_title(browser(), rules));
  });
  add("sheetRules()", [] { return page().sheet_rules.rules(); });
  add("rulesRevision(form)", [](Form form) { return page().rules(form).revision(); });
  add("rules(form)", [](Form form) { return page().rules(form).status(); });
  add("setOption(form, name, value)",
      [](Form form, Words name, int value) { page().rules(form).set_option(name, value); });
  add("stepOption(form, name, direction)",
      [](Form form, Words name, int direction) { page().rules(form).step_option(name, direction); });
  add("chooseRules(form, row)", [](Form form, int row) { page().rules(form).choose(row); });
  add("choosePace(form, overDays)", [](Form form, bool over_days) { page().rules(form).choose_pace(over_days); });
  add("saveRules(form, name)", [](Form form, Words name) { page().rules(form).save_as(name); });
  add("forgetRules(form, row)", [](Form form, int row) { page().rules(form).forget(row); });
}

}  // namespace rummi::web
