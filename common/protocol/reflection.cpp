#include "protocol/reflection.hpp"

#include <algorithm>
#include <stdexcept>

namespace rummi::protocol {

std::vector<const FieldDescriptor*> fields_named(const Descriptor& message, std::string_view names) {
  std::vector<const FieldDescriptor*> fields;
  while (!names.empty()) {
    const std::string_view entry = names.substr(0, names.find(','));
    names.remove_prefix(std::min(entry.size() + 1, names.size()));
    const std::string name(entry.substr(entry.find_last_of(". ") + 1));
    fields.push_back(message.FindFieldByName(name));
    if (fields.back() == nullptr && !name.starts_with("inlined("))
      throw std::logic_error(std::string(message.name()) + " has no field " + name);
  }
  return fields;
}

// Protobuf has one function for a single field, and another for a repeated one.
#define RUMMI_GET(Type)                                               \
  (element < 0 ? message->GetReflection()->Get##Type(*message, field) \
               : message->GetReflection()->GetRepeated##Type(*message, field, element))
#define RUMMI_PUT(Type, value)                                                       \
  (field->is_repeated() ? message->GetReflection()->Add##Type(message, field, value) \
                        : message->GetReflection()->Set##Type(message, field, value))

int Source::count() const {
  if (field->is_repeated()) return message->GetReflection()->FieldSize(*message, field);
  return !field->has_presence() || message->GetReflection()->HasField(*message, field) ? 1 : 0;
}

std::int64_t Source::number() const {
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return RUMMI_GET(Bool) ? 1 : 0;
    case FieldDescriptor::CPPTYPE_ENUM: return RUMMI_GET(EnumValue);
    case FieldDescriptor::CPPTYPE_INT32: return RUMMI_GET(Int32);
    case FieldDescriptor::CPPTYPE_INT64: return RUMMI_GET(Int64);
    case FieldDescriptor::CPPTYPE_UINT64: return static_cast<std::int64_t>(RUMMI_GET(UInt64));
    default: return RUMMI_GET(UInt32);
  }
}

std::string Source::text() const { return RUMMI_GET(String); }

const Message& Source::part() const { return RUMMI_GET(Message); }

void Target::put(std::int64_t number) const {
  switch (field->cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return RUMMI_PUT(Bool, number != 0);
    case FieldDescriptor::CPPTYPE_ENUM: return RUMMI_PUT(EnumValue, static_cast<int>(number));
    case FieldDescriptor::CPPTYPE_INT32: return RUMMI_PUT(Int32, static_cast<std::int32_t>(number));
    case FieldDescriptor::CPPTYPE_INT64: return RUMMI_PUT(Int64, number);
    case FieldDescriptor::CPPTYPE_UINT64: return RUMMI_PUT(UInt64, static_cast<std::uint64_t>(number));
    default: return RUMMI_PUT(UInt32, static_cast<std::uint32_t>(number));
  }
}

void Target::put(std::string text) const {
  if (!text.empty() || field->is_repeated() || field->has_presence()) RUMMI_PUT(String, std::move(text));
}

Message& Target::part() const {
  const auto* reflection = message->GetReflection();
  return field->is_repeated() ? *reflection->AddMessage(message, field) : *reflection->MutableMessage(message, field);
}

#undef RUMMI_GET
#undef RUMMI_PUT

}  // namespace rummi::protocol
