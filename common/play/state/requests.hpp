#pragma once

// What a screen can ask of its room. Each has the name and the fields of its command in protocol.proto, and each client
// fills in that message by those names.

#include <string>
#include <variant>

#include "game/level.hpp"
#include "game/rules.hpp"
#include "game/seat.hpp"
#include "game/table.hpp"
#include "play/state/fields.hpp"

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
  RUMMI_COMMAND("draft", turn, sets)
};

struct TakeHint {
  game::TurnNumber turn{};
  RUMMI_COMMAND("take_hint", turn)
};

struct Ready {
  game::TurnNumber turn{};
  RUMMI_COMMAND("ready", turn)
};

struct SayText {
  std::string text;
  RUMMI_COMMAND("say", text)
};

struct SayPhrase {
  int phrase = 0;
  RUMMI_COMMAND("say", phrase)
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
struct SetRules {
  game::Rules rules;
  std::string title;
  RUMMI_COMMAND("set_rules", rules, title)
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
  int picture = 0;
  int colour = 0;
  RUMMI_COMMAND("set_look", picture, colour)
};

struct TakeSeat {
  RUMMI_COMMAND("take_seat", )
};

struct ClaimSeat {
  std::string code;
  int seat = 0;
  RUMMI_COMMAND("claim_seat", code, seat)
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
  int extra_seconds = 0;
  bool may_hint = false;
  RUMMI_COMMAND("set_handicap", seat, extra_seconds, may_hint)
};

struct SolvePuzzle {
  int day = 0;
  game::TableChange sets;
  int seconds = 0;
  int hints = 0;
  RUMMI_COMMAND("solve_puzzle", day, sets, seconds, hints)
};

#undef RUMMI_COMMAND

}  // namespace request

using Request =
    std::variant<request::Done, request::Draw, request::Draft, request::TakeHint, request::Ready, request::SayText,
                 request::SayPhrase, request::SetPause, request::StopWaiting, request::TakeSeatBack, request::SetRules,
                 request::MoveSeat, request::AddComputer, request::SetLevel, request::RemoveSeat, request::AllowHints,
                 request::AllowSpectators, request::StartMatch, request::LendSeat, request::AbandonMatch,
                 request::SetLook, request::TakeSeat, request::ClaimSeat, request::GiveSeat, request::RefuseClaim,
                 request::SetHandicap, request::SolvePuzzle>;

/// A refusal from the server.
struct ServerError {
  /// The name of its ErrorCode, such as "room_full". It is "unknown", with the code as the argument, for one from a
  /// later version.
  std::string code;
  int argument = 0;
  RUMMI_FIELDS(code, argument)
};

}  // namespace rummi::play
