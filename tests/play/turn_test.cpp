#include <gtest/gtest.h>

#include "play/room/sharing.hpp"
#include "seat_screen.hpp"

namespace rummi::test {

using namespace std::chrono_literals;
using CueKind = play::Cue::Kind;

class TurnOnScreen : public testing::Test {
 protected:
  TurnOnScreen() {
    party_[0].ask(protocol::command::allow_hints(true));
    party_.start(rigged_deal({"Y11 Y12 Y13 R1 R2 R3", "B10 B11 B12"}, "J"));
    ana_.emplace(party_, 0);
  }

  Party party_{2, "boxed"};
  std::optional<SeatScreen> ana_;
};

TEST_F(TurnOnScreen, OffersNoDrawFromAnEmptyPool) {
  for (int left = party_[0].room().match.round.pool_size; left > 0; --left) party_.mover().draw();
  EXPECT_EQ(ana_->prompt(), "turn.open_or_pass(30)");
}

TEST_F(TurnOnScreen, JudgesTheDraftAsItGrowsAndShowsItToTheOthers) {
  EXPECT_EQ(ana_->prompt(), "turn.open(30)");
  ana_->pointer.lay("Y11 Y12");
  EXPECT_EQ(ana_->prompt(), "flaw.sentence.too_short");
  EXPECT_EQ(party_[1].table(), "Y11 Y12");
  ana_->room.turn().done();
  EXPECT_EQ(ana_->device.last(CueKind::refused), "flaw.sentence.too_short");
  ana_->pointer.drag(ana_->pointer.held("Y13"), ana_->pointer.lying("Y11"));
  EXPECT_EQ(ana_->prompt(), "board.legal");
  EXPECT_EQ(outline(ana_->turn().stake), "turn.stake_stands");
  ana_->room.turn().done();
  EXPECT_EQ(ana_->prompt(), "turn.other(Beto)");
  party_[1].done("Y11 Y12 Y13 | B10 B11 B12");
  EXPECT_EQ(ana_->pointer.marked(play::Mark::changed), "B10 B11 B12");
  EXPECT_EQ(outline(ana_->turn().news), "story.own_play(Ana, 3) story.play(Beto, 3)");
}

TEST(Sharing, PrefersThePublicUrlAndNeverGivesOutThisComputersOwnAddress) {
  const auto shared = [](const play::Origins& origins) {
    const play::Sharing sharing = play::sharing_for(origins);
    return sharing.origin + " " + outline(sharing.warning);
  };
  EXPECT_EQ(shared({"https://casa.example", "http://10.0.0.2", "http://10.0.0.3"}), "https://casa.example ");
  EXPECT_EQ(shared({"", "http://10.0.0.2", "http://localhost:7866"}), "http://10.0.0.2 invite.unencrypted");
  EXPECT_EQ(shared({"", "", "https://casa.example"}), "https://casa.example ");
  EXPECT_EQ(shared({"", "", "http://127.0.0.1:7866"}), " invite.no_browsers");
}

TEST_F(TurnOnScreen, WarnsOnceAtTenSecondsAndTellsThePenalty) {
  party_.world.clock.advance(49s);
  EXPECT_EQ(outline(ana_->room.clock().face().text), "0:11");
  EXPECT_EQ(ana_->device.count(CueKind::time_is_short), 0);
  party_.world.clock.advance(11s);
  EXPECT_EQ(ana_->device.count(CueKind::time_is_short), 1);
  EXPECT_EQ(ana_->device.last(CueKind::refused), "story.own_penalty(Ana, 3)");
  EXPECT_EQ(tiles(ana_->pointer.marked(play::Mark::drawn)).size(), 3);
}

TEST_F(TurnOnScreen, KeepsTheDraftThroughALostLinkAndTheRackThroughARestart) {
  ana_->pointer.lay("Y11 Y12");
  ana_->lose_link();
  EXPECT_EQ(outline(ana_->room.outage()), "outage.own_turn");
  party_.restart_server();
  EXPECT_EQ(party_[1].table(), "Y11 Y12");
  ana_->pointer.start_over();
  ana_->pointer.sort(board::Order::by_groups);
  party_.world.settle();
  const std::string arrangement = ana_->room.turn().table().board().rack().arrangement();
  const auto kept = ana_->device.kept;
  ana_.emplace(party_, 0, kept);
  EXPECT_EQ(ana_->room.turn().table().board().rack().arrangement(), arrangement);
}

TEST_F(TurnOnScreen, AHintAsksBeforeItPutsTheDraftBackAndCanBeUndone) {
  ana_->pointer.lay("R1 R2");
  ana_->room.turn().next_hint();
  EXPECT_EQ(ana_->prompt(), "hint.there_is_play");
  ana_->room.turn().next_hint();
  ana_->room.turn().next_hint();
  EXPECT_EQ(ana_->prompt(), "hint.put_back_warning");
  EXPECT_EQ(ana_->pointer.table(), "R1 R2");
  ana_->room.turn().next_hint();
  EXPECT_NE(ana_->pointer.table(), "R1 R2");
  ana_->pointer.undo();
  EXPECT_EQ(ana_->pointer.table(), "R1 R2");
}

TEST_F(TurnOnScreen, SaysWhomTheRoomWaitsFor) {
  party_[1].disconnect();
  ana_->room.turn().draw();
  party_.world.clock.advance(45s);
  EXPECT_EQ(outline(ana_->status().pause_story), "pause.waiting(Beto, 1) pause.cost(Beto, 1)");
  EXPECT_EQ(ana_->room.clock().face().seconds, 15);
}

TEST(LockedSet, LightsUpOnlyForATileThatLengthensItOrReplacesItsJokerFromTheRack) {
  const auto lights_up = [](const char* joker_sets, const char* face, bool from_rack) {
    FakeClock clock;
    FakeDevice device(clock);
    play::Tabletop table(device);
    Pointer pointer(device, table);
    const char* lying = "R3 J R5 R6 R7 | K9 B9 Y9 J | R9 R10 R11 R12";
    table.set_editable(true);
    table.deal(opened(std::string("family joker_sets=") + joker_sets, lying, "R5 R8 R9"), table_of(lying));
    pointer.tap(from_rack ? pointer.held(face) : pointer.lying(face));
    return std::ranges::any_of(table.scene().plates, &play::PlateShape::fits);
  };
  EXPECT_TRUE(lights_up("locked", "R8", true));
  EXPECT_TRUE(lights_up("locked", "R9", true));
  EXPECT_FALSE(lights_up("locked", "R5", true));
  EXPECT_FALSE(lights_up("locked", "R9", false));
  EXPECT_TRUE(lights_up("free", "R5", true));
  EXPECT_TRUE(lights_up("free", "R9", false));
}

TEST(RulesOnScreen, ReachTheGuestsAndAreKeptByName) {
  Party party(2, "family");
  SeatScreen ana(party, 0);
  ana.room.rules().step_option("turn_seconds", -1);
  ana.room.rules().set_option("rounds", 99);
  ana.room.rules().save_as("Casa");
  party.world.settle();
  EXPECT_EQ(party[1].room().rules, rules("family turn_seconds=90 rounds=12"));
  EXPECT_EQ(play::last_rules(ana.device), party[1].room().rules);
  EXPECT_EQ(outline(ana.room.rules().status().named.back().title), "Casa");
}

TEST_F(TurnOnScreen, GoesOnWithItsClockWhileTheLinkIsDown) {
  ana_->lose_link();
  party_.world.clock.advance(std::chrono::seconds(10));
  EXPECT_EQ(ana_->room.clock().face().seconds, 50);
  EXPECT_EQ(outline(ana_->room.outage()), "outage.own_turn");
  ana_->pointer.lay("Y11 Y12 Y13");
  EXPECT_EQ(outline(ana_->turn().stake), "turn.stake_unsent");
  ana_->room.turn().done();
  EXPECT_EQ(ana_->device.last(CueKind::refused), "");
  EXPECT_EQ(outline(ana_->room.outage()), "outage.move_waits");
  EXPECT_EQ(outline(ana_->turn().prompt), "turn.sending");
  party_[0].connect();
  EXPECT_EQ(party_[1].round().rack_sizes.at(0), 11);
}

TEST_F(TurnOnScreen, SaysOnAReturnWhatWasMissedUntilThatIsClosed) {
  ana_->pointer.lay("R1 R2");
  party_.world.settle();
  ana_->lose_link();
  party_.world.clock.advance(std::chrono::seconds(50));
  party_[1].ask(protocol::command::stop_waiting());
  party_.world.clock.advance(std::chrono::seconds(15));
  party_[1].draw();
  const auto kept = ana_->device.kept;
  const std::string story = "away.meanwhile(story.own_penalty(Ana, 1) away.draft_lost story.draw(Beto, 1))";
  party_[0].connect();
  EXPECT_EQ(outline(ana_->status().offer.story), story);
  ana_->room.close_offer();
  party_.restart_server();
  EXPECT_EQ(outline(ana_->status().offer.story), "");
  ana_.emplace(party_, 0, kept);
  EXPECT_EQ(outline(ana_->status().offer.story), story) << "after a reload";
}

TEST_F(TurnOnScreen, DrawsTheTableSmallerOnlyWhereACardWouldCoverATile) {
  play::Tabletop& table = ana_->room.turn().table();
  ana_->pointer.lay("R1 R2 R3");
  const board::Point at_the_top = ana_->pointer.lying("R1");
  table.set_covered(100);
  EXPECT_EQ((ana_->pointer.lying("R1") - at_the_top).length(), 0);
  ana_->pointer.drag(ana_->pointer.held("Y11"), ana_->pointer.cell(table.board().felt().grid().rows - 1, 3));
  const auto cells = table.board().felt().sets();
  for (const play::PieceShape& piece : table.scene().pieces)
    EXPECT_TRUE(piece.on_rack || piece.box.y + piece.box.height <= 390 - 100);
  table.set_covered(0);
  EXPECT_EQ(table.board().felt().sets(), cells);
  EXPECT_EQ((ana_->pointer.lying("R1") - at_the_top).length(), 0);
}

TEST_F(TurnOnScreen, LetsTheHostCloseACardAndAnswerAtTheSeatInstead) {
  party_[1].disconnect();
  for (const std::string name : {"Zoe", "Yago"}) {
    Guest asker(party_.world, name);
    asker.ask(command_of("claim_seat { code: '" + party_.code + "' seat: 1 }"));
    EXPECT_EQ(outline(ana_->status().offer.story), "claim.asks(" + name + ", Beto) claim.result_stays");
    ana_->room.close_offer();
    EXPECT_EQ(outline(ana_->status().offer.story), "");
    EXPECT_EQ(std::ranges::count(ana_->status().seats.at(1).actions, name, &play::Action::name), 1);
    asker.disconnect();
  }
}

}  // namespace rummi::test
