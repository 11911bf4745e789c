// The rules that a device keeps for its user.
#pragma once

#include "play/state/room_view.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// "boxed rounds=4 turn_seconds=60 …", by the names of docs/rules.md.
std::string rules_text(const game::Rules& rules);
/// An option that the text lacks has the preset's value.
game::Rules rules_of_text(std::string_view text);

std::vector<TitledRules> saved_rules(const Device& device);
void keep_rules(Device& device, const std::vector<TitledRules>& all);
/// The name under which the user has saved these rules; empty for none.
std::string saved_title(const Device& device, const game::Rules& rules);
/// The rules that the user last chose as a host, which their next room starts from.
game::Rules last_rules(const Device& device);

}  // namespace rummi::play
