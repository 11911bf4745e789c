#pragma once

// C++ values to JavaScript's and back.

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/js.hpp"
#include "play/state/fields.hpp"

namespace rummi::web {

/// A parameter that is a string in TypeScript.
using Words = const std::string&;

/// `push` and `pop` for one type.
template <class Value>
struct Converter;

template <class Value>
void push(const Value& value) {
  Converter<Value>::push(value);
}

template <class Value>
Value pop() {
  return Converter<Value>::pop();
}

template <class Result = void>
Result call_host(const char* name, const auto&... arguments) {
  (push(arguments), ...);
  js::call_host(name, sizeof...(arguments));
  if constexpr (std::is_void_v<Result>) {
    js::pop_number();
  } else {
    return pop<Result>();
  }
}

template <class Number>
  requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
struct Converter<Number> {
  static void push(Number value) {
    if constexpr (std::is_same_v<Number, bool>) {
      js::push_flag(value);
    } else {
      js::push_number(static_cast<double>(value));
    }
  }

  static Number pop() {
    if constexpr (std::is_floating_point_v<Number>) return js::pop_number();
    return static_cast<Number>(static_cast<std::int64_t>(js::pop_number()));
  }
};

template <>
struct Converter<std::string> {
  static void push(const std::string& text) { js::push_text(text.data(), static_cast<int>(text.size())); }

  static std::string pop() {
    std::string text(js::count_bytes(), '\0');
    js::pop_bytes(text.data());
    return text;
  }
};

template <class Value>
struct Converter<std::optional<Value>> {
  static void push(const std::optional<Value>& value) { value ? web::push(*value) : js::push_nothing(); }
  static std::optional<Value> pop() { return js::pop_nothing() ? std::nullopt : std::optional(web::pop<Value>()); }
};

template <class Element>
struct Converter<std::vector<Element>> {
  static void push(const std::vector<Element>& list) {
    for (const auto& element : list) web::push<Element>(element);
    js::pack_list(static_cast<int>(list.size()));
  }

  static std::vector<Element> pop() {
    std::vector<Element> list;
    for (int left = js::unpack_list(); left > 0; --left) list.push_back(web::pop<Element>());
    return list;
  }
};

class KeptFunction {
 public:
  KeptFunction() = default;
  KeptFunction(const KeptFunction&) = delete;
  KeptFunction& operator=(const KeptFunction&) = delete;
  ~KeptFunction() { js::drop_function(handle_); }

  void call(int arguments) const { js::call_function(handle_, arguments); }

 private:
  int handle_ = js::keep_function();
};

template <class... Parameters>
struct Converter<std::function<void(Parameters...)>> {
  /// JavaScript may call it once.
  static void push(const std::function<void(Parameters...)>& function) {
    js::push_callback(
        new std::function<void()>([function] { function(web::pop<std::remove_cvref_t<Parameters>>()...); }));
  }

  static std::function<void(Parameters...)> pop() {
    return [kept = std::make_shared<KeptFunction>()](Parameters... arguments) {
      (web::push(arguments), ...);
      kept->call(sizeof...(arguments));
    };
  }
};

template <HasFields Struct>
struct Converter<Struct> {
  static void push(const Struct& value) {
    std::apply([](const auto&... fields) { (web::push(fields), ...); }, value.fields());
    js::pack_object(Struct::kFieldNames);
  }

  static Struct pop() {
    Struct value{};
    js::unpack_object(Struct::kFieldNames);
    std::apply([]<class... Field>(Field&... fields) { ((fields = web::pop<Field>()), ...); }, value.fields());
    return value;
  }
};

}  // namespace rummi::web
