#pragma once

#include <tuple>

namespace rummi::play {

template <class Struct>
concept HasFields = requires { Struct::kFieldNames; };

template <HasFields Struct>
bool operator==(const Struct& one, const Struct& other) {
  return one.fields() == other.fields();
}

}  // namespace rummi::play

/// Lists a struct's fields once, so that each client can turn it into its own kind of object with no code of its own:
/// a row of a QML model, a JavaScript object, or a protobuf message.
#define RUMMI_FIELDS(...)                                  \
  static constexpr const char* kFieldNames = #__VA_ARGS__; \
  auto fields() { return std::tie(__VA_ARGS__); }          \
  auto fields() const { return std::tie(__VA_ARGS__); }
