#pragma once

// What the rooms need of a database.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/result.hpp"
#include "rooms/room_record.hpp"
#include "rummi/v1/protocol.pb.h"

namespace rummi::rooms {

/// Who a connection says that it is.
struct Claim {
  std::string secret;
  std::string transfer_code;
  /// What it gets where the secret is unknown, or the code is right.
  std::string new_secret;
  std::int64_t time = 0;
  bool may_be_new = true;
};

struct Transfer {
  PlayerId player{};
  std::string code;
  /// Whether using the code ends the player's other secrets.
  bool replaces = false;
  std::int64_t time = 0;
};

struct Identity {
  PlayerId player{};
  bool has_new_secret = false;
  /// The lobbies and unfinished matches in which they have a seat.
  std::vector<std::string> rooms;
  bool other_secrets_ended = false;
};

struct NewRoom {
  /// The first of these that is free is taken.
  std::vector<std::string> codes;
  RoomRecord record;
  /// Where this command has made a room before, that room is the answer.
  CommandKey command{};
  std::optional<int> most_for_host;
  int most_in_all = 0;
  std::int64_t time = 0;
};

struct SavedRoom {
  v1::StoredRoom room;
  std::vector<v1::JournalEntry> journal;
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
  wire::Phase phase = wire::Phase::lobby;
  /// One with no people in it closes the room.
  std::optional<RoomRecord> record;
  std::optional<MatchSheet> sheet;
  std::optional<JournalLine> line;
};

class Store {
 public:
  template <class Value>
  using Done = std::function<void(Result<Value, v1::ErrorCode>)>;

  virtual ~Store() = default;

  virtual void identify(Claim claim, Done<Identity> done) = 0;
  /// Gives whether there is such a player.
  virtual void offer_transfer(Transfer transfer, Done<bool> done) = 0;
  /// Gives the room's code.
  virtual void create_room(NewRoom room, Done<std::string> done) = 0;
  virtual void load_room(std::string code, Done<SavedRoom> done) = 0;
  /// True once the write would outlast a power cut. After false it may or may not be there.
  virtual void commit(Write write, std::function<void(bool)> done) = 0;
  /// Answers ListHistory, FetchRound or AskStandings.
  virtual void look_back(PlayerId player, v1::Command question, Done<v1::Reply> done) = 0;
  /// The codes of the rooms that hold the player's name, even if they have left.
  virtual void rooms_naming(PlayerId player, Done<std::vector<std::string>> done) = 0;
  /// Removes the player's name from every match, and ends their secrets.
  virtual void remove_name(PlayerId player, std::function<void(bool)> done) = 0;
};

}  // namespace rummi::rooms
