// The fields of any protobuf message, by their descriptors.
#pragma once

#include <google/protobuf/message.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace rummi::protocol {

using google::protobuf::Descriptor;
using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// The message's fields for a struct's list of them, and null for a part that is inlined. Throws std::logic_error for a
/// name that the message lacks.
std::vector<const FieldDescriptor*> fields_named(const Descriptor& message, std::string_view names);

/// One value to read: a field, or an element of a repeated one.
struct Source {
  const Message* message;
  const FieldDescriptor* field;
  int element = -1;

  /// How many values the field has. One with no presence always has one.
  int count() const;
  std::int64_t number() const;
  std::string text() const;
  const Message& part() const;
};

/// A field to write. Each call adds an element to a repeated one.
struct Target {
  Message* message;
  const FieldDescriptor* field;

  void put(std::int64_t number) const;
  void put(std::string text) const;
  Message& part() const;
};

}  // namespace rummi::protocol
