#pragma once

#include <memory>

#include "play/history/curve.hpp"
#include "play/history/reviewer.hpp"
#include "play/table/device.hpp"

namespace rummi::play {

/// How many of the player's latest matches a client looks through, for their progress and for their missed ways out.
inline constexpr std::size_t kRecentMatches = 10;

struct ImprovementStatus {
  /// The share of chances taken in each match, the oldest first; empty for fewer than two.
  Curve curve;
  /// Empty until there is a match to tell of.
  Text trend;
  /// Both are empty where nothing has been missed.
  Text most_missed;
  Text practise_label;
  int technique = 0;
  RUMMI_FIELDS(curve, trend, most_missed, practise_label, technique)
};

/// How the player's chances went across their latest matches. The device keeps a tally of each, so it is reviewed once.
class Improvement {
 public:
  Improvement(Device& device, Reviewer reviewer) : device_(device), reviewer_(std::move(reviewer)) {}

  /// Whether it counts, and has no tally yet.
  bool lacks(const ScoreSheet& sheet) const;
  /// It does nothing with one that is not lacking.
  void add(const PastMatch& match);
  ImprovementStatus status() const;
  /// It rises whenever a tally has been added.
  int revision() const { return *revision_; }

 private:
  Device& device_;
  Reviewer reviewer_;
  std::shared_ptr<int> revision_ = std::make_shared<int>();
};

}  // namespace rummi::play
