#include "protocol/requests.hpp"

#include "game/words.hpp"
#include "protocol/game_codec.hpp"
#include "protocol/protocol.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {
namespace {

using google::protobuf::FieldDescriptor;
using google::protobuf::Message;

/// Fills in the fields of a message by the names in a list such as "seat, level".
class FieldWriter {
 public:
  FieldWriter(Message& message, std::string_view names) : message_(message), names_(names) {}

  void write(bool value) { fields().SetBool(&message_, next_field(), value); }
  void write(const std::string& value) { fields().SetString(&message_, next_field(), value); }
  void write(game::Level level) { write(std::string(name(level))); }
  void write(game::TurnNumber turn) { fields().SetUInt32(&message_, next_field(), count(turn)); }

  void write(const game::Rules& rules) {
    next_name();
    message_.CopyFrom(encode(rules));
  }

  void write(int value) {
    const FieldDescriptor* field = next_field();
    if (field->enum_type() != nullptr) return fields().SetEnumValue(&message_, field, value);
    if (field->cpp_type() == FieldDescriptor::CPPTYPE_INT32) return fields().SetInt32(&message_, field, value);
    fields().SetUInt32(&message_, field, static_cast<std::uint32_t>(value));
  }

  void write(const game::TableChange& change) {
    const FieldDescriptor* field = next_field();
    for (const v1::TableSet& set : encode(change)) fields().AddMessage(&message_, field)->CopyFrom(set);
  }

 private:
  const google::protobuf::Reflection& fields() const { return *message_.GetReflection(); }

  std::string_view next_name() {
    const std::string_view first = names_.substr(0, names_.find(','));
    names_.remove_prefix(std::min(first.size() + 1, names_.size()));
    return first;
  }

  const FieldDescriptor* next_field() {
    const std::string_view first = next_name();
    const FieldDescriptor* field = message_.GetDescriptor()->FindFieldByName(game::plain_word(first));
    if (field == nullptr) throw std::logic_error("a request has a field that its command lacks: " + std::string(first));
    return field;
  }

  Message& message_;
  std::string_view names_;
};

}  // namespace

v1::Command encode(const play::Request& request) {
  v1::Command command;
  const auto fill = [&]<class Kind>(const Kind& kind) {
    const FieldDescriptor* field = v1::Command::descriptor()->FindFieldByName(Kind::kName);
    FieldWriter writer(*v1::Command::GetReflection()->MutableMessage(&command, field), Kind::kFieldNames);
    std::apply([&](const auto&... values) { (writer.write(values), ...); }, kind.fields());
  };
  std::visit(fill, request);
  return command;
}

play::ServerError decode(const v1::Error& error) {
  if (!v1::ErrorCode_IsValid(error.code())) return {"unknown", error.code()};
  return {name(error.code()), static_cast<int>(error.argument())};
}

play::ChatLine decode(const v1::ChatLine& line) {
  const bool seated = line.has_seat() && line.seat() < game::kMostSeats;
  return {seated ? std::optional(game::seat_at(line.seat())) : std::nullopt,
          unicode::clean_text(line.name(), unicode::kLongestName).value_or(""),
          unicode::clean_text(line.said().text(), unicode::kLongestChat).value_or(""), line.said().phrase()};
}

}  // namespace rummi::protocol
