#include <gmock/gmock.h>

#include <set>
#include "play/learn/tutorial.hpp"
#include "play/words/avatar.hpp"
#include "seat_screen.hpp"

namespace rummi::test {
namespace {

/// Does what the hand shows until it shows nothing, and gives how many moves that took.
int follow_hand(Pointer& pointer, const play::Tabletop& table) {
  int moves = 0;
  for (play::HandShape hand = table.scene().hand; hand.from.width > 0 && moves < 30; hand = table.scene().hand) {
    pointer.press(hand.from.centre(), {});
    if (hand.rests) pointer.hold();
    pointer.move_to(hand.from.centre() + board::Point{0, -30});
    pointer.release(hand.to.centre());
    ++moves;
  }
  return moves;
}

}  // namespace

class Newcomer : public testing::Test {
 protected:
  SeatScreen& dealt(const char* rack) {
    party_.start(rigged_deal({rack, "B10 B11 B12"}, "J"));
    return ana_.emplace(party_, 0, std::map<std::string, std::string>{{"has_played", ""}});
  }
  play::Tabletop& table() { return ana_.value().room.turn().table(); }

  Party party_{2, "boxed"};
  std::optional<SeatScreen> ana_;
};

constexpr const char* kWithOpening = "J R8 R9 K4 B4 Y4 K1 K13 R1 R12 B2 B7 Y6 Y10";
constexpr const char* kWithNoOpening = "K1 K2 K3 K7 K13 R1 R5 R9 R12 B2 B4 B8 Y6 Y10";

TEST_F(Newcomer, IsShownEachMoveOfAnOpeningAndThenNeverAgain) {
  SeatScreen& ana = dealt(kWithOpening);
  EXPECT_THAT(ana.prompt(), testing::StartsWith("coach.first"));
  EXPECT_EQ(table().status().next_button, play::NextButton::none);
  EXPECT_EQ(follow_hand(ana.pointer, table()), 6);
  EXPECT_EQ(table().status().next_button, play::NextButton::done);
  ana.room.turn().done();
  EXPECT_EQ(ana.prompt(), "turn.other(Beto)");
  EXPECT_FALSE(play::is_newcomer(ana.device));
}

TEST_F(Newcomer, WhoGoesTheirOwnWayGetsTheVerdictInstead) {
  SeatScreen& ana = dealt(kWithOpening);
  ana.pointer.lay("K13");
  EXPECT_EQ(ana.prompt(), "flaw.sentence.too_short");
  EXPECT_EQ(table().scene().hand.from.width, 0);
}

TEST_F(Newcomer, IsPointedToDrawOnlyWithNoOpeningAndOnlyOnTheirTurn) {
  SeatScreen& ana = dealt(kWithNoOpening);
  EXPECT_EQ(ana.prompt(), "coach.draw(30)");
  EXPECT_EQ(table().status().next_button, play::NextButton::draw);
  ana.room.turn().draw();
  ana.turn();
  ana.room.turn().press_plan();
  EXPECT_EQ(table().status().next_button, play::NextButton::none);
}

TEST(TutorialsHand, SolvesEveryLessonWithOneSentenceForEachMove) {
  FakeClock clock;
  FakeDevice device(clock);
  play::Tutorial tutorial(device);
  Pointer pointer(device, tutorial.table());
  std::vector<int> moves;
  for (int lesson = 1; lesson <= tutorial.status().lessons; ++lesson) {
    tutorial.begin(lesson);
    moves.push_back(follow_hand(pointer, tutorial.table()));
    EXPECT_EQ(tutorial.status().solved, moves.back() > 0) << lesson;
    EXPECT_THAT(outline(tutorial.status().text), testing::EndsWith(moves.back() > 0 ? "_moral" : "lesson.draw"));
  }
  EXPECT_THAT(moves, testing::ElementsAre(3, 3, 6, 2, 3, 1, 4, 4, 0, 1));
}

TEST(TutorialsHand, GoesOnFromMovesThatWereMadeInAnotherOrder) {
  FakeClock clock;
  FakeDevice device(clock);
  play::Tutorial tutorial(device);
  Pointer pointer(device, tutorial.table());
  tutorial.begin();
  pointer.lay("R5 R6");
  EXPECT_EQ(follow_hand(pointer, tutorial.table()), 1);
  EXPECT_TRUE(tutorial.status().solved);
}

TEST(Looks, AreGivenToNewPlayersAndDifferAmongFriends) {
  Party party(6, "boxed");
  const play::Players& players = party[0].room().players;
  std::set<std::string> pictures;
  for (const game::Seat seat : game::all_seats(6)) {
    pictures.insert(play::picture_of(players, seat));
    EXPECT_EQ(play::colour_of(players, seat), play::colour_of({players[index(seat)]}, {}));
  }
  EXPECT_EQ(pictures.size(), 6);
}

TEST(Marks, HaveTheColourOfWhoeverPlayedEachTile) {
  Party party(3, "boxed");
  party.start(rigged_deal({"K1", "B10 B11 B12", "R10 R11 R12"}));
  SeatScreen ana(party, 0);
  ana.room.turn().draw();
  ana.turn();
  party[1].done("B10 B11 B12");
  party[2].done("B10 B11 B12 | R10 R11 R12");
  const std::vector<play::SeatRow> seats = ana.status().seats;
  std::map<int, game::Tiles> by_colour;
  for (const play::PieceShape& piece : ana.room.turn().table().scene().pieces) {
    if (piece.mark == play::Mark::changed) by_colour[piece.colour].push_back(game::Tile::from_face(piece.face).value());
  }
  EXPECT_EQ(game::to_text(by_colour[seats[1].colour]), "B10 B11 B12");
  EXPECT_EQ(game::to_text(by_colour[seats[2].colour]), "R10 R11 R12");
}

TEST(BestPlay, MarksOnlyTheTilesThatCameFromTheRack) {
  play::BestPlay best;
  best.consider(table_of("K3 K4 K5 K6"),
                {.change = game::change_to(table_of("K3 K4 K5 K6"), sets("K3 K4 K5 | K6 R6 B6"))}, 1);
  EXPECT_EQ(game::to_text(best.tiles), "R6 B6");
  EXPECT_EQ(best.laid, 2);
}

}  // namespace rummi::test
