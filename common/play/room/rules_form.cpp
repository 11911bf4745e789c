#include "play/room/rules_form.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr int kPresetRows = static_cast<int>(game::kPresets.size());

int step_of(const game::Option& option) {
  if (option.name == "turn_seconds") return 30;
  return option.highest > 15 ? 5 : 1;
}

}  // namespace

void RulesForm::show(const game::Rules& rules, const std::string& title) {
  if (rules != rules_ || title != title_) ++revision_;
  rules_ = rules;
  title_ = title;
}

void RulesForm::edit(const game::Rules& rules) {
  const std::string title = saved_title(device_, rules);
  if (rules == rules_ && title == title_) return;
  show(rules, title);
  device_.remember("last_rules", rules_text(rules));
  on_edited_(rules, title);
}

void RulesForm::set_option(const std::string& name, int value) {
  const game::Option* option = game::option_named(name);
  if (option == nullptr) return;
  game::Rules rules = rules_;
  option->set(rules, std::clamp(value, option->lowest, option->highest));
  edit(rules);
}

void RulesForm::step_option(const std::string& name, int direction) {
  const game::Option* option = game::option_named(name);
  if (option == nullptr) return;
  const int step = step_of(*option);
  const int value = option->get(rules_);
  set_option(name, (direction > 0 ? (value / step) + 1 : (value - 1) / step) * step);
}

void RulesForm::choose(int row) {
  const std::vector<TitledRules> all = saved_rules(device_);
  if (row < 0 || row >= kPresetRows + std::ssize(all)) return;
  row < kPresetRows ? edit(at_present_pace(game::kPresets[row])) : edit(all[row - kPresetRows]);
}

void RulesForm::save_as(const std::string& name) {
  if (name.empty()) return;
  std::vector<TitledRules> all = saved_rules(device_);
  const auto same = std::ranges::find(all, name, &TitledRules::title);
  (same == all.end() ? all.emplace_back() : *same) = {rules_, name};
  keep_rules(device_, all);
  ++revision_;
  edit(rules_);
}

void RulesForm::forget(int row) {
  std::vector<TitledRules> all = saved_rules(device_);
  if (row < kPresetRows || row >= kPresetRows + std::ssize(all)) return;
  all.erase(all.begin() + (row - kPresetRows));
  keep_rules(device_, all);
  ++revision_;
  edit(rules_);
}

RulesStatus RulesForm::status() const {
  RulesStatus status{rules_title(rules_, title_), rules_summary(rules_, title_)};
  for (const game::Option& option : game::options()) {
    // These have no effect over days.
    if (rules_.over_days() &&
        (option.name == "turn_seconds" || option.name == "penalty_tiles" || option.name == "untouched_timeout"))
      continue;
    if (real_tiles_ && (option.name == "turn_days" || option.name == "forced_draws")) continue;
    const bool in_summary = option.name == "rounds" || option.name == "turn_seconds" || option.name == "turn_days";
    if (!in_summary && option.get(rules_) != option.get(game::rules_of(rules_.preset)))
      status.differences.push_back(option_sentence(option, rules_));
    status.options.push_back({std::string(option.name), option_title(option), option_sentence(option, rules_),
                              option_choices(option), option.get(rules_), option.lowest, option.highest});
  }
  int row = 0;
  const auto add = [&](Text title, Text line, const game::Rules& rules) {
    status.named.push_back({row, std::move(title), std::move(line), rules == rules_, row >= kPresetRows});
    ++row;
  };
  for (const game::Preset preset : game::kPresets)
    add(rules_title(game::rules_of(preset)), say("preset.line.", name(preset)), at_present_pace(preset));
  for (const TitledRules& house : saved_rules(device_)) add(literal(house.title), {}, house);
  status.unnamed = std::ranges::none_of(status.named, &NamedRulesRow::chosen);
  status.over_days = rules_.over_days();
  return status;
}

game::Rules RulesForm::at_present_pace(game::Preset preset) const {
  game::Rules rules = game::at_pace(game::rules_of(preset), rules_.over_days());
  rules.turn_days = rules_.turn_days;
  return rules;
}

}  // namespace rummi::play
