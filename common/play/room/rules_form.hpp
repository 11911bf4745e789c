#pragma once

#include "game/rules.hpp"
#include "play/room/saved_rules.hpp"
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
  /// How a preset differs from the others; empty for the user's own.
  Text line;
  bool chosen = false;
  bool own = false;
  RUMMI_FIELDS(row, title, line, chosen, own)
};

struct RulesStatus {
  Text title;
  Text summary;
  /// A sentence for each option that is not as its preset has it, and that the summary does not tell.
  std::vector<Text> differences;
  std::vector<OptionRow> options;
  std::vector<NamedRulesRow> named;
  /// Whether the rules are none of the named ones.
  bool unnamed = false;
  bool over_days = false;
  RUMMI_FIELDS(title, summary, differences, options, named, unnamed, over_days)
};

/// Rules as a form, and the house rules that the user has saved by name.
class RulesForm {
 public:
  /// It gets the rules, and the name under which they are saved, if any.
  using OnEdited = std::function<void(const game::Rules&, const std::string&)>;

  /// For `real_tiles` it leaves out the options that only a program could follow.
  RulesForm(Device& device, OnEdited on_edited, bool real_tiles = false)
      : device_(device), on_edited_(std::move(on_edited)), real_tiles_(real_tiles) {}

  void show(const game::Rules& rules, const std::string& title);
  void edit(const game::Rules& rules);
  /// A value out of range is taken as the nearest that is in it.
  void set_option(const std::string& name, int value);
  void step_option(const std::string& name, int direction);
  /// A preset keeps the present pace.
  void choose(int row);
  void choose_pace(bool over_days) { edit(game::at_pace(rules_, over_days)); }
  void save_as(const std::string& name);
  void forget(int row);

  const game::Rules& rules() const { return rules_; }
  RulesStatus status() const;
  /// It rises whenever the status may have changed.
  int revision() const { return revision_; }

 private:
  game::Rules at_present_pace(game::Preset preset) const;

  Device& device_;
  OnEdited on_edited_;
  bool real_tiles_;
  game::Rules rules_;
  std::string title_;
  int revision_ = 0;
};

}  // namespace rummi::play
