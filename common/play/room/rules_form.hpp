#pragma once

#include "game/rules.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

struct OptionRow {
  std::string name;
  Text title;
  /// What it means at its present value.
  Text sentence;
  /// None for a number.
  std::vector<Text> choices;
  int value = 0;
  int lowest = 0;
  int highest = 0;
  RUMMI_FIELDS(name, title, sentence, choices, value, lowest, highest)
};

/// A preset, or house rules that the user has saved.
struct NamedRulesRow {
  int row = 0;
  Text title;
  bool chosen = false;
  bool own = false;
  RUMMI_FIELDS(row, title, chosen, own)
};

struct RulesStatus {
  Text title;
  std::vector<OptionRow> options;
  std::vector<NamedRulesRow> named;
  /// Whether the rules are none of the named ones.
  bool unnamed = false;
  RUMMI_FIELDS(title, options, named, unnamed)
};

/// Rules as a form, and the house rules that the user has saved by name.
class RulesForm {
 public:
  RulesForm(Device& device, std::function<void(const game::Rules&)> on_edited)
      : device_(device), on_edited_(std::move(on_edited)) {}

  void show(const game::Rules& rules);
  void edit(const game::Rules& rules);
  /// A value out of range is taken as the nearest that is in it.
  void set_option(const std::string& name, int value);
  void step_option(const std::string& name, int direction);
  void choose(int row);
  void save_as(const std::string& name);
  void forget(int row);

  RulesStatus status() const;
  /// It rises whenever the status may have changed.
  int revision() const { return revision_; }

 private:
  struct HouseRules {
    std::string name;
    game::Rules rules;
  };

  std::vector<HouseRules> saved() const;
  void keep(const std::vector<HouseRules>& all);

  Device& device_;
  std::function<void(const game::Rules&)> on_edited_;
  game::Rules rules_;
  int revision_ = 0;
};

/// The rules that the user last chose as a host, which their next room starts from.
game::Rules last_rules(const Device& device);

}  // namespace rummi::play
