#include "core/messages.hpp"

#include <algorithm>

namespace rummi::web {
namespace {

/// "preset, rounds, turn_seconds, …, title".
const char* rules_names() {
  static std::string names;
  if (!names.empty()) return names.c_str();
  names = "preset";
  for (const game::Option& option : game::options()) names.append(", ").append(option.name);
  return names.append(", title").c_str();
}

void push_rules(const game::Rules& rules, const std::string& title) {
  push(std::string(name(rules.preset)));
  for (const game::Option& option : game::options()) {
    if (option.kind == game::Option::Kind::number) push(option.get(rules));
    if (option.kind == game::Option::Kind::flag) push(option.get(rules) != 0);
    if (option.kind == game::Option::Kind::choice) push(option.text(rules));
  }
  push(title);
  js::pack_object(rules_names());
}

void push_oneof(const char* member, const auto& push_value) {
  push(std::string(member));
  push_value();
  js::pack_object("case, value");
}

void push_command(const auto& command) { push(command); }
void push_command(const play::request::SetRules& command) { push_rules(command.rules, command.title); }

void push_command(const play::request::SayText& command) {
  push_oneof("text", [&] { push(command.text); });
  js::pack_object("words");
}

void push_command(const play::request::SayPhrase& command) {
  push_oneof("phrase", [&] { push(command.phrase); });
  js::pack_object("words");
}

}  // namespace

void Converter<game::TableChange>::push(const game::TableChange& change) { web::push(change.sets); }

game::TableChange Converter<game::TableChange>::pop() { return {web::pop<game::Table>()}; }

game::Salt Converter<game::Salt>::pop() {
  const auto bytes = web::pop<std::string>();
  game::Salt salt{};
  std::copy_n(bytes.begin(), std::min(bytes.size(), salt.size()), salt.begin());
  return salt;
}

void Converter<game::Rules>::push(const game::Rules& rules) { push_rules(rules, {}); }

game::Rules Converter<game::Rules>::pop() {
  js::unpack_object(rules_names());
  game::Rules rules = game::rules_of(game::preset_named(web::pop<std::string>()).value_or(game::Preset::family));
  for (const game::Option& option : game::options()) {
    if (js::pop_nothing()) continue;
    const bool chosen_by_word = option.kind == game::Option::Kind::choice;
    option.set(rules, chosen_by_word ? static_cast<int>(web::pop<std::string>() == option.words[1]) : web::pop<int>());
  }
  web::pop<std::string>();
  return rules;
}

void Converter<play::Request>::push(const play::Request& request) {
  std::visit([]<class Kind>(const Kind& command) { push_oneof(Kind::kName, [&] { push_command(command); }); }, request);
}

}  // namespace rummi::web
