#include "rules_model.hpp"

#include <algorithm>
#include <utility>

#include "unicode/user_text.hpp"
#include "wording.hpp"

namespace rummi::client {
namespace {

constexpr int kPresets = 2;

/// "boxed rounds=4 turn_seconds=60 …", by the names of docs/rules.md.
QString rulesText(const game::Rules& rules) {
  std::string text(name(rules.preset));
  for (const game::Option& option : game::options()) text += " " + std::string(option.name) + "=" + option.text(rules);
  return QString::fromStdString(text);
}

/// An option that it does not know has the preset's value.
game::Rules rulesOfText(const QString& text) {
  const QStringList words = text.split(' ');
  game::Rules rules = game::rules_of(game::preset_named(words.first().toStdString()).value_or(game::Preset::family));
  for (const QString& word : words.mid(1)) {
    const auto changed =
        game::with_option(rules, word.section('=', 0, 0).toStdString(), word.section('=', 1).toStdString());
    if (changed) rules = *changed;
  }
  return rules;
}

int stepOf(const game::Option& option) {
  if (option.name == "turn_seconds") return 30;
  return option.highest > game::kHighestNumber ? 5 : 1;
}

}  // namespace

RulesModel::RulesModel(Settings& settings, QObject* parent)
    : QObject(parent),
      settings_(settings),
      options_(new RowModel({"name", "title", "sentence", "choices", "value", "lowest", "highest"}, this)),
      named_(new RowModel({"row", "title", "chosen", "own"}, this)) {
  connect(&settings, &Settings::languageChanged, this, &RulesModel::refresh);
  refresh();
}

void RulesModel::show(const game::Rules& rules) {
  if (std::exchange(rules_, rules) != rules) refresh();
}

QString RulesModel::title() const { return Wording::rules(rules_); }

void RulesModel::setOption(const QString& name, int value) {
  const game::Option* option = game::option_named(name.toStdString());
  if (option == nullptr) return;
  game::Rules rules = rules_;
  option->set(rules, std::clamp(value, option->lowest, option->highest));
  edit(rules);
}

void RulesModel::stepOption(const QString& name, int direction) {
  const game::Option* option = game::option_named(name.toStdString());
  if (option == nullptr) return;
  const int step = stepOf(*option);
  const int value = option->get(rules_);
  setOption(name, (direction > 0 ? (value / step) + 1 : (value - 1) / step) * step);
}

void RulesModel::choose(int row) {
  const std::vector<Named> all = allNamed();
  if (row >= 0 && row < std::ssize(all)) edit(all[row].rules);
}

void RulesModel::saveAs(const QString& name) {
  const auto clean = unicode::clean_text(name.toStdString(), unicode::kLongestName);
  if (!clean) return;
  std::vector<Named> all = allNamed();
  const Named saved{QString::fromStdString(*clean), rules_};
  const auto same = std::ranges::find(all.begin() + kPresets, all.end(), saved.name, &Named::name);
  (same == all.end() ? all.emplace_back() : *same) = saved;
  keepHouseRules(all);
}

void RulesModel::forget(int row) {
  std::vector<Named> all = allNamed();
  if (row < kPresets || row >= std::ssize(all)) return;
  all.erase(all.begin() + row);
  keepHouseRules(all);
}

std::vector<RulesModel::Named> RulesModel::allNamed() const {
  std::vector<Named> all;
  for (const game::Preset preset : {game::Preset::family, game::Preset::boxed}) {
    all.push_back({Wording::rules(game::rules_of(preset)), game::rules_of(preset)});
  }
  const SettingsFile& store = settings_.store();
  for (int i = 1; store.value(QString("house_rules/%1/name").arg(i)).isValid(); ++i) {
    const auto text = [&](const char* field) {
      return store.value(QString("house_rules/%1/").arg(i) + field).toString();
    };
    all.push_back({text("name"), rulesOfText(text("rules"))});
  }
  return all;
}

void RulesModel::keepHouseRules(const std::vector<Named>& all) {
  SettingsFile& store = settings_.store();
  store.remove("house_rules");
  store.setValue("house_rules/size", static_cast<int>(all.size()) - kPresets);
  for (int i = kPresets; i < std::ssize(all); ++i) {
    const QString group = QString("house_rules/%1/").arg(i - kPresets + 1);
    store.setValue(group + "name", all[i].name);
    store.setValue(group + "rules", rulesText(all[i].rules));
  }
  refresh();
}

void RulesModel::edit(const game::Rules& rules) {
  if (rules == rules_) return;
  show(rules);
  settings_.store().setValue("last_rules", rulesText(rules));
  Q_EMIT edited(rules);
}

void RulesModel::refresh() {
  RowModel::Rows rows;
  for (const game::Option& option : game::options()) {
    const Wording::OptionWords words = Wording::option(option, rules_);
    rows.push_back({QString::fromStdString(std::string(option.name)), words.title, words.sentence, words.choices,
                    option.get(rules_), option.lowest, option.highest});
  }
  options_->setRows(std::exchange(rows, {}));
  unnamed_ = true;
  for (const Named& named : allNamed()) {
    const int row = static_cast<int>(rows.size());
    rows.push_back({row, named.name, named.rules == rules_, row >= kPresets});
    unnamed_ = unnamed_ && named.rules != rules_;
  }
  named_->setRows(std::move(rows));
  Q_EMIT changed();
}

game::Rules lastRules(Settings& settings) { return rulesOfText(settings.store().value("last_rules").toString()); }

}  // namespace rummi::client
