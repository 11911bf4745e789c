// Every byte that a seat is sent is checked at once, by playing the same round twice with only the hidden tiles
// changed. If a single byte depended on them, in any field or any encoding, the two runs would differ.

#include <gtest/gtest.h>

#include "kit/guest.hpp"
#include "kit/notation.hpp"
#include "protocol/journal.hpp"

namespace rummi::test {
namespace {

namespace command = protocol::command;

struct Heard {
  std::vector<std::string> first_seat;
  std::vector<std::string> second_seat;
  std::vector<std::string> spectator;
};

/// The seal is the one thing that does depend on them, through a hash with a salt of which nobody is told.
std::vector<std::string> unsealed(std::vector<std::string> frames) {
  for (std::string& frame : frames) {
    v1::ServerMessage message;
    protocol::parse(frame, message);
    const std::string& seal = message.snapshot().seal();
    if (seal.size() == 32U) frame.erase(frame.find(seal), seal.size());
  }
  return frames;
}

Heard play_with_hidden_tiles(bool reversed) {
  Party party(3, "boxed");
  // Seat 0 draws the first tile of the pool and the sixth, which are the same in both runs. The others' are not.
  party.start(rigged_deal({"K1 K2 K3 K4 K5 K6 K7 K8 K9 K10 K11 K12 K13 R1", "Y11 Y12 Y13", "B11 B12 B13"},
                          reversed ? "R7 J J Y1 Y2 R8" : "R7 B1 B2 B3 B4 R8", reversed));
  Guest spectator(party.world, "Zoe");
  spectator.ask(command::join_room(party.code, true));
  party[0].draw();
  party[1].draw();
  party[2].draft("B11 B12");
  party.world.clock.advance(std::chrono::seconds(60));
  party[0].done("J");
  party[0].draw();
  party[1].draft("Y11");
  party[0].disconnect();
  party[0].connect();
  party[1].done("Y11 Y12 Y13");
  party[2].ask(command::set_pause(true));
  party[0].ask(command::list_history(0));
  party[0].ask(command::fetch_round(party[0].room().match_id, 1));
  party[0].ask(command::ask_standings());
  party.restart_server();
  spectator.connect();
  party[0].ask(command::set_pause(false));
  party[2].ask(command::leave_room());
  party[0].ask(command::abandon_match());
  party[0].ask(command::list_history(0));
  return {unsealed(party[0].frames), unsealed(party[1].frames), unsealed(spectator.frames)};
}

}  // namespace

TEST(Secrecy, NoByteSentToASeatOrASpectatorDependsOnHiddenTiles) {
  const Heard one = play_with_hidden_tiles(false);
  const Heard other = play_with_hidden_tiles(true);
  EXPECT_GT(one.first_seat.size(), 30U);
  EXPECT_EQ(one.first_seat, other.first_seat);
  EXPECT_EQ(one.spectator, other.spectator);
  EXPECT_NE(one.second_seat, other.second_seat) << "a seat whose own tiles differ must hear the difference";
}

TEST(Secrecy, EachNewRoundShowsASeatItsOwnViewAndNothingElse) {
  Party party(3, "boxed");
  party.start();
  party.play_round();
  for (Guest& guest : party.guests) guest.frames.clear();
  party.world.clock.advance(std::chrono::seconds(30));
  for (const Guest& guest : party.guests) {
    v1::ServerMessage expected;
    expected.mutable_event()->set_number(guest.room().number);
    expected.mutable_event()->set_clock_ms(60'000);
    expected.mutable_event()->set_seal(protocol::seal_of(party.world.stored(party.code).deal()));
    *expected.mutable_event()->mutable_round_started() =
        protocol::encode(play::Snapshot{{.match_id = "any",
                                         .match = view_of(party.world.stored(party.code).match(), guest.room().seat)}})
            .match()
            .round();
    EXPECT_EQ(guest.frames, std::vector{expected.SerializeAsString()});
  }
}

}  // namespace rummi::test
