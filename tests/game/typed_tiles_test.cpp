#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "kit/files.hpp"
#include "kit/notation.hpp"
#include "offline/tile_words.hpp"

namespace rummi::test {
namespace {

std::string as_read(std::string_view typed) {
  const auto read = game::read_sets(typed, cli::abbreviated);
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

TEST(TypedTiles, MayHaveEveryWordOfEveryCatalogue) {
  const std::map<std::string, std::string> tiles{
      {"black", "K5"}, {"red", "R5"}, {"blue", "B5"}, {"yellow", "Y5"}, {"joker", "J"}};
  for (const auto& file : std::filesystem::directory_iterator(source_file("translations"))) {
    const auto messages = nlohmann::json::parse(read_file(file.path()));
    for (const auto& [id, tile] : tiles) {
      std::istringstream words(messages.value("typed." + id, ""));
      for (std::string word; words >> word;) EXPECT_EQ(as_read(word + (tile == "J" ? "" : " 5")), tile) << word;
    }
  }
  EXPECT_EQ(as_read("Schwarze 1, 2 VERMELHAS, ORANGÉ 3, JÓQUER"), "K1 R2 Y3 J");
}

TEST(TypedTiles, MayHaveSeveralColoursForANumberOrARange) {
  for (const char* typed : {"kry7", "7KRY", "kry 7", "zwart rood geel 7", "noir, rouge, jaune 7",
                            "7 negro rojo naranja", "7 preto, vermelho, amarelo"})
    EXPECT_EQ(as_read(typed), "K7 R7 Y7") << typed;
  for (const char* typed : {"rb3-5", "rot blau 3-5", "3-5 rb"})
    EXPECT_EQ(as_read(typed), "R3 R4 R5 | B3 B4 B5") << typed;
  for (const char* typed : {"rr7", "yo7", "krx7"}) EXPECT_THAT(as_read(typed), testing::HasSubstr("is not a tile"));
  EXPECT_EQ(as_read("red rojo 7"), "'red' has no number");
  EXPECT_EQ(as_read("red K4 blue 5"), "'red' has no number");
}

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
