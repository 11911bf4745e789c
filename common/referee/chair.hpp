#pragma once

#include <variant>
#include <vector>

#include "referee/visitor.hpp"

namespace rummi::referee {

/// The seat's holder plays it.
struct Person {};

struct Computer {
  game::Level level = game::Level::medium;
  bool match_me = false;
};

/// The computer plays for the seat's holder.
struct StandIn {
  enum class Because : std::uint8_t {
    /// They have let their time run out, and have the seat back when they ask.
    idle,
    /// They have it back as soon as they return.
    away,
    /// For good.
    left
  };

  Because because = Because::left;
  /// For one who has left, the first round that they did not finish; 0 where that is not known.
  int left_in_round = 0;
};

using Occupant = std::variant<Person, Computer, StandIn>;

struct Holder {
  PlayerId player{};
  /// The seat was given away during their short absence, and is theirs again if they come by this time.
  std::int64_t may_return_until = 0;
};

/// What a seat has been through in the present match.
struct SeatHistory {
  int hints = 0;
  /// The round in which a person took it over from a computer; 0 if none did.
  int from_round = 0;
  /// The turn in which its present holder got it. Turns that were missed before that are not theirs.
  game::TurnNumber held_since{};
  bool was_lent = false;
  int earlier_extra_seconds = 0;
};

/// One seat of a room.
struct Chair {
  Occupant occupant;
  /// The people who have had it in this match, with the present one last. A computer's has none.
  std::vector<Holder> holders;
  /// Empty for a computer, and for someone who has had their name removed.
  std::string name;
  play::Look look;
  play::Handicap handicap;
  SeatHistory history;

  PlayerId holder() const { return holders.empty() ? PlayerId::computer : holders.back().player; }
  /// An earlier holder who may still take it back at that time; null for none.
  const Holder* returning_holder(std::int64_t unix_seconds) const;

  bool is_computer() const { return std::holds_alternative<Computer>(occupant); }
  bool played_by_person() const { return std::holds_alternative<Person>(occupant); }
  bool has_stand_in(StandIn::Because because) const;
  /// Whether it is a person's who has not left, whoever plays it for now.
  bool is_held() const { return !is_computer() && !has_stand_in(StandIn::Because::left); }

  /// As clients see it.
  play::Player shown() const;
};

Chair chair_for(const Visitor& visitor);

}  // namespace rummi::referee
