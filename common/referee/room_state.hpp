#pragma once

// The part of a room that is on disk, and how a change to it is stored and folded in.

#include <array>
#include <vector>

#include "game/match.hpp"
#include "referee/round_log.hpp"
#include "referee/storage.hpp"

namespace rummi::referee {

/// A new record, an event of the match, or both where a match begins. With neither, it stores a line of chat or the
/// match's progress.
struct Change {
  std::optional<RoomRecord> record;
  std::optional<game::Event> event;
  CommandKey command = CommandKey::none;
  /// In seconds since 1970.
  std::int64_t time = 0;
  /// The mover was not proved to have no play.
  bool checked = false;
  /// For a deadline that the server has missed.
  std::optional<std::int64_t> postponed_to;
  /// Its record changes nothing that the others see, so nobody is told.
  bool quiet = false;
  std::optional<SpokenLine> said;
  /// The numbers of the lines that go with a removed name.
  std::vector<int> unsaid;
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
  /// None unless it is a club's table, and they hold one of its members.
  MemberId member_of(PlayerId player) const;
  /// It means nothing in the lobby.
  const game::Match& match() const { return match_; }
  /// Of the present round, and secret until that has ended.
  const play::Reveal& deal() const { return deal_; }
  play::Phase phase() const;
  int rounds_played() const { return static_cast<int>(match_.results.size()); }
  bool match_under_way() const { return phase() == play::Phase::playing || phase() == play::Phase::between_rounds; }
  bool over_days() const { return record_.rules.over_days(); }
  bool computer_moves() const;
  /// Whether it is still to be found out if the mover draws automatically.
  bool needs_check() const;
  /// Whether a person is to move, and nothing will move for them before their time is up.
  bool awaits_person() const { return phase() == play::Phase::playing && !computer_moves() && !needs_check(); }
  const DayClock& day_clock() const { return day_clock_; }
  play::Progress progress() const;
  bool progress_is_stored() const { return progress_is_stored_; }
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
  const Conversation& chat() const { return chat_; }
  const play::BestPlay& best_play() const { return best_play_; }

  bool has_done(CommandKey command) const;
  /// For a command that stores nothing, and whose repeat would still show.
  void remember(CommandKey command);

  MatchSheet sheet(MatchSheet::Outcome outcome) const;

  /// What must be committed before `fold`.
  Write write_for(const Change& change) const;
  void fold(const Change& change);

 private:
  /// A seat's last turn if it timed out, and the one before if that did too.
  struct MissedTurns {
    std::optional<game::TurnNumber> last;
    std::optional<game::TurnNumber> before;
  };

  /// A turn of live play that needs only its line in the journal.
  bool is_plain_turn(const Change& change) const;
  void fold_record(RoomRecord record);
  void fold_event(const game::Event& event);

  RoomRecord record_;
  std::shared_ptr<const ClubRoll> roll_;
  game::Match match_;
  play::Reveal deal_;
  int journal_length_ = 0;
  std::array<MissedTurns, game::kMostSeats> missed_{};
  std::array<int, game::kMostSeats> best_turns_{};
  int tiles_on_table_ = 0;
  RoundLog round_log_;
  Conversation chat_;
  play::BestPlay best_play_;
  std::optional<play::TurnOutline> last_turn_;
  DayClock day_clock_;
  bool checked_ = false;
  bool progress_is_stored_ = true;
  std::vector<CommandKey> done_;
};

}  // namespace rummi::referee
