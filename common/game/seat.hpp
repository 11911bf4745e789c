#pragma once

#include <cstdint>

namespace rummi::game {

/// A place at the table, counted clockwise from 0.
enum class Seat : std::uint8_t {};

constexpr Seat seat_at(auto position) { return static_cast<Seat>(position); }
constexpr int index(Seat seat) { return static_cast<int>(seat); }
constexpr Seat next(Seat seat, int seats) { return seat_at((index(seat) + 1) % seats); }

/// Counts the turns of a whole match from 0, so that a command can name the one it is for.
enum class TurnNumber : std::uint32_t {};

constexpr std::uint32_t count(TurnNumber turn) { return static_cast<std::uint32_t>(turn); }
constexpr TurnNumber next(TurnNumber turn) { return TurnNumber{count(turn) + 1}; }

}  // namespace rummi::game
