#pragma once

// The part of a room that is on disk, and how a change to it is stored and folded in.

#include <array>
#include <vector>

#include "game/match.hpp"
#include "rooms/store.hpp"

namespace rummi::rooms {

/// A new record, an event of the match, or both where a match begins.
struct Change {
  std::optional<RoomRecord> record;
  std::optional<game::Event> event;
  CommandKey command = CommandKey::none;
};

class RoomState {
 public:
  /// Replays the journal. Throws protocol::Malformed where the room is damaged.
  explicit RoomState(const SavedRoom& saved);

  const RoomRecord& record() const { return record_; }
  /// It means nothing in the lobby.
  const game::Match& match() const { return match_; }
  /// Of the present round, and secret until that has ended.
  const play::Reveal& deal() const { return deal_; }
  play::Phase phase() const;
  int rounds_played() const { return static_cast<int>(match_.results.size()); }
  bool match_under_way() const { return phase() == play::Phase::playing || phase() == play::Phase::between_rounds; }
  bool computer_moves() const;
  /// That of the computer which plays the seat, as the rounds so far have left it.
  game::Level level_of(game::Seat seat) const;
  /// The record with no match, and each computer at its present level.
  RoomRecord lobby() const;
  /// What the clock has at the start of this turn, or had when it was last saved; nothing with no clock.
  std::optional<Duration> time_for_turn() const;
  /// The people's seats that have timed out twice in a row.
  play::SeatSet idle() const;

  /// The round's turns so far, as a serialized Snapshot that has only its `log`. That takes a tenth of their memory.
  const std::string& round_log() const { return round_log_; }
  const play::BestPlay& best_play() const { return best_play_; }

  bool has_done(CommandKey command) const;
  /// For a command that stores nothing, and whose repeat would still show.
  void remember(CommandKey command);

  /// What must be committed before `fold`.
  Write write_for(const Change& change) const;
  void fold(const Change& change);

 private:
  void fold_record(RoomRecord record);
  void count(const game::Event& event);
  MatchSheet sheet(MatchSheet::Outcome outcome) const;

  RoomRecord record_;
  game::Match match_;
  play::Reveal deal_;
  int journal_length_ = 0;
  std::array<int, game::kMostSeats> time_outs_in_a_row_{};
  std::array<int, game::kMostSeats> best_turns_{};
  int tiles_on_table_ = 0;
  std::string round_log_;
  play::BestPlay best_play_;
  std::vector<CommandKey> done_;
};

}  // namespace rummi::rooms
