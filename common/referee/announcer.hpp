#pragma once

#include "referee/audience.hpp"
#include "referee/decisions.hpp"
#include "referee/timekeeper.hpp"

namespace rummi::referee {

/// Tells a room's audience what has happened, each only what their seat may know. It numbers the events.
class Announcer {
 public:
  /// It keeps these references.
  Announcer(const std::string& code, const RoomState& state, const Timekeeper& time, const Audience& audience,
            const Setup& setup)
      : code_(code), state_(state), time_(time), audience_(audience), setup_(setup) {}

  /// To someone who has just come in, with the chat.
  void greet(const Viewer& viewer, const game::TableChange& draft, Instant now) const;
  void tell_snapshots(const game::TableChange& draft, Instant now);
  /// Only where it has changed, unless `again`. Like every event, it carries the clock.
  void tell_presence(Instant now, bool again = false);
  void tell_event(const game::Event& event, Instant now);
  void tell_draft(const game::TableChange& draft) const;
  const play::Presence& told_presence() const { return told_presence_; }

 private:
  play::Snapshot snapshot_for(const Viewer& viewer, const game::TableChange& draft, Instant now) const;
  play::Presence presence() const;
  play::RoomEvent next_event(Instant now) { return {++last_event_, time_.time_left(now)}; }
  void tell_deal(Instant now);
  void tell_turn(const game::Turn& turn, Instant now);

  const std::string& code_;
  const RoomState& state_;
  const Timekeeper& time_;
  const Audience& audience_;
  const Setup& setup_;
  std::uint32_t last_event_ = 0;
  play::Presence told_presence_;
};

}  // namespace rummi::referee
