#include "play/room/entrance.hpp"

#include <gtest/gtest.h>

#include "seat_screen.hpp"

namespace rummi::test {

using namespace std::chrono_literals;

/// Beto has gone in mid-match, and Zoe is at the door.
class AtTheDoor : public testing::Test {
 protected:
  AtTheDoor() {
    party_.start();
    party_[1].disconnect();
    entrance_.attach(&zoe_.session());
    entrance_.ask_for_seat(
        party_.code, {.seat = 1, .name = "Beto"}, [this](const play::Text& news) { news_.push_back(outline(news)); },
        [this](const Error& error) { outcome_ = error; });
    party_.world.clock.advance(3s);
  }

  std::size_t requests() { return party_[0].room().presence.claims.size(); }

  Party party_{3, "family"};
  Guest zoe_{party_.world, "Zoe"};
  FakeDevice device_{party_.world.clock};
  play::Entrance entrance_{device_};
  std::optional<Error> outcome_;
  std::vector<std::string> news_;
};

TEST_F(AtTheDoor, ARequestForASeatOutlastsARestartAndEndsInTheSeat) {
  party_.world.restart();
  party_[0].connect();
  zoe_.connect();
  party_.world.clock.advance(2s);
  ASSERT_EQ(requests(), 1);
  EXPECT_EQ(outcome_, std::nullopt);
  party_[0].ask(command_of("give_seat { seat: 1 name: 'Zoe' }"));
  party_.world.clock.advance(1s);
  EXPECT_EQ(outcome_, Error());
  EXPECT_EQ(zoe_.room().seat, game::seat_at(1));
}

TEST_F(AtTheDoor, ARefusalEndsTheAsking) {
  party_[0].ask(command_of("refuse_claim { name: 'Zoe' }"));
  party_.world.clock.advance(1s);
  EXPECT_EQ(outcome_, Error(ErrorCode::claim_refused));
  EXPECT_EQ(zoe_.ask(command_of("claim_seat { seat: 1 code: '" + party_.code + "' }")), v1::ERROR_NONE);
}

TEST_F(AtTheDoor, TheAskerIsToldHowThingsStand) {
  party_[0].disconnect();
  party_.world.clock.advance(2s);
  party_[1].connect();
  party_.world.clock.advance(2s);
  EXPECT_EQ(news_, (std::vector<std::string>{"claim.waiting(Ana)", "claim.nobody_to_ask", "error.seat_in_use(0)"}));
}

TEST_F(AtTheDoor, AWithdrawnRequestIsNotMadeAgain) {
  entrance_.withdraw([](const Error& error) { EXPECT_FALSE(error); });
  party_.world.clock.advance(5s);
  EXPECT_EQ(requests(), 0);
  EXPECT_EQ(outcome_, std::nullopt);
}

TEST(LostMatch, IsToldOnceToAllButTheHostEvenToSomeoneWhoWasOff) {
  Party party(3, "family");
  SeatScreen ana(party, 0);
  SeatScreen beto(party, 1);
  for (SeatScreen* screen : {&ana, &beto}) screen->device.cues.clear();
  party.start();
  EXPECT_EQ(beto.device.count(play::Cue::Kind::match_began), 1);
  const auto carmens_storage = SeatScreen(party, 2).device.kept;
  party[0].ask(protocol::command::abandon_match());
  party[0].ask(protocol::command::add_computer());
  EXPECT_EQ(ana.device.count(play::Cue::Kind::match_lost), 0);
  EXPECT_EQ(beto.device.count(play::Cue::Kind::match_lost), 1);
  EXPECT_EQ(SeatScreen(party, 2, carmens_storage).device.count(play::Cue::Kind::match_lost), 1);
  EXPECT_EQ(SeatScreen(party, 1, beto.device.kept).device.count(play::Cue::Kind::match_lost), 0);
}

}  // namespace rummi::test
