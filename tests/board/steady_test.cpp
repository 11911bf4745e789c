#include <gtest/gtest.h>

#include "board/gesture.hpp"
#include "bots/computer.hpp"
#include "mat.hpp"

namespace rummi::test {
namespace {

constexpr board::Box kPhoneFelt{6, 60, 378, 372};
constexpr board::Box kPhoneRack{6, 476, 378, 112};

/// Calls `look` with each table of a round of four, and the rack of its mover.
void follow_round(std::uint64_t seed, const std::function<void(const game::Table&, const game::Tiles&)>& look) {
  game::SeededRandom random(seed);
  game::Match match{rules("boxed"), 4};
  game::fold(match, game::next_deal(match, random, nullptr));
  while (match.in_play()) {
    const game::Seat mover = match.round.mover;
    look(match.round.table, match.round.racks[index(mover)]);
    const game::Move move = bots::plan_turn(match.rules, game::view_of(match, mover).round).move;
    game::fold(match, *game::apply(match, mover, match.turn, move));
  }
}

struct Phone : Mat {
  Phone(std::string_view table, std::string_view rack_text) : Mat(table, rack_text) {
    geometry.set_areas(kPhoneFelt, kPhoneRack, {.touch = true});
  }

  board::Point at(const board::Pieces& pieces) const {
    return geometry.tile_box(place_of(pieces.at(0).id).value()).centre();
  }
  void swipe(board::Point from, board::Point to) {
    gesture.press(from, {.touch = true});
    gesture.move_to(to);
    gesture.release(to);
  }

