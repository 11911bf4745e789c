// A struct lists its fields once, and generic code turns it into a protobuf message, a JavaScript object or a row of a
// QML model. A field goes by its own name, so `change.sets` is "sets".
#pragma once

#include <tuple>

namespace rummi {

template <class Struct>
concept HasFields = requires { Struct::kFieldNames; };

/// In a list of fields: the part's own fields stand in its place.
template <class Part>
Part& inlined(Part& part) {
  return part;  // NOLINT(bugprone-return-const-ref-from-parameter): it is only given members.
}

}  // namespace rummi

#define RUMMI_FIELDS(...)                                  \
  static constexpr const char* kFieldNames = #__VA_ARGS__; \
  auto fields() { return std::tie(__VA_ARGS__); }          \
  auto fields() const { return std::tie(__VA_ARGS__); }

/// For the struct of a message in proto/, which explains the fields. A test fails unless both have the same ones.
#define RUMMI_MESSAGE(message, ...)                 \
  static constexpr const char* kMessage = #message; \
  RUMMI_FIELDS(__VA_ARGS__)
