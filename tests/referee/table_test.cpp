// A table with no server around it: plain requests in, plain messages out, and a vector for storage.

#include <gtest/gtest.h>

#include <map>

#include "referee/referee.hpp"
#include "referee/seating.hpp"

namespace rummi::test {
namespace {

using namespace std::chrono_literals;
namespace request = play::request;
using referee::Attendance;

constexpr game::Seat kBeto = game::seat_at(1);

Visitor visitor(int number) {
  return {ConnectionId{static_cast<std::uint64_t>(number)}, PlayerId{number}, "P" + std::to_string(number)};
}

}  // namespace

class BareTable : public testing::Test, referee::Messenger {
 protected:
  BareTable() {
    for (const int person : {1, 2}) enter(person);
    EXPECT_FALSE(ask(1, request::StartMatch{}));
  }

  void enter(int person) {
    referee_.expect(visitor(person).connection);
    EXPECT_FALSE(ask(person, request::JoinRoom{}));
  }

  Error ask(int person, const play::Request& command) {
    const referee::Request asked = referee::PlayerCommand{visitor(person), command};
    const referee::Decision decision = referee_.decide(asked, now_);
    if (const auto* refusal = std::get_if<Error>(&decision)) return *refusal;
    const auto* change = std::get_if<referee::Change>(&decision);
    change != nullptr ? store(*change, &asked) : referee_.carry_out(decision, now_);
    pass({});
    return {};
  }

  void store(const referee::Change& change, const referee::Request* cause) {
    const referee::Write write = referee_.state().write_for(change);
    saved_.record = write.record.value_or(saved_.record);
    if (write.line) saved_.journal.push_back(write.line->entry);
    referee_.take_in(change, cause, now_);
  }

  void pass(Duration time) {
    now_.instant += time;
    referee_.settle(now_);
    while (const auto change = referee_.due_by(now_.instant, std::nullopt, now_)) store(*change, nullptr);
  }

  void tell(std::span<const ConnectionId> connections, const play::ServerMessage& message) override {
    for (const ConnectionId connection : connections) {
      play::RoomView& view = views_[static_cast<int>(connection)];
      if (message.snapshot) play::follow(view, *message.snapshot);
      EXPECT_TRUE(!message.event || play::follow(view, *message.event));
    }
  }

  game::SeededRandom random_{1};
  referee::Setup setup_{random_, [](std::string_view /*bytes*/) { return std::string("seal"); },
                        [](const std::string& name, std::span<const std::string> /*taken*/) { return name; }, 1, 1};
  referee::Moment now_;
  std::map<int, play::RoomView> views_;
  referee::SavedRoom saved_{referee::new_room({}, visitor(1))};
  referee::Referee referee_{"ACD347", referee::RoomState::replayed(saved_).value(), setup_, *this, now_};
};

TEST_F(BareTable, PlaysTurnsKeepsTimeAndLoadsWhatItStored) {
  const int mover = index(views_[1].match.round.mover) + 1;
  EXPECT_EQ(ask(3 - mover, request::Draw{}).code, ErrorCode::not_your_turn);
  EXPECT_FALSE(ask(mover, request::Draw{}));
  pass(120s);
  ASSERT_EQ(views_[1].log.size(), 2);
  EXPECT_EQ(views_[1].log[1].turn.ending, game::Ending::time_out);
  const referee::RoomState loaded = referee::RoomState::replayed(saved_).value();
  EXPECT_EQ(view_of(loaded.match(), kBeto), views_[2].match);
  EXPECT_EQ(play::log_of(loaded.round_log().turns()), views_[2].log);
}

TEST_F(BareTable, GivesEachSeatOneAttendance) {
  const referee::RoomState& state = referee_.state();
  const play::SeatSet only_ana(0b01);
  referee::RollCall roll(state, now_.instant);
  const auto after = [&](Duration time, play::SeatSet connected) {
    roll.update(state, connected, now_.instant += time);
    return roll.attendance(kBeto);
  };
  EXPECT_EQ(after(0s, only_ana), Attendance::away) << "nobody knows how long he was gone before the room was loaded";
  EXPECT_EQ(after(0s, play::SeatSet(0b11)), Attendance::present);
  EXPECT_EQ(after(0s, only_ana), Attendance::briefly_away);
  EXPECT_EQ(after(119s, only_ana), Attendance::briefly_away);
  EXPECT_EQ(after(1s, only_ana), Attendance::away);
  roll.excuse(roll.missing());
  EXPECT_EQ(after(1s, only_ana), Attendance::excused);
  ask(2, request::LeaveRoom{});
  EXPECT_EQ(after(0s, only_ana), Attendance::not_needed);
}

}  // namespace rummi::test
