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

/// proto/rummi/v1/journal.proto explains the fields.
struct FormerHolder {
  play::Player shown;
  PlayerId player = PlayerId::computer;
  bool played = false;
  bool began = false;
  std::int64_t may_return_until = 0;
  bool taken_back = false;
  MemberId member = MemberId::none;
  RUMMI_MESSAGE(FormerHolder, shown, player, played, began, may_return_until, taken_back, member)
};

/// What a seat has been through in the present match.
struct SeatHistory {
  /// Those that its present holder has taken.
  int hints = 0;
  /// The round in which a person took it over from a computer; 0 if none did.
  int from_round = 0;
  /// The turn in which its present holder got it. Turns that were missed before that are not theirs.
  game::TurnNumber held_since{};
  bool was_lent = false;
  int earlier_extra_seconds = 0;
  /// Over days: how many rounds' results its holder has been shown.
  int rounds_seen = 0;
};

/// One seat of a room.
struct Chair {
  Occupant occupant;
  PlayerId holder = PlayerId::computer;
  /// Empty for a computer, and for someone who has had their name removed.
  std::string name;
  play::Look look;
  play::Handicap handicap;
  SeatHistory history;
  /// Each once, and never the present holder.
  std::vector<FormerHolder> former;
  /// At a club's table the seat is this member's, and any of their players may be its holder.
  MemberId member = MemberId::none;
  /// The member's newest device when they sat down. The table is told of any later one.
  std::int64_t known_device = 0;
  /// The number of the last line of chat that its holder has read.
  int line_read = 0;

  /// Null unless the player has held it before.
  const FormerHolder* former_holder(PlayerId player) const;
  /// Whether someone may still take it back at that time.
  bool may_be_taken_back(std::int64_t unix_seconds) const;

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
