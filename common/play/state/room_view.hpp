#pragma once

// A room as one connection sees it: what the server builds for each, and what a client keeps up to date.
// proto/rummi/v1/room.proto explains the fields.

#include <bit>
#include <optional>
#include <string>
#include <vector>

#include "game/level.hpp"
#include "game/view.hpp"
#include "play/state/fields.hpp"

namespace rummi::play {

inline constexpr int kPictures = 12;
inline constexpr int kSeatColours = 8;
inline constexpr int kMostExtraSeconds = 600;

/// Each counts from 1, and 0 is no choice.
struct Look {
  int picture = 0;
  int colour = 0;

  RUMMI_FIELDS(picture, colour)

  /// Neighbouring numbers give different pictures and colours.
  static Look numbered(std::uint64_t number) {
    return {1 + static_cast<int>(number % kPictures), 1 + static_cast<int>(number % kSeatColours)};
  }
  Look completed_by(Look other) const {
    return {picture > 0 ? picture : other.picture, colour > 0 ? colour : other.colour};
  }
};

/// What the host has given one seat alone.
struct Handicap {
  int extra_seconds = 0;
  bool may_hint = false;

  RUMMI_FIELDS(extra_seconds, may_hint)
};

struct Player {
  std::string name;
  bool computer = false;
  bool left = false;
  bool lent = false;
  /// For a person, that of the computer which stands in for them.
  game::Level level = game::Level::medium;
  int hints = 0;
  bool nameless = false;
  Look look;
  Handicap handicap;
  int from_round = 0;
  bool match_me = false;
  /// The first round that someone who has left did not finish; 0 where it is not known.
  int left_in_round = 0;
  std::vector<std::string> shared_with;

  RUMMI_MESSAGE(Player, name, computer, left, lent, level, hints, nameless, inlined(look), inlined(handicap),
                from_round, match_me, left_in_round, shared_with)

  bool played_by_computer() const { return computer || left || lent; }
  /// It stays so when a latecomer is given the seat.
  bool began_as_computer() const { return computer || from_round > 0; }
  /// Whether the seat was a person's own at the end of that round. The first is 1.
  bool is_person_in(int round) const {
    return !computer && from_round <= round && (left_in_round == 0 || round < left_in_round);
  }
  /// Whether the computer has had any part in this seat's play.
  bool assisted() const { return played_by_computer() || hints > 0; }
};

/// With the host's name for them, which may be empty.
struct TitledRules : game::Rules {
  std::string title;

  bool operator==(const TitledRules&) const = default;
};

class SeatSet {
 public:
  SeatSet() = default;
  explicit SeatSet(std::uint32_t mask) : mask_(mask) {}
  explicit SeatSet(game::Seat seat) : mask_(bit(seat)) {}

  bool has(game::Seat seat) const { return (mask_ & bit(seat)) != 0; }
  int size() const { return std::popcount(mask_); }
  bool empty() const { return mask_ == 0; }
  /// It must not be empty.
  game::Seat first() const { return game::seat_at(std::countr_zero(mask_)); }
  void add(game::Seat seat) { mask_ |= bit(seat); }
  SeatSet operator&(SeatSet other) const { return SeatSet(mask_ & other.mask_); }
  SeatSet operator|(SeatSet other) const { return SeatSet(mask_ | other.mask_); }
  SeatSet operator-(SeatSet other) const { return SeatSet(mask_ & ~other.mask_); }
  std::uint32_t mask() const { return mask_; }
  bool operator==(const SeatSet&) const = default;

 private:
  static std::uint32_t bit(game::Seat seat) { return 1U << static_cast<unsigned>(seat); }

  std::uint32_t mask_ = 0;
};

enum class Pause : std::uint8_t { none, by_player, waiting, storage };

struct SeatClaim {
  game::Seat seat{};
  std::string name;

  bool same_name = false;
  RUMMI_MESSAGE(SeatClaim, seat, name, same_name)
};

struct SeatLetIn {
  game::Seat seat{};
  std::string by;
  RUMMI_MESSAGE(SeatLetIn, seat, by)
};

struct Presence {
  game::Seat host{};
  SeatSet connected;
  SeatSet ready;
  SeatSet idle;
  Pause pause = Pause::none;
  game::Seat paused_by{};
  int spectators = 0;
  SeatSet done_waiting;
  SeatSet waiting_for;
  std::vector<std::string> spectator_names;
  std::vector<SeatClaim> claims;
  SeatSet guests;
  std::vector<SeatLetIn> let_in;
  std::vector<std::string> invited;
  std::vector<std::string> declined;

