#pragma once

// The part of a room that is on disk, and how a change to it is stored and folded in.

#include <array>
#include <vector>

#include "game/match.hpp"
#include "referee/round_log.hpp"
#include "referee/storage.hpp"

namespace rummi::referee {

/// A new record, an event of the match, or both where a match begins.
struct Change {
  std::optional<RoomRecord> record;
  std::optional<game::Event> event;
  CommandKey command = CommandKey::none;
};

class RoomState {
 public:
  /// Nothing where the rules could not have led to that journal.
  static std::optional<RoomState> replayed(const SavedRoom& saved);

  const RoomRecord& record() const { return record_; }
  /// Empty unless it is a club's table.
  const ClubRoll& club() const;
  /// One that is older than the present one is ignored.
  void follow_club(std::shared_ptr<const ClubRoll> roll);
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
  /// Whether the seat's holder has let their last two turns time out, and neither came before `since`.
  bool has_missed_two(game::Seat seat, game::TurnNumber since = {}) const;
  /// The people's seats that have timed out twice in a row.
  play::SeatSet idle() const;

  /// All who have the room, or its match, among their own.
  std::vector<PlayerId> players_concerned() const;
  const RoundLog& round_log() const { return round_log_; }
  const play::BestPlay& best_play() const { return best_play_; }

  bool has_done(CommandKey command) const;
  /// For a command that stores nothing, and whose repeat would still show.
  void remember(CommandKey command);

  /// What must be committed before `fold`.
  Write write_for(const Change& change) const;
  void fold(const Change& change);

 private:
  /// A seat's last turn if it timed out, and the one before if that did too.
  struct MissedTurns {
    std::optional<game::TurnNumber> last;
    std::optional<game::TurnNumber> before;
  };

  void fold_record(RoomRecord record);
  void fold_event(const game::Event& event);
  MatchSheet sheet(MatchSheet::Outcome outcome) const;

  RoomRecord record_;
  std::shared_ptr<const ClubRoll> roll_;
  game::Match match_;
  play::Reveal deal_;
  int journal_length_ = 0;
  std::array<MissedTurns, game::kMostSeats> missed_{};
  std::array<int, game::kMostSeats> best_turns_{};
  int tiles_on_table_ = 0;
  RoundLog round_log_;
  play::BestPlay best_play_;
  std::vector<CommandKey> done_;
};

}  // namespace rummi::referee
