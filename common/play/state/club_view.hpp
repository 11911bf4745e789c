#pragma once

// A club as one of its members sees it. proto/rummi/v1/club.proto explains the fields.

#include "play/state/profile.hpp"
#include "play/state/room_view.hpp"

namespace rummi::play {

inline constexpr int kLongestClubName = 40;
/// The next game stays on the page for so long after its time.
inline constexpr std::int64_t kGameLastsSeconds = std::int64_t{3} * 60 * 60;

/// Members are reminded of it so long before.
inline constexpr std::int64_t kReminderSeconds = std::int64_t{15} * 60;

enum class ClubRole : std::uint8_t { none, applicant, member, keeper };
/// What one member can do about another, in the order of Deed in club.proto.
enum class MemberAct : std::uint8_t { none, ask_to_merge, admit, refuse, merge, remove, make_keeper, drop_device };

struct ClubName {
  std::uint32_t id = 0;
  std::string name;
  ClubRole role = ClubRole::none;
  RUMMI_MESSAGE(ClubName, id, name, role)
};

struct ClubRequests {
  std::uint32_t club = 0;
  std::string club_name;
  std::vector<std::string> names;
  RUMMI_MESSAGE(ClubRequests, club, club_name, names)
};

enum class NewsKind : std::uint8_t {
  none,
  waiting,
  admitted,
  made_keeper,
  refused,
  removed,
  left,
  closed,
  not_confirmed,
  dropped,
  device_added,
  invited,
  sheet_entered,
  sheet_corrected,
  sheet_deleted,
  recovered
};

struct ClubNews {
  std::int64_t id = 0;
  NewsKind kind = NewsKind::none;
  std::string club_name;
  std::string by;
  DeviceKind device = DeviceKind::unknown;
  RUMMI_MESSAGE(ClubNews, id, kind, club_name, by, device)
};

struct MemberDevice {
  int id = 0;
  DeviceKind kind = DeviceKind::unknown;
  std::int64_t last_used = 0;
  bool own = false;
  bool may_drop = false;
  RUMMI_MESSAGE(MemberDevice, id, kind, last_used, own, may_drop)
};

struct DeviceLetIn {
  std::string member;
  std::string by;
  std::int64_t time = 0;
  RUMMI_MESSAGE(DeviceLetIn, member, by, time)
};

struct SolvedPuzzle {
  int day = 0;
  int seconds = 0;
  int hints = 0;

  RUMMI_MESSAGE(SolvedPuzzle, day, seconds, hints)
};

struct ClubMember {
  int id = 0;
  Player player;
  ClubRole role = ClubRole::none;
  bool own = false;
  bool here = false;
  std::optional<bool> coming;
  int claims = 0;
  std::int64_t joined_at = 0;
  std::vector<SolvedPuzzle> puzzles;
  std::vector<MemberDevice> devices;
  bool has_results = false;
  bool no_device = false;
  RUMMI_MESSAGE(ClubMember, id, player, role, own, here, coming, claims, joined_at, puzzles, devices, has_results,
                no_device)
};

struct ClubTable {
  std::string code;
  std::vector<Player> players;
  SeatSet connected;
  std::optional<game::Seat> seat;
  int round = 0;
  int rounds = 0;
  bool spectators_allowed = false;
  bool over_days = false;
  bool invited = false;

  RUMMI_MESSAGE(ClubTable, code, players, connected, seat, round, rounds, spectators_allowed, over_days, invited)

  /// Someone is there now, with a free seat for a live match.
  bool is_waiting() const {
    return round == 0 && !over_days && !connected.empty() && players.size() < game::kMostSeats;
  }
};

struct Duel {
  int member = 0;
  int ahead = 0;
  int behind = 0;

  RUMMI_MESSAGE(Duel, member, ahead, behind)
};

struct LeagueEntry {
  int member = 0;
  Player player;
  int rank = 0;
  int score = 0;
  int matches = 0;
  int matches_won = 0;
  int rounds = 0;
  int rounds_won = 0;
  int places = 0;
  int marked = 0;
  int best_play = 0;
  int longest_run = 0;
  std::vector<Duel> duels;

  RUMMI_MESSAGE(LeagueRow, member, player, rank, score, matches, matches_won, rounds, rounds_won, places, marked,
                best_play, longest_run, duels)
};

struct LeaguePeriod {
  int period = 0;
  std::vector<Player> champions;

  RUMMI_MESSAGE(LeaguePeriod, period, champions)
};

struct League {
  int period = 0;
  std::vector<LeagueEntry> rows;
  std::vector<LeaguePeriod> periods;

  RUMMI_MESSAGE(League, period, rows, periods)
};

struct ZoneOffset {
  std::int64_t since = 0;
  int seconds = 0;
  RUMMI_MESSAGE(ZoneOffset, since, seconds)
};

struct GameSchedule {
  bool weekly = false;
  std::int64_t series = 0;
  int sequence = 0;
  std::vector<ZoneOffset> offsets;
  std::int64_t called_off = 0;
  std::string called_off_by;
  RUMMI_MESSAGE(GameSchedule, weekly, series, sequence, offsets, called_off, called_off_by)
};

struct ClubView {
  int id = 0;
  ClubRole role = ClubRole::none;
  std::string name;
  std::string token;
  TitledRules rules;
  std::string time_zone;
  bool needs_approval = false;
  std::vector<ClubMember> members;
  std::vector<ClubTable> tables;
  std::int64_t next_game = 0;
  League month;
  std::vector<ClubMember> former_members;
  std::vector<DeviceLetIn> let_in;
  std::uint32_t revision = 0;
  GameSchedule schedule;
  RUMMI_MESSAGE(ClubPage, id, role, name, token, rules, time_zone, needs_approval, members, tables, next_game, month,
                former_members, let_in, revision, schedule)
};

}  // namespace rummi::play
