// Holds every struct against its message, so that a field which only one of them has cannot go unnoticed.

#include "protocol/mapping.hpp"

#include <gmock/gmock.h>

#include <set>

namespace rummi::test {
namespace {

using protocol::Descriptor;
using protocol::FieldDescriptor;
using Type = FieldDescriptor::CppType;

class Mapping {
 public:
  template <class Struct>
  void walk_message(const Descriptor& message) {
    messages_.insert(&message);
    [[maybe_unused]] std::vector fields = protocol::fields_named(message, Struct::kFieldNames);
    [[maybe_unused]] std::size_t at = 0;
    const Struct sample{};
    std::apply([&](const auto&... parts) { (walk_field(parts, message, fields[at++]), ...); }, sample.fields());
  }

  template <class... Kinds>
  void walk_commands(std::type_identity<std::variant<Kinds...>> /*requests*/) {
    const Descriptor& command = *v1::Command::descriptor();
    (walk_field(Kinds{}, command, protocol::fields_named(command, Kinds::kName).at(0)), ...);
  }

  /// The fields of the messages that were met which no struct has.
  std::vector<std::string> unmapped() const {
    std::vector<std::string> names;
    for (const Descriptor* message : messages_) {
      for (int at = 0; at < message->field_count(); ++at) {
        if (!mapped_.contains(message->field(at)))
          names.push_back(std::string(message->name()) + "." + std::string(message->field(at)->name()));
      }
    }
    return names;
  }

  std::vector<std::string> misfits;

 private:
  template <class Value>
  void walk_field(const Value& /*sample*/, const Descriptor& message, const FieldDescriptor* field) {
    if constexpr (HasFields<Value>) {
      if (field == nullptr) return walk_message<Value>(message);
    }
    mapped_.insert(field);
    if (!fits<Value>(*field, field->is_repeated())) misfits.emplace_back(field->full_name());
  }

  template <class Value>
  bool fits(const FieldDescriptor& field, bool repeated) {
    const Type type = field.cpp_type();
    if constexpr (std::is_same_v<Value, game::TableChange>) {
      return fits<game::Table>(field, repeated);
    } else if constexpr (std::is_same_v<Value, referee::Chair>) {
      return fits<protocol::StoredSeat>(field, repeated);
    } else if constexpr (std::is_convertible_v<Value, std::string> || std::is_same_v<Value, game::Tiles> ||
                         std::is_same_v<Value, game::Salt> || std::is_same_v<Value, game::Level>) {
      return !repeated && type == Type::CPPTYPE_STRING;
    } else if constexpr (std::ranges::range<Value>) {
      return repeated && fits<typename Value::value_type>(field, false);
    } else if constexpr (requires(Value value) { value.has_value(); }) {
      return field.has_presence() && fits<typename Value::value_type>(field, repeated);
    } else if constexpr (std::is_base_of_v<game::Rules, Value>) {
      return !repeated && field.message_type() == v1::Rules::descriptor();
    } else if constexpr (HasFields<Value>) {
      if (type == Type::CPPTYPE_MESSAGE) walk_message<Value>(*field.message_type());
      return !repeated && type == Type::CPPTYPE_MESSAGE;
    } else {
      return !repeated && type != Type::CPPTYPE_MESSAGE && type != Type::CPPTYPE_STRING &&
             std::is_same_v<Value, bool> == (type == Type::CPPTYPE_BOOL);
    }
  }

  std::set<const Descriptor*> messages_;
  std::set<const FieldDescriptor*> mapped_;
};

Mapping whole_protocol() {
  Mapping mapping;
#define RUMMI_WALK(Struct, Message) mapping.walk_message<Struct>(*Message::descriptor());
  RUMMI_CODECS(RUMMI_WALK)
#undef RUMMI_WALK
  mapping.walk_commands(std::type_identity<play::Request>());
  return mapping;
}

struct Misspelt {
  int sets = 0;
  RUMMI_FIELDS(sets)
};

struct Mistyped {
  std::string seat;
  RUMMI_FIELDS(seat)
};

}  // namespace

TEST(Mapping, GivesEveryFieldItsOwnType) { EXPECT_THAT(whole_protocol().misfits, testing::IsEmpty()); }

TEST(Mapping, LeavesOutOnlyWhatTheCoreNeverReads) {
  std::vector<std::string> unmapped = whole_protocol().unmapped();
  std::erase_if(unmapped, [](const std::string& name) { return name.starts_with("Reply."); });
  EXPECT_THAT(unmapped, testing::UnorderedElementsAre("ServerMessage.club", "Peek.device", "Peek.transfer_code",
                                                      "Peek.club_token", "Preview.cookie_slots", "Preview.club"));
}

TEST(Mapping, NoticesAWrongNameOrTypeAndAMissingField) {
  Mapping mapping;
  EXPECT_THROW(mapping.walk_message<Misspelt>(*v1::SeatClaim::descriptor()), std::logic_error);
  mapping.walk_message<Mistyped>(*v1::SeatClaim::descriptor());
  EXPECT_THAT(mapping.misfits, testing::ElementsAre("rummi.v1.SeatClaim.seat"));
  EXPECT_THAT(mapping.unmapped(), testing::ElementsAre("SeatClaim.name", "SeatClaim.same_name"));
}

TEST(Mapping, LeavesTheMatchOutOfALobbyAndTheLevelOutOfAPerson) {
  const v1::Snapshot lobby =
      protocol::encode(play::Snapshot{{.code = "ACD347", .players = {{"Ana"}, {.computer = true}}}});
  EXPECT_FALSE(lobby.has_match());
  EXPECT_TRUE(protocol::encode(play::Snapshot{{.match_id = "any"}}).has_best_play());
  EXPECT_EQ(lobby.players(0).level(), "");
  EXPECT_EQ(lobby.players(1).level(), "medium");
}

}  // namespace rummi::test
