#pragma once

#include <set>

#include "online/link.hpp"
#include "protocol/session.hpp"

namespace rummi::cli {

/// What the players of one match have seen between them. Turns are known by their numbers.
struct Tally {
  std::optional<play::RoomView> ending;
  std::set<std::uint32_t> timeouts;
  std::set<std::uint32_t> lost_turns;
  int reconnects = 0;
  bool reached_server = false;
  /// Why the match cannot go on; empty while it can.
  std::string failure;
};

/// A computer player on a WebSocket of its own, which it opens again whenever it drops.
class Player final : private protocol::Session::Listener {
 public:
  struct Manner {
    std::string name;
    std::string secret;
    std::chrono::milliseconds think{};
    /// It lets every turn time out.
    bool idle = false;
  };

  /// It must last for as long as the loop is run.
  Player(Loop& loop, play::Invite server, Manner manner, Tally& tally);

  /// A refusal is the match's failure, unless it is one that passes.
  void insist(const play::Request& request);

  const std::optional<play::RoomView>& room() const { return session_.room(); }
  const std::string& secret() const { return manner_.secret; }
  /// It has seen the match end, and left.
  bool gone() const { return gone_; }

 private:
  void transmit(std::string frame) override;
  void welcomed(const play::Welcome& welcome) override;
  void room_changed(const play::RoomView& room, const play::Update& update) override;
  void dismissed(const Error& reason, const std::string& /*code*/) override;
  void turned_away(const Error& reason, bool /*lasting*/) override;

  void connect();
  void lost_connection(const std::string& cause, bool lasting);
  void act();
  void end_turn();
  void send_and_act(const play::Request& request);
  void fail(const std::string& cause);

  Loop& loop_;
  play::Invite server_;
  Manner manner_;
  Tally& tally_;
  protocol::Session session_;
  std::unique_ptr<Link> link_;
  std::optional<std::chrono::steady_clock::time_point> lost_at_;
  bool welcomed_before_ = false;
  /// It is thinking, or waiting for an answer.
  bool busy_ = false;
  bool gone_ = false;
  std::uint32_t turns_seen_ = 0;
  std::optional<game::TurnNumber> ready_for_;
};

}  // namespace rummi::cli
