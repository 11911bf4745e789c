#include "play/room/saved_rules.hpp"

#include <algorithm>

#include "game/options.hpp"

namespace rummi::play {
namespace {

/// They count from 1.
std::string house_key(std::size_t number, const char* field) { return "house_rules/" + std::to_string(number) + field; }

}  // namespace

std::string rules_text(const game::Rules& rules) {
  std::string text(name(rules.preset));
  for (const game::Option& option : game::options()) text += " " + std::string(option.name) + "=" + option.text(rules);
  return text;
}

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

std::vector<TitledRules> saved_rules(const Device& device) {
  std::vector<TitledRules> all;
  for (std::string name; !(name = device.recall(house_key(all.size() + 1, "/name"))).empty();)
    all.push_back({rules_of_text(device.recall(house_key(all.size() + 1, "/rules"))), name});
  return all;
}

void keep_rules(Device& device, const std::vector<TitledRules>& all) {
  const std::size_t before = saved_rules(device).size();
  device.remember("house_rules/size", std::to_string(all.size()));
  for (std::size_t i = 0; i < std::max(before, all.size()); ++i) {
    device.remember(house_key(i + 1, "/name"), i < all.size() ? all[i].title : "");
    device.remember(house_key(i + 1, "/rules"), i < all.size() ? rules_text(all[i]) : "");
  }
}

std::string saved_title(const Device& device, const game::Rules& rules) {
  for (const TitledRules& saved : saved_rules(device)) {
    if (rules == static_cast<const game::Rules&>(saved)) return saved.title;
  }
  return "";
}

game::Rules last_rules(const Device& device) { return rules_of_text(device.recall("last_rules")); }

}  // namespace rummi::play
