// Prints the TypeScript of the modules' functions, so that the compiler checks both sides of the boundary.

#include <iostream>
#include <map>
#include <regex>
#include <source_location>
#include <utility>

#include "core/page/api.hpp"
#include "core/study/api.hpp"

namespace rummi::web {
namespace {

std::vector<std::string> words_in(const std::string& text) {
  static const std::regex word(R"(\w+)");
  return {std::sregex_token_iterator(text.begin(), text.end(), word), std::sregex_token_iterator()};
}

std::string in_camel_case(std::string name) {
  for (std::size_t at = name.find('_'); at != std::string::npos; at = name.find('_'))
    name.replace(at, 2, 1, static_cast<char>(std::toupper(name[at + 1])));
  return name;
}

/// What the compiler calls a template's argument, such as "rummi::play::Cue::Kind".
std::string argument_in(const std::source_location& function) {
  static const std::regex argument(R"(= ([^;\]]+))");
  std::cmatch found;
  std::regex_search(function.function_name(), found, argument);
  return found[1];
}

/// With no namespace: "CueKind".
template <class Type>
std::string name_of() {
  static const std::regex qualifier(R"(\b[a-z]\w*::|::)");
  return std::regex_replace(argument_in(std::source_location::current()), qualifier, "");
}

/// Empty for a number that has no name, which the compiler writes as a cast.
template <auto Value>
std::string enumerator() {
  const std::string written = argument_in(std::source_location::current());
  return written.starts_with('(') ? "" : in_camel_case(words_in(written).back());
}

class Declarations {
 public:
  template <class Type>
  std::string type_of() {
    if constexpr (requires { Type::kMessage; }) {
      return std::string("pb.") + Type::kMessage;
    } else if constexpr (std::is_base_of_v<game::Rules, Type>) {
      return "pb.Rules";
    } else if constexpr (std::is_same_v<Type, play::Request>) {
      return "pb.Order";
    } else if constexpr (std::is_same_v<Type, game::TableChange>) {
      return "pb.TableSet[]";
    } else if constexpr (std::is_void_v<Type>) {
      return "void";
    } else if constexpr (std::is_same_v<Type, bool>) {
      return "boolean";
    } else if constexpr (std::is_same_v<Type, std::string> || std::is_same_v<Type, game::Level>) {
      return "string";
    } else if constexpr (requires { callback_of(Type()); }) {
      return callback_of(Type());
    } else if constexpr (std::is_arithmetic_v<Type> || std::is_same_v<Type, game::Tile>) {
      return "number";
    } else if constexpr (std::is_enum_v<Type>) {
      return declare_enum<Type>(std::make_index_sequence<24>());
    } else if constexpr (HasFields<Type>) {
      return declare_interface<Type>();
    } else if constexpr (std::ranges::range<Type>) {
      return type_of<typename Type::value_type>() + "[]";
    } else {
      return type_of<typename Type::value_type>() + " | undefined";
    }
  }

  template <class Function, class Result, class... Parameters>
  void add_function(const std::string& signature, Result (Function::* /*code*/)(Parameters...) const) {
    const std::vector<std::string> words = words_in(signature);
    const std::vector<std::string> types{type_of<std::remove_cvref_t<Parameters>>()...};
    if (words.size() != types.size() + 1) throw std::logic_error(signature + " does not name each parameter");
    names_ += "  \"" + words[0] + "\",\n";
    std::string method = "  " + words[0] + "(";
    for (std::size_t at = 0; at < types.size(); ++at) method += (at > 0 ? ", " : "") + words[at + 1] + ": " + types[at];
    methods_[words[0]] = method + "): " + type_of<Result>() + ";\n";
  }

  /// Of the functions that have been added since the last.
  void end_module(const std::string& name) {
    modules_ += "export const functionsOf" + name + " = [\n" + std::exchange(names_, {}) + "] as const;\n";
    modules_ += "export interface " + name + " {\n";
    for (const auto& [function, method] : std::exchange(methods_, {})) modules_ += method;
    modules_ += "}\n";
  }

  void print() const {
    std::cout
        << "// Written by client-web/core/describe.\nimport type * as pb from \"../src/platform/network/messages\";\n";
    for (const auto& [name, declaration] : declared_) std::cout << declaration;
    std::cout << modules_;
  }

 private:
  template <class Parameter>
  std::string callback_of(const std::function<void(Parameter)>& /*function*/) {
    return "(value: " + type_of<std::remove_cvref_t<Parameter>>() + ") => void";
  }

  template <class Enum, std::size_t... Number>
  std::string declare_enum(std::index_sequence<Number...> /*numbers*/) {
    std::string members;
    for (const std::string& member : {enumerator<static_cast<Enum>(Number)>()...})
      members += member.empty() ? "" : member + ", ";
    if (members.empty()) return "number";
    declared_[name_of<Enum>()] = "export enum " + name_of<Enum>() + " { " + members + "}\n";
    return name_of<Enum>();
  }

  template <class Struct>
  std::string declare_interface() {
    std::string name = name_of<Struct>();
    if (!declared_.try_emplace(name).second) return name;
    const std::vector<std::string> names = words_in(Struct::kFieldNames);
    std::string fields;
    std::size_t at = 0;
    const Struct sample{};
    const auto add_fields = [&]<class... Field>(const Field&... /*values*/) {
      ((fields += "  " + in_camel_case(names[at++]) + ": " + type_of<Field>() + ";\n"), ...);
    };
    std::apply(add_fields, sample.fields());
    declared_[name] = "export interface " + name + " {\n" + fields + "}\n";
    return name;
  }

  std::map<std::string, std::string> declared_;
  std::map<std::string, std::string> methods_;
  std::string names_;
  std::string modules_;
};

}  // namespace
}  // namespace rummi::web

int main() try {
  rummi::web::Declarations declarations;
  declarations.type_of<rummi::play::Cue>();
  const auto add = [&]<class Function>(const char* signature, Function /*code*/) {
    declarations.add_function(signature, decltype(&Function::operator()){});
  };
  rummi::web::list_page_api(add);
  declarations.end_module("Core");
  rummi::web::list_study_api(add);
  declarations.end_module("Study");
  declarations.print();
  return std::cout.flush() ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
