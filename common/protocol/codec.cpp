#include "protocol/codec.hpp"

#include "game/options.hpp"
#include "protocol/mapping.hpp"
#include "unicode/user_text.hpp"

namespace rummi::protocol {
namespace {

static_assert(play::kNudge == v1::PHRASE_NUDGE && play::kLastPhrase == v1::Phrase_MAX);
static_assert(static_cast<int>(play::MemberAct::drop_device) == v1::Deed_MAX);

/// The fields of v1::Rules have the names of the options.
const FieldDescriptor* field_of(const game::Option& option) {
  return v1::Rules::descriptor()->FindFieldByName(std::string(option.name));
}

template <class Kind>
const FieldDescriptor* field_of() {
  static const FieldDescriptor* const field = v1::Command::descriptor()->FindFieldByName(Kind::kName);
  return field;
}

std::string text_of(const game::Option& option, Source value) {
  if (option.kind == game::Option::Kind::choice) return value.text();
  return option.kind == game::Option::Kind::flag ? std::string(option.words[value.number()])
                                                 : std::to_string(value.number());
}

template <class... Kinds>
void read_kind(const v1::Command& command, std::optional<std::variant<Kinds...>>& request) {
  const auto read_if_it_is = [&]<class Kind>(std::type_identity<Kind> /*kind*/) {
    if (field_of<Kind>()->number() == command.kind_case())
      read(Source{&command, field_of<Kind>()}, std::get<Kind>(request.emplace(Kind{})));
  };
  (read_if_it_is(std::type_identity<Kinds>()), ...);
}

}  // namespace

#define RUMMI_DEFINE(Struct, Message)     \
  Message encode(const Struct& value) {   \
    Message message;                      \
    write_fields(message, value);         \
    return message;                       \
  }                                       \
  Struct decode(const Message& message) { \
    Struct value;                         \
    read_fields(message, value);          \
    return value;                         \
  }
RUMMI_CODECS(RUMMI_DEFINE)
#undef RUMMI_DEFINE

v1::Command encode(const play::Request& request) {
  v1::Command command;
  std::visit([&]<class Kind>(const Kind& kind) { write(Target{&command, field_of<Kind>()}, kind); }, request);
  return command;
}

std::optional<play::Request> decode(const v1::Command& command) {
  std::optional<play::Request> request;
  read_kind(command, request);
  return request;
}

v1::Rules encode(const game::Rules& rules, const std::string& title) {
  v1::Rules message;
  message.set_preset(std::string(name(rules.preset)));
  for (const game::Option& option : game::options()) {
    const Target to{&message, field_of(option)};
    option.kind == game::Option::Kind::choice ? to.put(option.text(rules)) : to.put(option.get(rules));
  }
  if (!title.empty()) message.set_title(title);
  return message;
}

play::TitledRules decode(const v1::Rules& rules) {
  const auto preset = rules.preset().empty() ? game::Preset::family : game::preset_named(rules.preset());
  if (!preset) throw Malformed("there is no such preset");
  game::Rules decoded = game::rules_of(*preset);
  for (const game::Option& option : game::options()) {
    const Source value{&rules, field_of(option)};
    if (value.count() == 0) continue;
    const auto changed = game::with_option(decoded, option.name, text_of(option, value));
    if (!changed) throw Malformed(changed.error());
    decoded = *changed;
  }
  return {decoded, unicode::clean_text(rules.title(), unicode::kLongestName).value_or("")};
}

std::string encode(game::TileSpan tiles) {
  std::string bytes;
  for (const game::Tile tile : tiles) bytes.push_back(static_cast<char>(tile.face()));
  return bytes;
}

game::Tiles decode_tiles(const std::string& bytes) {
  require(bytes.size() <= game::kMostTiles, "there are too many tiles");
  game::Tiles tiles;
  tiles.reserve(bytes.size());
  for (const char byte : bytes) tiles.push_back(tile_of(static_cast<unsigned char>(byte)));
  return tiles;
}

}  // namespace rummi::protocol
