#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace rummi::game {

/// A place at the table, counted clockwise from 0.
enum class Seat : std::uint8_t {};

constexpr Seat seat_at(auto position) { return static_cast<Seat>(position); }
constexpr int index(Seat seat) { return static_cast<int>(seat); }
constexpr Seat next(Seat seat, int seats) { return seat_at((index(seat) + 1) % seats); }

inline std::span<const Seat> all_seats(int seats) {
  static constexpr std::array kSeats{seat_at(0), seat_at(1), seat_at(2), seat_at(3), seat_at(4), seat_at(5)};
  return std::span(kSeats).first(seats);
}

/// Counts the turns of a whole match from 0, so that a command can name the one it is for.
enum class TurnNumber : std::uint32_t {};

constexpr std::uint32_t count(TurnNumber turn) { return static_cast<std::uint32_t>(turn); }
constexpr TurnNumber next(TurnNumber turn) { return TurnNumber{count(turn) + 1}; }

}  // namespace rummi::game