  board::Geometry geometry{*this};
  board::Gesture gesture{*this, geometry};
};

void expect_steady(const board::Board& before, const board::Piece& piece, const board::FeltSet& set) {
  board::Board after = before;
  after.move({piece}, {{board::Area::felt, set.cell}});
  // A split adds the gap between its halves.
  const int cells_added = 1 + static_cast<int>(after.felt().sets().size() - before.felt().sets().size());
  int free_before = set.cell.column;
  int free_after = before.felt().grid().columns - set.cell.column - set.size();
  for (const board::FeltSet& other : before.felt().sets()) {
    if (other.cell.row != set.cell.row || other.id == set.id) continue;
    (other.cell < set.cell ? free_before : free_after) -= other.size() + 1;
  }
  if (cells_added > 1 && cells_added > free_before + free_after) return;
  // Where the row is full on that side, a joker that goes to the other end of its run pushes the rest along too.
  const bool at_edge = std::min(free_before, free_after) <= 1;
  const auto pushed = at_edge ? std::ranges::count_if(faces(set.pieces), &game::Tile::is_joker) : 0;
  for (const board::Piece& old : set.pieces) {
    if (old.tile.is_joker()) continue;
    const board::Cell was = before.felt().cell_of(old.id).value();
    const board::Cell is = after.felt().cell_of(old.id).value();
    EXPECT_EQ(is.row, was.row) << game::to_text(piece.tile) << " on " << game::to_text(faces(set.pieces));
    EXPECT_LE(std::abs(is.column - was.column), cells_added + pushed)
        << game::to_text(piece.tile) << " on " << game::to_text(faces(set.pieces));
  }
}

}  // namespace

TEST(Steady, ARunKeepsItsPlaceAndItsNeighbourSlidesOneCell) {
  Mat mat("R5 R6 R7 R8 | K1 K2 K3", "R9");
  mat.move(mat.lying("R5 R6 R7 R8"), {{board::Area::felt, {0, 0}}});
  mat.move(mat.lying("K1 K2 K3"), {{board::Area::felt, {0, 5}}});
  mat.move(mat.held("R9"), mat.on("R8"));
  EXPECT_EQ(mat.on("R5").place.cell, (board::Cell{0, 0}));
  EXPECT_EQ(mat.on("K1").place.cell, (board::Cell{0, 6}));
}

TEST(Steady, NoTileOfASetThatIsAddedToChangesRowOrMovesFurtherThanWasAdded) {
  int drops = 0;
  for (std::uint64_t seed = 1; seed <= 30; ++seed) {
    SCOPED_TRACE(seed);
    Phone mat("", "");
    if (seed % 2 == 0) mat.geometry.set_areas({0, 0, 1232, 390}, {160, 450, 912, 158});
    follow_round(seed, [&](const game::Table& table, const game::Tiles& rack) {
      mat.show(table, rack);
      mat.commit();
      for (const board::Piece& piece : mat.rack().pieces()) {
        for (const board::FeltSet& set : mat.felt().sets()) {
          if (!mat.fits({piece}, set)) continue;
          expect_steady(mat, piece, set);
          ++drops;
        }
      }
    });
  }
  EXPECT_GT(drops, 1000);
}

TEST(Steady, ATableLiesAlikeHoweverItsTurnIsReached) {
  std::vector<game::Table> tables;
  std::vector<std::vector<board::Cell>> forwards;
  Phone mat("", "");
  const auto cells = [&] {
    std::vector<board::Cell> all;
    for (const board::FeltSet& set : mat.felt().sets()) all.push_back(set.cell);
    return all;
  };
  follow_round(3, [&](const game::Table& table, const game::Tiles& /*rack*/) {
    tables.push_back(table);
    mat.show(table, {});
    mat.commit();
    forwards.push_back(cells());
  });
  for (; !tables.empty(); tables.pop_back()) {
    mat.show(tables.back(), {});
    mat.retrace(tables);
    EXPECT_EQ(cells(), forwards[tables.size() - 1]) << tables.size();
  }
}

TEST(Felt, GathersAFewSetsInItsMiddleAndInColumns) {
  for (const board::Box felt : {kPhoneFelt, board::Box{0, 0, 790, 800}, board::Box{0, 0, 1232, 390}}) {
    Phone mat("", "");
    const bool turned = felt.width == 790;
    if (!turned) mat.geometry.set_areas(felt, kPhoneRack, {.touch = true});
    mat.show(table_of("K1 K2 K3 | R5 B5 Y5 K5 | B7 B8 B9 | Y1 Y2 Y3"), {});
    mat.geometry.set_areas(felt, kPhoneRack, {.touch = true});
    board::Point sum;
    for (const board::FeltSet& set : mat.felt().sets()) {
      sum = sum + mat.geometry.set_box({board::Area::felt, set.cell}, set.size()).centre();
      EXPECT_EQ((set.cell.column - mat.felt().sets()[0].cell.column) % 5, 0);
    }
    EXPECT_NEAR(sum.x / 4, felt.centre().x, felt.width / 8);
    EXPECT_NEAR(sum.y / 4, felt.centre().y, felt.height / 8);
  }
}

TEST(Rack, HasTilesNearlyAsLargeAsItsRoomAllows) {
  for (const board::Box rack :
       {board::Box{0, 0, 345, 86}, {0, 0, 450, 86}, {0, 0, 600, 56}, kPhoneRack, {0, 0, 770, 170}}) {
    Phone mat("", "");
    mat.geometry.set_areas(kPhoneFelt, rack, {.touch = true});
    game::Tiles held;
    while (held.size() < 30) {
      held.push_back(game::all_tiles(2).at(held.size() * 37 % 106));
      mat.show({}, held);
      double widest = 0;
      for (const double rows : {1, 2, 3})
        widest = std::max(widest, std::min(rack.width / std::ceil(static_cast<double>(held.size()) / rows),
                                           rack.height / rows / 1.42));
      if (held.size() < 14) continue;
      EXPECT_GE(mat.geometry.tile_box({board::Area::rack}).width, 0.75 * widest) << held.size() << " in " << rack.width;
    }
  }
}

TEST(OnAPhone, TilesAreAsLargeAsPromised) {
  int fullest = 0;
  for (std::uint64_t seed = 1; seed <= 100; ++seed) {
    Phone mat("", "");
    follow_round(seed, [&](const game::Table& table, const game::Tiles& rack) {
      mat.show(table, rack);
      mat.commit();
      mat.sort(static_cast<board::Order>(seed % 3));
      const auto lying = static_cast<int>(mat.felt().pieces().size());
      fullest = std::max(fullest, lying);
      EXPECT_GE(mat.geometry.tile_box({}).width, lying <= 70 ? 26 : 18) << lying << " tiles, seed " << seed;
      EXPECT_GE(mat.geometry.tile_box({board::Area::rack}).width, rack.size() <= 18   ? 36
                                                                  : rack.size() <= 24 ? 30
                                                                                      : 18)
          << rack.size();
    });
  }
  EXPECT_GT(fullest, 65);
}

TEST(LargeTiles, AreNeverSmaller) {
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    std::array<Phone, 2> mats{Phone("", ""), Phone("", "")};
    for (const bool large : {false, true}) {
      seed % 2 == 0 ? mats.at(large ? 1 : 0).geometry.set_areas({0, 0, 1232, 390}, {160, 450, 912, 158}, {large})
                    : mats.at(large ? 1 : 0).geometry.set_areas(kPhoneFelt, kPhoneRack, {large, true});
    }
    follow_round(seed, [&](const game::Table& table, const game::Tiles& rack) {
      for (Phone& mat : mats) {
        mat.show(table, rack);
        mat.commit();
      }
      for (const board::Area area : {board::Area::felt, board::Area::rack})
        EXPECT_GE(mats[1].geometry.tile_box({area}).width, mats[0].geometry.tile_box({area}).width) << seed;
    });
  }
}

