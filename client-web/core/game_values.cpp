#include "core/game_values.hpp"
#include "game/words.hpp"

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

bool is_named(const std::string& kind, std::string name) {
  std::erase(name, '_');
  return kind == name;
}

/// `kind` is its name in lower case, with no underscores.
template <std::size_t Index = 0>
play::Request pop_request(const std::string& kind) {
  if constexpr (Index == std::variant_size_v<play::Request>) {
    js::pop_number();
    return play::request::Ping{};
  } else {
    using Kind = std::variant_alternative_t<Index, play::Request>;
    return is_named(kind, Kind::kName) ? play::Request(pop<Kind>()) : pop_request<Index + 1>(kind);
  }
}

}  // namespace

void push_rules(const play::TitledRules& rules) {
  push(std::string(name(rules.preset)));
  for (const game::Option& option : game::options()) {
    if (option.kind == game::Option::Kind::number) push(option.get(rules));
    if (option.kind == game::Option::Kind::flag) push(option.get(rules) != 0);
    if (option.kind == game::Option::Kind::choice) push(option.text(rules));
  }
  push(rules.title);
  js::pack_object(rules_names());
}

play::TitledRules pop_rules() {
  js::unpack_object(rules_names());
  game::Rules rules = game::rules_of(game::preset_named(pop<std::string>()).value_or(game::Preset::family));
  for (const game::Option& option : game::options()) {
    if (js::pop_nothing()) continue;
    const bool chosen_by_word = option.kind == game::Option::Kind::choice;
    option.set(rules,
               chosen_by_word ? static_cast<int>(game::plain_word(pop<std::string>()) == option.words[1]) : pop<int>());
  }
  return {rules, pop<std::string>()};
}

void Converter<play::Request>::push(const play::Request& request) {
  std::visit(
      []<class Kind>(const Kind& command) {
        web::push(std::string(Kind::kName));
        web::push(command);
      },
      request);
  js::pack_object("case, value");
}

play::Request Converter<play::Request>::pop() {
  js::unpack_object("case, value");
  return pop_request(game::plain_word(web::pop<std::string>()));
}

}  // namespace rummi::web