  RUMMI_MESSAGE(Presence, host, connected, ready, idle, pause, paused_by, spectators, done_waiting, waiting_for,
                spectator_names, claims, guests, let_in, invited, declined)
};

/// The standard library has no hash, so whoever runs the core lends it this one.
using Sha256 = std::string (*)(std::string_view bytes);

/// What a round's seal was made of. docs/history.md says what that proves.
struct Reveal {
  game::Tiles order;
  game::Salt salt{};

  RUMMI_MESSAGE(Reveal, order, salt)

  /// The seal is the SHA-256 of this: the salt in hexadecimal, a space, and the order as text.
  std::string sealed_text() const;
};

struct LoggedTurn {
  game::Turn turn;
  game::Tiles laid;
  /// For each set that it changed, the tiles that were not in that set before.
  game::Table arrivals;

  bool operator==(const LoggedTurn&) const = default;
};

LoggedTurn logged(const game::Table& before, const game::Turn& turn);
/// Of a round's turns from its first.
std::vector<LoggedTurn> log_of(const std::vector<game::Turn>& turns);

struct BestPlay {
  game::Seat seat{};
  int laid = 0;
  game::TableChange change;
  int round = 0;
  game::Tiles tiles;

  RUMMI_MESSAGE(BestPlay, seat, laid, change.sets, round, tiles)

  /// `before` is the table that the turn found.
  void consider(const game::Table& before, const game::Turn& turn, int in_round);
};

/// As in room.proto.
inline constexpr int kNudge = 7;
inline constexpr int kLastPhrase = 13;

inline constexpr int kLongestChat = 200;
inline constexpr int kChatLinesKept = 100;

/// It has one or the other.
struct Say {
  std::optional<std::string> text;
  std::optional<int> phrase;

  static constexpr const char* kName = "say";
  RUMMI_MESSAGE(Say, text, phrase)
};

/// With its name and text made safe to show.
struct ChatLine {
  std::optional<game::Seat> seat;
  std::string name;
  Say said;
  int number = 0;
  std::int64_t time = 0;
  RUMMI_MESSAGE(ChatLine, seat, name, said, number, time)
};

struct ChatLog {
  std::vector<ChatLine> lines;
  std::vector<int> own;
  int read = 0;
  RUMMI_MESSAGE(ChatLog, lines, own, read)
};

enum class Phase : std::uint8_t { lobby, playing, between_rounds, finished };

/// The code of a table that runs on the player's own device begins with this, as none of a server's does.
inline constexpr char kOwnTableMark = '~';

struct RoomView {
  std::uint32_t number = 0;
  std::string code;
  TitledRules rules;
  std::vector<Player> players;
  std::optional<game::Seat> seat;
  bool spectators_allowed = true;
  Presence presence;
  /// Empty in the lobby, where `match` means nothing.
  std::string match_id;
  game::MatchView match;
  game::TableChange draft;
  bool hints_allowed = false;
  std::string seal;
  std::optional<Reveal> reveal;
  game::TurnNumber first_turn{};
  std::vector<LoggedTurn> log;
  BestPlay best_play;
  bool solo = false;
  bool club_table = false;
  bool offers_days = false;
  int rounds_seen = 0;
  std::uint32_t club = 0;

  RUMMI_FIELDS(number, code, rules, players, seat, spectators_allowed, presence, match_id, match, draft, hints_allowed,
               seal, reveal, first_turn, best_play, solo, club_table, offers_days, rounds_seen, club)

  int seats() const { return static_cast<int>(players.size()); }
  Phase phase() const;
  bool on_device() const { return code.starts_with(kOwnTableMark); }
  /// Several people take their turns on this one screen.
  bool passed_round() const;
  bool under_way() const { return phase() == Phase::playing || phase() == Phase::between_rounds; }
  /// Whether this connection's player may end the turn now.
  bool may_move() const;
  bool operator==(const RoomView&) const = default;
};

}  // namespace rummi::play