TEST(LargeTiles, AreLargerOnAPhonesTableFromTheStart) {
  Phone mat("R5 R6 R7", "K1");
  const double usual = mat.geometry.tile_box({board::Area::felt}).width;
  mat.geometry.set_areas(kPhoneFelt, kPhoneRack, {true, true});
  EXPECT_GT(mat.geometry.tile_box({board::Area::felt}).width, 1.2 * usual);
}

TEST(OnAPhone, ATileRidesAboveTheFingerAndANearMissGoesToTheSet) {
  Phone mat("R5 R6 R7", "R8 K1");
  const board::Point below = mat.at(mat.lying("R6")) + board::Point{0, 85};
  mat.gesture.press(mat.at(mat.held("R8")), {.touch = true});
  mat.gesture.move_to(below);
  const board::Box carried = mat.gesture.carried_box(mat.held("R8")[0].id).value();
  EXPECT_LT(carried.y + carried.height, below.y);
  mat.gesture.release(below);
  EXPECT_EQ(mat.text(), "R5 R6 R7 R8");
  mat.swipe(mat.at(mat.held("K1")), below);
  EXPECT_EQ(mat.text(), "R5 R6 R7 R8 | K1");
}

TEST(OnAPhone, ATapThatDriftsIsStillATap) {
  Phone mat("R5 R6 R7", "R8 R9");
  for (const char* face : {"R8", "R9"})
    mat.swipe(mat.at(mat.held(face)), mat.at(mat.held(face)) + board::Point{12, -12});
  EXPECT_EQ(mat.gesture.picked().size(), 2);
  mat.swipe(mat.at(mat.lying("R5")), mat.at(mat.lying("R5")) + board::Point{0, 17});
  EXPECT_EQ(mat.text(), "R5 R6 R7 R8 R9");
}

TEST(Tidying, PutsRunsByColourAndThenGroupsByNumberAndIsNoMove) {
  Mat mat("K9 R9 B9 | B1 B2 B3 | K2 R2 J | K7 K8 K9 | K1 K2 K3", "");
  mat.tidy();
  EXPECT_EQ(mat.text(), "K1 K2 K3 | K7 K8 K9 | B1 B2 B3 | K2 R2 J | K9 R9 B9");
  EXPECT_FALSE(mat.touched() || mat.can_undo());
}

TEST(Rack, TakesADrawnTileToItsPlaceWhileItIsSortedEvenInALaterRun) {
  const Mat earlier("", "K1 K3 R5");
  Mat mat("", "K1 K2 K3 R5");
  mat.arrange_rack(earlier.rack().arrangement());
  EXPECT_EQ(mat.rack_row(0), "K1 K2 K3 . R5");
  mat.show({}, tiles("K1 K2 K3 R4 R5"));
  EXPECT_EQ(mat.rack_row(0), "K1 K2 K3 . R4 R5");
}

}  // namespace rummi::test
