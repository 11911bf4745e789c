// The game's small types as they are in the messages of protobuf-es. The page comes from the server that it talks to,
// so nothing here checks what that sends.
#pragma once

#include <algorithm>

#include "core/values.hpp"
#include "game/options.hpp"
#include "play/state/requests.hpp"

namespace rummi::web {

template <>
struct Converter<game::Tile> {
  static void push(game::Tile tile) { js::push_number(tile.face()); }
  static game::Tile pop() { return game::Tile::from_face(web::pop<int>()).value_or(game::Tile::joker()); }
};

template <>
struct Converter<game::Level> {
  static void push(game::Level level) { web::push(std::string(name(level))); }
  static game::Level pop() { return game::level_named(web::pop<std::string>()).value_or(game::Level::medium); }
};

template <>
struct Converter<game::TableChange> {
  static void push(const game::TableChange& change) { web::push(change.sets); }
  static game::TableChange pop() { return {web::pop<game::Table>()}; }
};

template <>
struct Converter<game::Salt> {
  static void push(const game::Salt& salt) { web::push(std::vector<int>(salt.begin(), salt.end())); }
  static game::Salt pop() {
    const auto bytes = web::pop<std::vector<int>>();
    game::Salt salt{};
    std::copy_n(bytes.begin(), std::min(bytes.size(), salt.size()), salt.begin());
    return salt;
  }
};

template <>
struct Converter<play::SeatSet> {
  static void push(play::SeatSet seats) { web::push(seats.mask()); }
  static play::SeatSet pop() { return play::SeatSet(web::pop<std::uint32_t>()); }
};

template <>
struct Converter<std::chrono::milliseconds> {
  static void push(std::chrono::milliseconds time) { web::push(time.count()); }
  static std::chrono::milliseconds pop() { return std::chrono::milliseconds(web::pop<int>()); }
};

void push_rules(const play::TitledRules& rules);
play::TitledRules pop_rules();

template <std::derived_from<game::Rules> Rules>
struct Converter<Rules> {
  static void push(const Rules& rules) { push_rules({rules}); }
  static Rules pop() { return {pop_rules()}; }
};

/// As the `kind` of a Command.
template <>
struct Converter<play::Request> {
  static void push(const play::Request& request);
  static play::Request pop();
};

}  // namespace rummi::web
