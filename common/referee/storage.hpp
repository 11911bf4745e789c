// What a referee is loaded from, and what it has stored.
#pragma once

#include <array>
#include <memory>

#include "play/state/listed_room.hpp"
#include "play/state/notice.hpp"
#include "referee/club_roll.hpp"
#include "referee/conversation.hpp"
#include "referee/day_clock.hpp"
#include "referee/room_record.hpp"

namespace rummi::referee {

struct JournalEntry {
  game::Event event;
  /// The one that caused it, so that a repeat is known for one after a restart too.
  CommandKey command = CommandKey::none;
};

/// proto/rummi/v1/journal.proto explains the fields.
struct SavedProgress {
  play::Progress shown;
  DayClock clock;
  bool checked = false;
  RUMMI_MESSAGE(StoredProgress, shown, inlined(clock), checked)
};

struct SavedRoom {
  RoomRecord record;
  std::vector<JournalEntry> journal;
  /// Whether its match has ended, for those who need not replay it.
  bool finished = false;
  /// Only for a club's table.
  std::shared_ptr<const ClubRoll> roll;
  SavedProgress progress;
  std::vector<SpokenLine> chat;
};

/// A seat as history keeps it, under the first person who held it in the match.
struct Participant : play::Player {
  PlayerId id = PlayerId::computer;
  bool was_lent = false;
  /// The people who held it later.
  std::vector<FormerHolder> others;

  /// Whether the computer or a hint had any part in its play, whoever held it then.
  bool helped() const;
};

Participant participant_in(const Chair& chair);

/// A match as history shows it.
struct MatchSheet {
  enum class Outcome : std::uint8_t { unfinished, finished, abandoned };

  MatchId id{};
  game::Rules rules;
  std::vector<Participant> members;
  std::vector<game::RoundResult> rounds;
  Outcome outcome = Outcome::unfinished;
  /// By seat, the most tiles laid in one turn.
  std::array<int, game::kMostSeats> best_turns{};
  ClubId club = ClubId::none;
};

struct JournalLine {
  MatchId match{};
  int position = 0;
  JournalEntry entry;
};

/// A notice that a player's devices are to get, if it is still true by then.
struct DueNotice {
  PlayerId player{};
  play::NoticeKind kind = play::NoticeKind::none;
  game::TurnNumber turn{};
  /// In seconds since 1970.
  std::int64_t send_at = 0;
};

/// One change to a room: all of it is stored, or none. To store it twice is to store it once.
struct Write {
  std::string code;
  std::int64_t time = 0;
  play::Phase phase = play::Phase::lobby;
  /// One with no people in it closes the room.
  std::optional<RoomRecord> record;
  std::optional<MatchSheet> sheet;
  std::optional<JournalLine> line;
  /// Always with a record, and over days with every turn.
  std::optional<SavedProgress> progress;
  /// With `progress`: when the room must be loaded though nobody asks for it.
  std::optional<std::int64_t> wake_at;
  std::optional<SpokenLine> said;
  std::vector<int> unsaid;
  std::vector<DueNotice> notices;
};

}  // namespace rummi::referee
