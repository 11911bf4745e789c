#include "play/state/profile.hpp"

#include <algorithm>

namespace rummi::play {
namespace {

/// The later day, with a run that goes back through the other's where the two meet. Of one day, the first counts.
SolvedDay joined_runs(const SolvedDay& first, const SolvedDay& second) {
  SolvedDay later = second.day > first.day ? second : first;
  const SolvedDay& earlier = second.day > first.day ? first : second;
  if (later.day - later.run <= earlier.day) later.run = std::max(later.run, later.day - earlier.day + earlier.run);
  return later;
}

}  // namespace

Profile edited(Profile profile, const EditProfile& edit) {
  profile.name = edit.name.value_or(profile.name);
  profile.look = edit.look.value_or(Look{}).completed_by(profile.look);
  std::vector<TitledRules>& saved = profile.saved_rules;
  std::erase_if(saved, [&](const TitledRules& rules) { return std::ranges::count(edit.forget, rules.title) > 0; });
  for (const TitledRules& rules : edit.save) {
    const auto same = std::ranges::find(saved, rules.title, &TitledRules::title);
    (same == saved.end() ? saved.emplace_back() : *same) = rules;
  }
  if (edit.solved) profile.solved = profile.solved ? joined_runs(*profile.solved, *edit.solved) : *edit.solved;
  return profile;
}

EditProfile edit_between(const Profile& from, const Profile& to) {
  EditProfile edit;
  if (to.name != from.name) edit.name = to.name;
  if (to.look != from.look) edit.look = to.look;
  for (const TitledRules& rules : to.saved_rules) {
    if (std::ranges::count(from.saved_rules, rules) == 0) edit.save.push_back(rules);
  }
  for (const TitledRules& rules : from.saved_rules) {
    if (std::ranges::count(to.saved_rules, rules.title, &TitledRules::title) == 0) edit.forget.push_back(rules.title);
  }
  if (to.solved != from.solved) edit.solved = to.solved;
  return edit;
}

}  // namespace rummi::play
