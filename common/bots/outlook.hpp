#pragma once

#include "game/view.hpp"

namespace rummi::bots {

/// The mover's chance of winning the match, for each way in which this round may end. It is an estimate from the
/// room's scoring, the totals, the rounds left and the sizes of the racks.
class Outlook {
 public:
  /// It keeps the references.
  Outlook(const game::Rules& rules, const game::MatchView& match);

  double after_going_out() const;
  /// Where a rival goes out while the mover's rack is worth this much.
  double after_losing(int points) const;

 private:
  double after(game::Seat winner, int movers_points) const;

  const game::Rules& rules_;
  const game::RoundView& round_;
  game::Standings standings_;
  /// How far, in points, chance may yet move a lead.
  double spread_;
};

}  // namespace rummi::bots
