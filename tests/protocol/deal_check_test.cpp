#include "play/state/deal_check.hpp"

#include <gtest/gtest.h>

#include "crypto/digest.hpp"
#include "game/words.hpp"
#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "protocol/journal.hpp"

namespace rummi::test {
namespace {

using Verdict = play::DealCheck::Verdict;

game::Deal watched_deal() { return rigged_deal({"", "Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 B8 B9 B10 B11 B12 B13", ""}, "R7"); }

/// Seat 0's verdict on a round in which it draws once, where `cheat` has changed each message on its way.
Verdict verdict_after(const std::function<void(v1::ServerMessage&)>& cheat) {
  Party party(3, "family");
  party.start(watched_deal());
  party[0].draw();
  party[1].done("Y1 Y2 Y3 Y4 Y5 Y6 Y7 Y8 | B8 B9 B10 B11 B12 B13");
  play::DealCheck watch(crypto::sha256);
  play::RoomView room;
  for (const std::string& frame : party[0].frames) {
    v1::ServerMessage message;
    protocol::parse(frame, message);
    cheat(message);
    const play::ServerMessage news = protocol::decode(message);
    if (news.snapshot) watch.follow(room, play::follow(room, *news.snapshot));
    if (news.event) watch.follow(room, play::follow(room, *news.event).value());
  }
  return watch.verdict();
}

/// A server that seals one order and deals another, in which two tiles have changed places.
auto seals_with_swap(int one, int other) {
  return [=](v1::ServerMessage& message) {
    play::Reveal claimed{watched_deal().order};
    std::swap(claimed.order[one], claimed.order[other]);
    if (message.has_snapshot()) message.mutable_snapshot()->set_seal(protocol::seal_of(claimed));
    if (message.event().has_reveal()) *message.mutable_event()->mutable_reveal() = protocol::encode(claimed);
  };
}

}  // namespace

TEST(Seal, IsWhatSha256sumGivesForTheSaltAndTheOrder) {
  EXPECT_EQ(game::to_hex(protocol::seal_of({tiles("R4 J K13"), {0xAB, 1}})),
            "7e32309340eaac8bccd94fb59d7b3f82272cef4b251b8e179b044f90c5615f10");
}

TEST(DealCheck, FindsAnHonestDealFair) {
  EXPECT_EQ(verdict_after([](v1::ServerMessage&) {}), Verdict::fair);
}

TEST(DealCheck, FindsAnOrderThatIsNotTheSealedOne) {
  EXPECT_EQ(verdict_after([](v1::ServerMessage& message) {
              if (message.event().has_reveal())
                std::swap(message.mutable_event()->mutable_reveal()->mutable_order()->at(50),
                          message.mutable_event()->mutable_reveal()->mutable_order()->at(100));
            }),
            Verdict::broken);
}

TEST(DealCheck, FindsTilesThatDidNotComeInTheSealedOrder) {
  EXPECT_EQ(verdict_after(seals_with_swap(0, 0)), Verdict::fair);
  EXPECT_EQ(verdict_after(seals_with_swap(0, 14)), Verdict::broken) << "the player's own rack";
  EXPECT_EQ(verdict_after(seals_with_swap(42, 14)), Verdict::broken) << "the player's own draw";
  EXPECT_EQ(verdict_after(seals_with_swap(14, 28)), Verdict::broken) << "between two rivals";
  EXPECT_EQ(verdict_after(seals_with_swap(14, 105)), Verdict::broken) << "a rival's tile, from the bottom of the pool";
}

TEST(DealCheck, SaysNothingOfARoundThatItDidNotSeeInPlay) {
  Party party(2, "family");
  party.start();
  party.play_round();
  play::DealCheck watch(crypto::sha256);
  watch.follow(party[0].room(), {play::Update::Kind::snapshot});
  EXPECT_EQ(watch.verdict(), Verdict::none);
}

}  // namespace rummi::test
