#include <gmock/gmock.h>

#include "kit/notation.hpp"

namespace rummi::test {
namespace {

std::string as_read(std::string_view typed) {
  const auto read = game::read_sets(typed);
  return read ? game::to_text(*read) : read.error();
}

}  // namespace

TEST(TypedTiles, MayBeARange) {
  for (const char* typed : {"r3-5", "R3-R5", "3-5r", "red 3-5", "3–5 rojo", "R3 - 5", "R3-R4-R5", "r3-4-5"})
    EXPECT_EQ(as_read(typed), "R3 R4 R5") << typed;
  EXPECT_EQ(as_read("R5-3"), "'R5-3' is not a range: put the lower number first");
}

TEST(TypedTiles, MayHaveColourWordsInEitherLanguageAndOrder) {
  for (const char* typed : {"RED 4, BLACK 5, orange 6", "4 rojo 5 negro 6 naranja", "roja 4 negra 5 amarilla 6",
                            "red 4, 5 negro, O6", "4red black5 6 Yellow"})
    EXPECT_EQ(as_read(typed), "R4 K5 Y6") << typed;
  for (const char* typed : {"blue 4 5 6", "blue 4, 5, 6", "4, 5, 6 azules", "4 5 6 azul"})
    EXPECT_EQ(as_read(typed), "B4 B5 B6") << typed;
}

TEST(TypedTiles, MayHaveAnyNameForAJoker) { EXPECT_EQ(as_read("Y2 * comodín COMODÍN Joker"), "Y2 J J J J"); }

TEST(TypedTiles, MayHaveADashBetweenSets) {
  for (const char* typed : {"B4,B5,B6 - R9,B9,K9", "B4 B5 B6-R9 B9 K9", "b4-6 — R9-B9-K9",
                            "4 5 6 azul - 9 rojo, 9 azul, 9 negro", "- B4 B5 B6\n- R9 B9 K9"})
    EXPECT_EQ(as_read(typed), "B4 B5 B6 | R9 B9 K9") << typed;
  EXPECT_EQ(as_read("R1 R2 R3 - R7 R8 R9"), "R1 R2 R3 | R7 R8 R9");
}

TEST(TypedTiles, AreNeverGuessed) {
  for (const char* typed : {"A5", "N5", "5"})
    EXPECT_THAT(as_read(typed), testing::HasSubstr("K is black, R red, B blue and Y yellow")) << typed;
  EXPECT_EQ(as_read("red 4 5 blue"), "'blue' has no number");
}

}  // namespace rummi::test
