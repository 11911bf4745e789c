// How each kind of value lies in a message. A struct's fields go to those of the same names.
#pragma once

#include <algorithm>
#include <limits>

#include "protocol/codec.hpp"
#include "protocol/reflection.hpp"
#include "protocol/stored_seat.hpp"

namespace rummi::protocol {

template <class Value>
concept Number = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

inline void write(Target to, const std::string& text) { to.put(text); }
inline void read(Source from, std::string& text) { text = from.text(); }

inline void write(Target to, play::SeatSet seats) { to.put(seats.mask()); }
inline void read(Source from, play::SeatSet& seats) {
  seats = play::SeatSet(static_cast<std::uint32_t>(from.number()));
}

inline void write(Target to, std::chrono::milliseconds time) { to.put(time.count()); }
inline void read(Source from, std::chrono::milliseconds& time) { time = std::chrono::milliseconds(from.number()); }

inline void write(Target to, game::Tile tile) { to.put(tile.face()); }
inline void read(Source from, game::Tile& tile) { tile = tile_of(from.number()); }

inline void write(Target to, const game::Tiles& tiles) { to.put(encode(tiles)); }
inline void read(Source from, game::Tiles& tiles) { tiles = decode_tiles(from.text()); }

inline void write(Target to, const game::Salt& salt) { to.put(std::string(salt.begin(), salt.end())); }
inline void read(Source from, game::Salt& salt) {
  const std::string bytes = from.text();
  require(bytes.size() <= salt.size(), "a salt is too long");
  std::ranges::copy(bytes, salt.begin());
}

inline void write(Target to, game::Level level) { to.put(std::string(name(level))); }
inline void read(Source from, game::Level& level) {
  const auto known = game::level_named(from.text());
  // A player's level from a later version is no reason to refuse their room.
  require(known || from.text().empty() || from.field->containing_type() == v1::Player::descriptor(),
          "there is no such level");
  level = known.value_or(game::Level::medium);
}

inline void write(Target to, const game::Rules& rules) { to.part().CopyFrom(encode(rules)); }
inline void write(Target to, const play::TitledRules& rules) { to.part().CopyFrom(encode(rules, rules.title)); }
template <std::derived_from<game::Rules> Rules>
void read(Source from, Rules& rules) {
  if (from.count() > 0) rules = {decode(static_cast<const v1::Rules&>(from.part()))};
}

template <Number Value>
void write(Target to, Value value) {
  to.put(static_cast<std::int64_t>(value));
}

/// A kind from a later version is none.
template <class Kind>
void read_kind_or_none(Source from, Kind& kind) {
  const bool known = from.field->enum_type()->FindValueByNumber(static_cast<int>(from.number())) != nullptr;
  kind = known ? static_cast<Kind>(from.number()) : Kind{};
}
inline void read(Source from, play::DeviceKind& kind) { read_kind_or_none(from, kind); }
inline void read(Source from, play::NewsKind& kind) { read_kind_or_none(from, kind); }
inline void read(Source from, play::NoticeKind& kind) { read_kind_or_none(from, kind); }

/// A count that is too large becomes the largest. An enumeration must hold its number, and know it.
template <Number Value>
void read(Source from, Value& value) {
  const std::int64_t number =
      std::is_same_v<Value, int> ? std::min<std::int64_t>(from.number(), INT32_MAX) : from.number();
  value = static_cast<Value>(number);
  if constexpr (std::is_enum_v<Value> && !std::is_same_v<Value, ErrorCode>) {
    const auto* known = from.field->enum_type();
    require(static_cast<std::int64_t>(value) == number &&
                (known == nullptr || known->FindValueByNumber(static_cast<int>(number)) != nullptr),
            "a number is out of range");
  }
}

template <HasFields Struct>
void write_fields(Message& message, const Struct& value);
template <HasFields Struct>
void read_fields(const Message& message, Struct& value);

template <HasFields Struct>
void write(Target to, const Struct& value) {
  write_fields(to.field == nullptr ? *to.message : to.part(), value);
}

template <HasFields Struct>
void read(Source from, Struct& value) {
  if (from.field == nullptr) return read_fields(*from.message, value);
  if (from.count() > 0) read_fields(from.part(), value);
}

template <class Value>
void write(Target to, const std::optional<Value>& value) {
  if (value) write(to, *value);
}

template <class Value>
void read(Source from, std::optional<Value>& value) {
  if (from.count() > 0) read(from, value.emplace());
}

template <class Element>
void write(Target to, const std::vector<Element>& list) {
  for (const auto& element : list) write(to, static_cast<const Element&>(element));
}

template <class Element>
void read(Source from, std::vector<Element>& list) {
  const int count = from.count();
  for (from.element = 0; from.element < count; ++from.element) {
    Element element{};
    read(from, element);
    list.push_back(std::move(element));
  }
  if constexpr (requires { check(list); }) check(list);
}

inline void write(Target to, const game::TableChange& change) { write(to, change.sets); }
inline void read(Source from, game::TableChange& change) { read(from, change.sets); }

inline void write(Target to, const referee::Chair& chair) { write(to, stored_form(chair)); }
inline void read(Source from, referee::Chair& chair) {
  StoredSeat stored;
  read(from, stored);
  chair = chair_of(stored);
}

/// Each takes out of its message the fields that its struct has and that mean nothing as things stand.
inline void trim(const play::Player& player, Message& message) {
  if (!player.computer) static_cast<v1::Player&>(message).clear_level();
}
inline void trim(const play::Snapshot& snapshot, Message& message) {
  if (snapshot.room.phase() != play::Phase::lobby) return;
  static_cast<v1::Snapshot&>(message).clear_match();
  static_cast<v1::Snapshot&>(message).clear_best_play();
}
inline void trim(const play::ClubView& club, Message& message) {
  if (club.role >= play::ClubRole::member) return;
  static_cast<v1::ClubPage&>(message).clear_rules();
  static_cast<v1::ClubPage&>(message).clear_month();
  static_cast<v1::ClubPage&>(message).clear_schedule();
}

/// A struct that is inlined in several messages has a list for each.
template <HasFields Struct>
const std::vector<const FieldDescriptor*>& fields_of(const Message& message) {
  thread_local std::vector<std::pair<const Descriptor*, std::vector<const FieldDescriptor*>>> known;
  const Descriptor* descriptor = message.GetDescriptor();
  for (const auto& [of, fields] : known) {
    if (of == descriptor) return fields;
  }
  return known.emplace_back(descriptor, fields_named(*descriptor, Struct::kFieldNames)).second;
}

template <HasFields Struct>
void write_fields(Message& message, const Struct& value) {
  [[maybe_unused]] auto field = fields_of<Struct>(message).begin();
  std::apply([&](const auto&... parts) { (write(Target{&message, *field++}, parts), ...); }, value.fields());
  if constexpr (requires { trim(value, message); }) trim(value, message);
}

template <HasFields Struct>
void read_fields(const Message& message, Struct& value) {
  [[maybe_unused]] auto field = fields_of<Struct>(message).begin();
  std::apply([&](auto&... parts) { (read(Source{&message, *field++}, parts), ...); }, value.fields());
  if constexpr (requires { check(value); }) check(value);
}

}  // namespace rummi::protocol
