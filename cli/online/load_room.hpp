#pragma once

#include <vector>

#include "online/link.hpp"
#include "protocol/session.hpp"

namespace rummi::cli {

using LoadClock = std::chrono::steady_clock;
inline constexpr int kLoadSeats = 4;

/// What all the rooms of a load have seen.
struct LoadTally {
  int started = 0;
  int errors = 0;
  std::string first_error;
  std::int64_t turns = 0;
  std::int64_t bytes = 0;
  std::int64_t matches = 0;
  std::int64_t expert_turns = 0;
  std::int64_t drafts_sent = 0;
  /// Each should be seen by three opponents.
  std::int64_t drafts_seen = 0;
  /// From sending a turn to each opponent's seeing it.
  std::vector<double> delays_ms;
  /// From a clock's reaching zero to the news of it.
  std::vector<double> lateness_ms;

  void fail(const std::string& cause);
};

/// One room of a load, with its players on a WebSocket each. It seats them and starts by itself.
class LoadRoom {
 public:
  enum class Kind : std::uint8_t {
    /// Four players, who move when they are told to.
    paced,
    /// One player, who moves at once, and three experts.
    experts,
    /// Four players who let a clock of one second run out.
    idle
  };

  LoadRoom(Loop& loop, const play::Invite& server, const game::Rules& rules, Kind kind, bool leaves, LoadTally& tally);
  ~LoadRoom();

  /// Now, or as soon as the room is ready for it.
  void take_turn();
  void show_draft();
  /// For a turn to arrive, or the result that follows a round's last turn.
  bool waiting() const;
  /// Its match has ended, and its players have left.
  bool gone() const { return left_ == kLoadSeats; }

 private:
  class Guest;

  void follow(Guest& guest, const play::RoomView& room, const play::Update& update);
  void follow_lobby(Guest& guest, const play::RoomView& room);
  void note_turn(const play::RoomView& room, const play::Update& update);
  void go_on(Guest& guest, const play::RoomView& room);
  Guest* mover() const;
  void pay_turn();

  Loop& loop_;
  const play::Invite& server_;
  Kind kind_;
  bool leaves_;
  LoadTally& tally_;
  std::vector<std::unique_ptr<Guest>> guests_;
  int invited_ = 1;
  bool filled_ = false;
  bool started_ = false;
  int owed_ = 0;
  /// How many players have yet to see the turn that was sent last.
  int unseen_ = 0;
  int drafts_shown_ = 0;
  int left_ = 0;
  LoadClock::time_point sent_at_;
  std::optional<LoadClock::time_point> deadline_;
};

}  // namespace rummi::cli
