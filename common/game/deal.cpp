#include "game/deal.hpp"

#include <algorithm>
#include <utility>

namespace rummi::game {
namespace {

/// `turn_up` gives a seat's next tile.
Seat highest_starts(int seats, const auto& turn_up) {
  const auto turn_up_number = [&](Seat seat) {
    Tile tile = turn_up(seat);
    while (tile.is_joker()) tile = turn_up(seat);
    return tile.number();
  };

  std::vector<Seat> contenders(seats);
  for (int seat = 0; seat < seats; ++seat) contenders[seat] = seat_at(seat);
  while (contenders.size() > 1) {
    int highest = 0;
    for (const Seat seat : std::exchange(contenders, {})) {
      const int number = turn_up_number(seat);
      if (number > highest) contenders.clear();
      if (number >= highest) contenders.push_back(seat);
      highest = std::max(highest, number);
    }
  }
  return contenders.front();
}

Seat draw_for_start(int seats, Random& random, std::vector<TurnedUp>& turned_up) {
  Tiles face_down;
  return highest_starts(seats, [&](Seat seat) {
    if (face_down.empty()) random.shuffle(face_down = all_tiles(seats));
    turned_up.push_back({seat, face_down.back()});
    face_down.pop_back();
    return turned_up.back().tile;
  });
}

void redraw_duplicates(std::span<Tile> rack, std::span<Tile> pool, Random& random) {
  for (auto tile = rack.begin(); tile != rack.end(); ++tile) {
    while (!tile->is_joker() && std::find(rack.begin(), tile, *tile) != tile) {
      // The tile goes back before the draw, so it may come out again. The pool is shuffled once, afterwards.
      const auto drawn = static_cast<std::size_t>(random.below(pool.size() + 1));
      if (drawn < pool.size()) std::swap(*tile, pool[drawn]);
    }
  }
  random.shuffle(pool);
}

Seat first_who_can_open(const Deal& dealt, const Rules& rules, int seats, CanOpen can_open) {
  Seat seat = dealt.lead;
  for (int tried = 0; tried < seats; ++tried, seat = next(seat, seats)) {
    if (can_open(dealt.rack(seat), rules)) return seat;
  }
  return dealt.lead;
}

std::size_t tiles_dealt_to(int seats) { return static_cast<std::size_t>(seats) * kDealtTiles; }

}  // namespace

TileSpan Deal::rack(Seat seat) const { return TileSpan(order).subspan(tiles_dealt_to(index(seat)), kDealtTiles); }

Deal deal(const Rules& rules, int seats, std::optional<Seat> last_lead, Random& random, CanOpen can_open) {
  Deal dealt{.order = all_tiles(seats), .lead = last_lead ? next(*last_lead, seats) : seat_at(random.below(seats))};
  if (rules.first_player == FirstPlayer::highest_tile) dealt.starter = draw_for_start(seats, random, dealt.turned_up);

  random.shuffle(dealt.order);
  if (rules.redraw_duplicates) {
    const std::span order(dealt.order);
    for (int seat = 0; seat < seats; ++seat) {
      redraw_duplicates(order.subspan(tiles_dealt_to(seat), kDealtTiles), order.subspan(tiles_dealt_to(seats)), random);
    }
  }
  if (rules.first_player == FirstPlayer::can_open) dealt.starter = first_who_can_open(dealt, rules, seats, can_open);
  for (std::uint8_t& byte : dealt.salt) byte = static_cast<std::uint8_t>(random.bits());
  return dealt;
}

bool starter_fits(const Deal& dealt, const Rules& rules, int seats) {
  if (rules.first_player != FirstPlayer::highest_tile) return dealt.turned_up.empty();
  std::size_t shown = 0;
  bool fits = true;
  const Seat starter = highest_starts(seats, [&](Seat seat) {
    fits = fits && shown < dealt.turned_up.size() && dealt.turned_up[shown].seat == seat;
    // Once it has gone wrong, tiles that all differ bring the draw to an end.
    return fits ? dealt.turned_up[shown++].tile : Tile(Colour::black, index(seat) + 1);
  });
  return fits && shown == dealt.turned_up.size() && starter == dealt.starter;
}

}  // namespace rummi::game
