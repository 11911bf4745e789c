#include <gtest/gtest.h>

#include "inspection.hpp"
#include "kit/notation.hpp"
#include "screen/companion.hpp"

namespace rummi::test {

// The README's picture: scripts/screenshots saves it.
TEST(Portrait, OfATurnInTheMaking) {
  Server server;
  User rosa("Rosa");
  rosa.resize(1280, 720);
  rosa.host_on(server);
  Companion miguel(server, "Miguel", rosa.room().code);
  Companion june(server, "June", rosa.room().code);
  rosa.click("addComputer");
  start_with_deal(server, rosa,
                  rigged_deal({"K11 R11 Y11 R8 R9 K7 K1 K3 B5 B6 Y9 Y10 R2 J", "R3 R4 R5 R6 K8 B8 Y8 K2 K3 K4 K5 K6",
                               "B9 B10 J B12 B13 Y1 Y2 Y3 Y5 Y6 Y7", "K12 R12 Y12 B1 B2 B3 B4 K13 R1 Y4 K9 B7 R7 Y10"},
                              "Y2 R13"));
  const auto play_to_the_end = [&](Companion& player, const std::string& added) {
    wait_for("their turn", [&] { return player.room().may_move(); });
    player.done((game::to_text(sets_of(player.room().match.round.table)) + "|" + added).c_str());
  };
  rosa.wait_for_turn();
  for (const char* tile : {"K11", "R11", "Y11"}) rosa.click(rosa.held(tile));
  rosa.key(Qt::Key_N);
  rosa.click("done");
  play_to_the_end(miguel, "R3 R4 R5 R6 | K8 B8 Y8");
  play_to_the_end(june, "B9 B10 J B12 B13 | Y1 Y2 Y3");
  rosa.wait_for_turn();
  rosa.click("draw");
  play_to_the_end(miguel, "K2 K3 K4 K5 K6");
  play_to_the_end(june, "Y5 Y6 Y7");
  rosa.wait_for_turn();
  rosa.drag(rosa.held("K7"), rosa.lying("K5"));
  const QPoint spot(560, 350);
  rosa.drag(rosa.held("R8"), spot);
  rosa.drag(rosa.held("R9"), spot);
  rosa.press(rosa.held("J"));
  rosa.move(spot + QPoint(150, 45));
  inspect(rosa, "portrait");
  EXPECT_EQ(rosa.text("flaw"), "1 more tile");
}

}  // namespace rummi::test
