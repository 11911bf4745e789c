#include "protocol/session.hpp"

#include <gtest/gtest.h>

#include "kit/commands.hpp"
#include "kit/notation.hpp"

namespace rummi::test {

/// A session that has been welcomed, and sits in seat 0 of a match of two in which it is to move.
class SessionTest : public testing::Test, protected protocol::Session::Listener {
 protected:
  SessionTest() {
    game::Match match{{}, 2};
    fold(match, rigged_deal({"", ""}));
    room_.match = view_of(match, room_.seat);
    greet();
    send_snapshot();
  }

  void greet() {
    session_.opened();
    v1::ServerMessage message;
    message.mutable_reply()->set_id(sent_.back().id());
    message.mutable_reply()->mutable_welcome();
    EXPECT_TRUE(hear(message));
  }

  void send_snapshot() {
    v1::ServerMessage message;
    *message.mutable_snapshot() = protocol::encode(play::Snapshot{room_});
    EXPECT_TRUE(hear(message));
  }

  static v1::ServerMessage draw_event(std::uint32_t number, int seat) {
    v1::ServerMessage message;
    message.mutable_event()->set_number(number);
    *message.mutable_event()->mutable_turn() =
        protocol::encode(game::TurnView{{game::seat_at(seat), game::Ending::draw, {}, 1}, tiles("J")});
    return message;
  }

  bool hear(const v1::ServerMessage& message) { return session_.received_frame(message.SerializeAsString()); }

  void transmit(std::string frame) override { sent_.emplace_back().ParseFromString(frame); }
  void room_changed(const play::RoomView& /*room*/, const play::Update& /*update*/) override {}
  void dismissed(const Error& /*reason*/, const std::string& /*code*/) override {}
  void turned_away(const Error& /*reason*/, bool lasting) override { turned_away_for_good_ = lasting; }

  void refuse_last(v1::ErrorCode code) {
    v1::ServerMessage message;
    message.mutable_reply()->set_id(sent_.back().id());
    message.mutable_reply()->mutable_error()->set_code(code);
    EXPECT_TRUE(hear(message));
  }

  std::optional<bool> turned_away_for_good_;

  play::RoomView room_{
      .code = "ACD347", .players = {{"Ana"}, {"Beto"}}, .seat = game::Seat{}, .match_id = "0000000000000001"};
  std::vector<v1::Command> sent_;
  protocol::Session session_{*this, 1, {"Ana"}};
};

TEST_F(SessionTest, TakesARepeatedEventOnce) {
  EXPECT_TRUE(hear(draw_event(1, 0)));
  EXPECT_TRUE(hear(draw_event(1, 0)));
  EXPECT_EQ(session_.room()->match.round.rack.size(), 15U);
}

TEST_F(SessionTest, AsksForASnapshotAfterAGap) {
  EXPECT_TRUE(hear(draw_event(2, 0)));
  EXPECT_EQ(session_.room(), room_);
  EXPECT_TRUE(sent_.back().join_room().returning());
}

TEST_F(SessionTest, RepeatsAnUnansweredCommandWithItsIdOnceItIsBackInItsSeat) {
  session_.send_command(protocol::command::add_computer());
  const std::uint32_t id = sent_.back().id();
  session_.closed();
  greet();
  EXPECT_TRUE(sent_.back().has_join_room());
  send_snapshot();
  EXPECT_TRUE(sent_.back().has_add_computer());
  EXPECT_EQ(sent_.back().id(), id);
}

TEST_F(SessionTest, DoesNotRepeatACommandThatMightNowFallOnAnotherSeat) {
  session_.send_command(protocol::command::remove_seat(1));
  session_.closed();
  session_.send_command(protocol::command::abandon_match());
  greet();
  send_snapshot();
  EXPECT_TRUE(sent_.back().has_join_room());
}

TEST_F(SessionTest, KeepsItsRoomWhenTheServerSendsNonsense) {
  EXPECT_FALSE(session_.received_frame("\xFF\xFF\xFF"));
  EXPECT_FALSE(hear(draw_event(1, 1)));
  EXPECT_FALSE(hear(draw_event(1, 9)));
  v1::ServerMessage message;
  *message.mutable_snapshot() = protocol::encode(play::Snapshot{room_});
  message.mutable_snapshot()->mutable_match()->mutable_round()->set_rack("\x7F");
  EXPECT_FALSE(hear(message));
  EXPECT_EQ(session_.room(), room_);
}

TEST_F(SessionTest, NeverSendsOnePlayersCommandAsAnother) {
  session_.closed();
  std::optional<Error> outcome;
  session_.ask(play::request::RemoveName{}, [&](const play::Reply& reply) { outcome = reply.error; });
  session_.switch_player({{"Beto"}});
  EXPECT_EQ(outcome, Error(ErrorCode::cancelled));
  greet();
  EXPECT_EQ(sent_.back().hello().name(), "Beto");
  EXPECT_EQ(session_.room(), std::nullopt);
}

TEST_F(SessionTest, ComesBackWithNoNameUnlessTheServerAsksForOne) {
  session_.closed();
  session_.opened();
  EXPECT_EQ(sent_.back().hello().name(), "");
  refuse_last(v1::ERROR_BAD_NAME);
  EXPECT_EQ(sent_.back().hello().name(), "Ana");
  EXPECT_EQ(session_.room(), room_);
}

TEST_F(SessionTest, InABrowserWouldRatherBeRefusedThanComeBackAsSomeoneNew) {
  session_.closed();
  session_.opened();
  EXPECT_FALSE(sent_.back().hello().known());
  session_.closed();
  session_.switch_player({{.name = "Ana", .cookie_slot = 0}});
  greet();
  session_.closed();
  session_.opened();
  EXPECT_TRUE(sent_.back().hello().known());
  refuse_last(v1::ERROR_STORAGE_FAILING);
  EXPECT_EQ(turned_away_for_good_, false);
  session_.closed();
  session_.opened();
  refuse_last(v1::ERROR_IDENTITY_MOVED);
  EXPECT_EQ(turned_away_for_good_, true);
  EXPECT_FALSE(session_.wants_connection());
}

TEST_F(SessionTest, PeeksForNobodyAndAsksNothingElse) {
  session_.closed();
  session_.switch_player(std::nullopt);
  sent_.clear();
  session_.send(play::request::ListHistory{}, {});
  session_.send(play::request::Peek{"ACD347"}, {});
  session_.opened();
  ASSERT_EQ(sent_.size(), 1);
  EXPECT_EQ(sent_[0].peek().room(), "ACD347");
}

}  // namespace rummi::test
