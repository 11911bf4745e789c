#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace rummi::game {

enum class Colour : std::uint8_t { black, red, blue, yellow };

inline constexpr int kColours = 4;
inline constexpr int kHighestNumber = 13;
inline constexpr int kFaces = (kColours * kHighestNumber) + 1;

/// What a tile shows. Identical tiles are interchangeable, so a tile is nothing more than its face.
class Tile {
 public:
  constexpr Tile(Colour colour, int number) : Tile((static_cast<int>(colour) * kHighestNumber) + number - 1) {}

  static constexpr Tile joker() { return Tile(kFaces - 1); }
  static constexpr std::optional<Tile> from_face(int face) {
    return face >= 0 && face < kFaces ? std::optional(Tile(face)) : std::nullopt;
  }

  /// 0 to 51 by colour and then number; 52 is the joker.
  constexpr int face() const { return face_; }
  constexpr bool is_joker() const { return face_ == kFaces - 1; }
  /// Colour and number mean nothing for a joker.
  constexpr Colour colour() const { return static_cast<Colour>(face_ / kHighestNumber); }
  constexpr int number() const { return (face_ % kHighestNumber) + 1; }

  constexpr auto operator<=>(const Tile&) const = default;

 private:
  friend class TileCounts;
  constexpr explicit Tile(int face) : face_(static_cast<std::uint8_t>(face)) {}

  std::uint8_t face_;
};

using Tiles = std::vector<Tile>;
using TileSpan = std::span<const Tile>;

/// Some tiles in no order: how many there are of each face.
class TileCounts {
 public:
  TileCounts() = default;
  explicit TileCounts(TileSpan tiles) { add(tiles); }

  int operator[](Tile tile) const { return counts_[tile.face()]; }
  void add(Tile tile, int copies = 1);
  void add(TileSpan tiles);

  int size() const;
  bool empty() const { return size() == 0; }
  bool holds(const TileCounts& other) const;
  /// In the order of their faces.
  Tiles tiles() const;

  TileCounts operator+(const TileCounts& other) const;
  /// What is left when the tiles in common are taken out.
  TileCounts operator-(const TileCounts& other) const;
  auto operator<=>(const TileCounts&) const = default;

 private:
  std::array<std::int16_t, kFaces> counts_{};
};

inline constexpr int kFewestSeats = 2;
inline constexpr int kMostSeats = 6;
inline constexpr int kMostTiles = 160;

/// Every tile of a game for so many players: 106, or 160 for five or six.
Tiles all_tiles(int seats);

/// `tiles` in their order, less one copy of each of `taken`.
Tiles without(TileSpan tiles, TileCounts taken);

}  // namespace rummi::game
