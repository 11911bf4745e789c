#pragma once

// What a client can ask. Each has the name and the fields of its command in protocol.proto, which explains them.

#include <string>
#include <variant>

#include "play/state/error.hpp"
#include "play/state/notice.hpp"
#include "play/state/profile.hpp"
#include "play/state/room_view.hpp"

namespace rummi::play {
namespace request {

#define RUMMI_COMMAND(name, ...)             \
  static constexpr const char* kName = name; \
  RUMMI_FIELDS(__VA_ARGS__)

struct Done {
  game::TurnNumber turn{};
  game::TableChange sets;
  RUMMI_COMMAND("done", turn, sets)
};

struct Draw {
  game::TurnNumber turn{};
  RUMMI_COMMAND("draw", turn)
};

struct Draft {
  game::TurnNumber turn{};
  game::TableChange sets;
  static constexpr const char* kName = "draft";
  RUMMI_MESSAGE(Draft, turn, sets)
};

struct TakeHint {
  game::TurnNumber turn{};
  RUMMI_COMMAND("take_hint", turn)
};

struct Ready {
  game::TurnNumber turn{};
  RUMMI_COMMAND("ready", turn)
};

struct Hello {
  std::uint32_t version = 0;
  std::string secret;
  std::string name;
  std::uint64_t run = 0;
  std::string transfer_code;
  std::optional<int> cookie_slot;
  Look look;
  bool known = false;
  DeviceKind device = DeviceKind::unknown;
  bool follows = false;
  RUMMI_COMMAND("hello", version, secret, name, run, transfer_code, cookie_slot, inlined(look), known, device, follows)
};
struct Ping {
  RUMMI_COMMAND("ping", )
};
struct Peek {
  std::string room;
  RUMMI_COMMAND("peek", room)
};
struct CreateRoom {
  TitledRules rules;
  std::string password;
  bool solo = false;
  std::uint32_t club = 0;
  std::vector<int> invited;
  RUMMI_COMMAND("create_room", rules, password, solo, club, invited)
};

struct DeclineInvitation {
  std::string code;
  RUMMI_COMMAND("decline_invitation", code)
};
struct JoinRoom {
  std::string code;
  bool watch = false;
  bool returning = false;
  bool told_of_club = false;
  bool yields = false;
  bool take_back = false;
  bool asks_about_namesake = false;
  RUMMI_COMMAND("join_room", code, watch, returning, told_of_club, yields, take_back, asks_about_namesake)
};
struct LeaveRoom {
  RUMMI_COMMAND("leave_room", )
};

struct SetPause {
  bool paused = false;
  RUMMI_COMMAND("set_pause", paused)
};

struct StopWaiting {
  RUMMI_COMMAND("stop_waiting", )
};

struct TakeSeatBack {
  RUMMI_COMMAND("take_seat_back", )
};

/// The command is the rules themselves.
struct SetRules : TitledRules {
  static constexpr const char* kName = "set_rules";
};

struct MoveSeat {
  int from = 0;
  int to = 0;
  RUMMI_COMMAND("move_seat", from, to)
};

struct AddComputer {
  game::Level level{};
  bool match_me = false;
  RUMMI_COMMAND("add_computer", level, match_me)
};

struct SetLevel {
  int seat = 0;
  game::Level level{};
  bool match_me = false;
  RUMMI_COMMAND("set_level", seat, level, match_me)
};

struct RemoveSeat {
  int seat = 0;
  RUMMI_COMMAND("remove_seat", seat)
};

struct AllowHints {
  bool allowed = false;
  RUMMI_COMMAND("allow_hints", allowed)
};

struct AllowSpectators {
  bool allowed = false;
  RUMMI_COMMAND("allow_spectators", allowed)
};

struct StartMatch {
  RUMMI_COMMAND("start_match", )
};

struct LendSeat {
  int seat = 0;
  RUMMI_COMMAND("lend_seat", seat)
};

struct AbandonMatch {
  RUMMI_COMMAND("abandon_match", )
};

struct SetLook {
  Look look;
  RUMMI_COMMAND("set_look", inlined(look))
};

struct TakeSeat {
  RUMMI_COMMAND("take_seat", )
};

struct ClaimSeat {
  std::string code;
  int seat = 0;
  bool withdrawn = false;
  std::string name;
  RUMMI_COMMAND("claim_seat", code, seat, withdrawn, name)
};

struct GiveSeat {
  int seat = 0;
  std::string name;
  RUMMI_COMMAND("give_seat", seat, name)
};

struct RefuseClaim {
  std::string name;
  RUMMI_COMMAND("refuse_claim", name)
};

struct SetHandicap {
  int seat = 0;
  Handicap handicap;
  RUMMI_COMMAND("set_handicap", seat, inlined(handicap))
};

struct SolvePuzzle {
  int day = 0;
  game::TableChange sets;
  int seconds = 0;
  int hints = 0;
  RUMMI_COMMAND("solve_puzzle", day, sets, seconds, hints)
};

struct ListHistory {
  std::uint64_t from = 0;
  RUMMI_COMMAND("list_history", from)
};
struct FetchRound {
  std::string match;
  int round = 0;
  RUMMI_COMMAND("fetch_round", match, round)
};
struct AskStandings {
  RUMMI_COMMAND("ask_standings", )
};
struct AskTransferCode {
  RUMMI_COMMAND("ask_transfer_code", )
};
struct ListDevices {
  RUMMI_COMMAND("list_devices", )
};

struct SignOut {
  std::int64_t device = 0;
  std::optional<int> cookie_slot;
  RUMMI_COMMAND("sign_out", device, cookie_slot)
};

struct AnswerNews {
  std::int64_t id = 0;
  bool accept = false;
  RUMMI_COMMAND("answer_news", id, accept)
};

struct InviteGuest {
  std::string match;
  int seat = 0;
  RUMMI_COMMAND("invite_guest", match, seat)
};

/// The command is the notice itself.
struct Acknowledge : Notice {
  static constexpr const char* kName = "acknowledge";
};

struct MarkSeen {
  int rounds = 0;
  int line = 0;
  RUMMI_COMMAND("mark_seen", rounds, line)
};

struct RemoveName {
  RUMMI_COMMAND("remove_name", )
};

#undef RUMMI_COMMAND

using Request = std::variant<Done, Draw, Draft, TakeHint, Ready, Say, Hello, Ping, Peek, CreateRoom, JoinRoom,
                             LeaveRoom, SetPause, StopWaiting, TakeSeatBack, SetRules, MoveSeat, AddComputer, SetLevel,
                             RemoveSeat, AllowHints, AllowSpectators, StartMatch, LendSeat, AbandonMatch, SetLook,
                             TakeSeat, ClaimSeat, GiveSeat, RefuseClaim, SetHandicap, SolvePuzzle, ListHistory,
                             FetchRound, AskStandings, AskTransferCode, RemoveName, EditProfile, ListDevices, SignOut,
                             AnswerNews, InviteGuest, MarkSeen, DeclineInvitation, Acknowledge>;

inline Request end_turn(game::TurnNumber turn, const game::Move& move) {
  return move.ending == game::Ending::draw ? Request(Draw{turn}) : Done{turn, move.draft};
}

}  // namespace request

using request::Request;

}  // namespace rummi::play
