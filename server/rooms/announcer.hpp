#pragma once

#include "rooms/audience.hpp"
#include "rooms/timekeeper.hpp"

namespace rummi::rooms {

/// Tells a room's audience what has happened, each only what their seat may know. It numbers the events.
class Announcer {
 public:
  /// It keeps these references.
  Announcer(const std::string& code, const RoomState& state, const Timekeeper& time, const Audience& audience,
            const Clock& clock)
      : code_(code), state_(state), time_(time), audience_(audience), clock_(clock) {}

  void tell_snapshot(const Viewer& viewer, const game::TableChange& draft) const;
  void tell_snapshots(const game::TableChange& draft);
  /// Only where it has changed, unless `again`. Like every event, it carries the clock.
  void tell_presence(bool again = false);
  void tell_event(const game::Event& event);
  void tell_draft(const game::TableChange& draft) const;
  void tell_chat(const v1::ChatLine& line) const;

 private:
  play::Presence presence() const;
  v1::ServerMessage next_event();
  void tell_deal();
  void tell_turn(const game::Turn& turn);

  const std::string& code_;
  const RoomState& state_;
  const Timekeeper& time_;
  const Audience& audience_;
  const Clock& clock_;
  std::uint32_t last_event_ = 0;
  play::Presence told_presence_;
};

}  // namespace rummi::rooms
