#pragma once

// What the rooms need of a database.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rooms/room_record.hpp"
#include "runtime/done.hpp"

namespace rummi::rooms {

struct NewRoom {
  /// The first of these that is free is taken.
  std::vector<std::string> codes;
  RoomRecord record;
  /// Where this command has made a room before, that room is the answer.
  CommandKey command{};
  std::optional<int> most_for_host;
  int most_in_all = 0;
  /// For a solo room that is made with no password: the most such rooms of its player, and of everyone.
  std::optional<std::pair<int, int>> most_solo;
  /// For a club's table, which only a member can open, and which gets the club's rules.
  int most_open_tables = 0;
  std::int64_t time = 0;
};

struct SavedRoom {
  v1::StoredRoom room;
  std::vector<v1::JournalEntry> journal;
  bool finished = false;
};

/// A match as history shows it.
struct MatchSheet {
  enum class Outcome : std::uint8_t { unfinished, finished, abandoned };

  MatchId id{};
  game::Rules rules;
  std::vector<Member> members;
  std::vector<game::RoundResult> rounds;
  Outcome outcome = Outcome::unfinished;
  /// By seat, the most tiles laid in one turn.
  std::array<int, game::kMostSeats> best_turns{};
  ClubId club = ClubId::none;
};

struct JournalLine {
  MatchId match{};
  int position = 0;
  v1::JournalEntry entry;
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
};

class Store {
 public:
  virtual ~Store() = default;

  /// Gives the room's code.
  virtual void create_room(NewRoom room, Done<std::string> done) = 0;
  virtual void load_room(std::string code, Done<SavedRoom> done) = 0;
  /// True once the write would outlast a power cut. After false it may or may not be there.
  virtual void commit(Write write, std::function<void(bool)> done) = 0;
  /// Removes a room that cannot be loaded. The finished rounds of its match go into history.
  virtual void discard_room(std::string code, std::int64_t time, Finished done) = 0;
};

}  // namespace rummi::rooms
