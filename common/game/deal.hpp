#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/fields.hpp"
#include "game/random.hpp"
#include "game/rules.hpp"
#include "game/seat.hpp"
#include "game/tile.hpp"

namespace rummi::game {

inline constexpr int kDealtTiles = 14;

/// A tile that a player showed in the draw for who starts.
struct TurnedUp {
  Seat seat;
  Tile tile = Tile::joker();

  RUMMI_MESSAGE(TurnedUp, seat, tile)

  bool operator==(const TurnedUp&) const = default;
};

using Salt = std::array<std::uint8_t, 16>;

/// The start of a round, with nothing left to chance.
struct Deal {
  /// Each seat's 14 tiles in turn, and then the pool in the order in which it is drawn.
  Tiles order;
  Seat lead{};
  Seat starter{};
  /// In the order in which they were shown; empty unless the highest tile starts.
  std::vector<TurnedUp> turned_up;
  /// Goes into the hash of the order that players are given beforehand, so that they cannot guess the order from it.
  Salt salt{};

  RUMMI_MESSAGE(Deal, order, lead, starter, turned_up, salt)

  TileSpan rack(Seat seat) const;
  bool operator==(const Deal&) const = default;
};

/// Whether a rack holds a legal opening. The solver knows, and it is built on this library.
using CanOpen = bool (*)(TileSpan rack, const Rules& rules);

/// `last_lead` is the lead seat of the round before, if there was one.
Deal deal(const Rules& rules, int seats, std::optional<Seat> last_lead, Random& random, CanOpen can_open);

/// Whether the tiles that were turned up are those that would make this seat the starter.
bool starter_fits(const Deal& dealt, const Rules& rules, int seats);

}  // namespace rummi::game
