#include "play/room/rules_form.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr int kPresetRows = static_cast<int>(game::kPresets.size());

/// "boxed rounds=4 turn_seconds=60 …", by the names of docs/rules.md.
std::string rules_text(const game::Rules& rules) {
  std::string text(name(rules.preset));
  for (const game::Option& option : game::options()) text += " " + std::string(option.name) + "=" + option.text(rules);
  return text;
}

/// An option that the text lacks has the preset's value.
game::Rules rules_of_text(std::string_view text) {
  game::Rules rules = game::rules_of(game::preset_named(text.substr(0, text.find(' '))).value_or(game::Preset::family));
  for (std::size_t at = text.find(' '); at != std::string_view::npos; at = text.find(' ', at + 1)) {
    const std::string_view word = text.substr(at + 1, text.find(' ', at + 1) - at - 1);
    const std::size_t equals = word.find('=');
    if (const auto changed = game::with_option(rules, word.substr(0, equals), word.substr(equals + 1)))
      rules = *changed;
  }
  return rules;
}

/// They count from 1.
std::string house_key(std::size_t number, const char* field) { return "house_rules/" + std::to_string(number) + field; }

int step_of(const game::Option& option) {
  if (option.name == "turn_seconds") return 30;
  return option.highest > game::kHighestNumber ? 5 : 1;
}

struct HouseRules {
  std::string name;
  game::Rules rules;
};

std::vector<HouseRules> saved(const Device& device) {
  std::vector<HouseRules> all;
  for (std::string name; !(name = device.recall(house_key(all.size() + 1, "/name"))).empty();)
    all.push_back({name, rules_of_text(device.recall(house_key(all.size() + 1, "/rules")))});
  return all;
}

void keep(Device& device, const std::vector<HouseRules>& all) {
  device.remember("house_rules/size", std::to_string(all.size()));
  for (std::size_t i = 0; i <= all.size(); ++i) {
    device.remember(house_key(i + 1, "/name"), i < all.size() ? all[i].name : "");
    device.remember(house_key(i + 1, "/rules"), i < all.size() ? rules_text(all[i].rules) : "");
  }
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
  const std::vector<HouseRules> all = saved(device_);
  if (row < 0 || row >= kPresetRows + std::ssize(all)) return;
  edit(row < kPresetRows ? game::rules_of(game::kPresets[row]) : all[row - kPresetRows].rules);
}

void RulesForm::save_as(const std::string& name) {
  if (name.empty()) return;
  std::vector<HouseRules> all = saved(device_);
  const auto same = std::ranges::find(all, name, &HouseRules::name);
  (same == all.end() ? all.emplace_back() : *same) = {name, rules_};
  keep(device_, all);
  ++revision_;
  edit(rules_);
}

void RulesForm::forget(int row) {
  std::vector<HouseRules> all = saved(device_);
  if (row < kPresetRows || row >= kPresetRows + std::ssize(all)) return;
  all.erase(all.begin() + (row - kPresetRows));
  keep(device_, all);
  ++revision_;
  edit(rules_);
}

RulesStatus RulesForm::status() const {
  RulesStatus status{rules_title(rules_, title_), rules_summary(rules_, title_)};
  for (const game::Option& option : game::options()) {
    const bool in_summary = option.name == "rounds" || option.name == "turn_seconds";
    if (!in_summary && option.get(rules_) != option.get(game::rules_of(rules_.preset)))
      status.differences.push_back(option_sentence(option, rules_));
    status.options.push_back({std::string(option.name), option_title(option), option_sentence(option, rules_),
                              option_choices(option), option.get(rules_), option.lowest, option.highest});
  }
  int row = 0;
  const auto add = [&](Text title, const game::Rules& rules) {
    status.named.push_back({row, std::move(title), rules == rules_, row >= kPresetRows});
    ++row;
  };
  for (const game::Preset preset : game::kPresets) add(rules_title(game::rules_of(preset)), game::rules_of(preset));
  for (const HouseRules& house : saved(device_)) add(literal(house.name), house.rules);
  status.unnamed = std::ranges::none_of(status.named, &NamedRulesRow::chosen);
  return status;
}

std::string saved_title(const Device& device, const game::Rules& rules) {
  const std::vector<HouseRules> all = saved(device);
  const auto same = std::ranges::find(all, rules, &HouseRules::rules);
  return same == all.end() ? "" : same->name;
}

game::Rules last_rules(const Device& device) { return rules_of_text(device.recall("last_rules")); }

}  // namespace rummi::play
