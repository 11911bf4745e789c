#include "play/table/switches.hpp"

#include <algorithm>
#include <array>

#include "play/table/csv_choice.hpp"

namespace rummi::play {
namespace {

struct SwitchKind {
  const char* key;
  const char* title;
  bool at_first;
};

constexpr std::array kSwitches{SwitchKind{"alerts", "settings.alerts", true},
                               SwitchKind{"large_tiles", "settings.large_tiles", false},
                               SwitchKind{"high_contrast", "settings.high_contrast", false},
                               SwitchKind{"reduced_motion", "settings.reduced_motion", false},
                               SwitchKind{"show_fits", "settings.show_fits", true},
                               SwitchKind{"hold_to_pick", "settings.hold_to_pick", true},
                               SwitchKind{"auto_tidy", "settings.auto_tidy", false}};

bool value_of(const Device& device, const SwitchKind& kind) {
  const std::string kept = device.recall(kind.key);
  return kept.empty() ? kind.at_first : kept == "true";
}

}  // namespace

std::vector<ChoiceRow> choice_rows(const Device& device) {
  // The values are those of art/colours.json.
  std::vector<ChoiceRow> rows{{"theme",
                               say("settings.theme"),
                               {"dark", "light", "system"},
                               {say("theme.dark"), say("theme.light"), say("theme.system")}},
                              {"felt",
                               say("settings.felt"),
                               {"green", "blue", "wine", "slate"},
                               {say("felt.green"), say("felt.blue"), say("felt.wine"), say("felt.slate")}}};
  for (ChoiceRow& row : rows)
    row.chosen = static_cast<int>((std::ranges::find(row.values, device.recall(row.key)) - row.values.begin()) %
                                  std::ssize(row.values));
  rows.push_back(csv_choice(device));
  return rows;
}

bool is_on(const Device& device, Switch which) { return value_of(device, kSwitches[static_cast<std::size_t>(which)]); }

std::vector<SwitchRow> switch_rows(const Device& device) {
  std::vector<SwitchRow> rows;
  rows.reserve(kSwitches.size());
  for (const SwitchKind& kind : kSwitches) rows.push_back({kind.key, say(kind.title), value_of(device, kind)});
  return rows;
}

}  // namespace rummi::play
