#pragma once

// The core's types as protobuf-es has the messages of proto/. The page comes from the server that it talks to, so
// nothing here checks what that sends.

#include "board/gesture.hpp"
#include "core/values.hpp"
#include "game/options.hpp"
#include "play/state/club_view.hpp"
#include "play/state/requests.hpp"
#include "play/state/room_events.hpp"
#include "play/state/score_sheet.hpp"
#include "solver/solve.hpp"

namespace rummi::web {

/// The message that TypeScript must give for a type; null for a type that has an interface of its own.
template <class Value>
inline constexpr const char* kMessage = nullptr;

// NOLINTBEGIN(bugprone-macro-parentheses): the first argument is a type.
#define RUMMI_SHAPE(Type, names, ...)                           \
  template <>                                                   \
  struct Shape<Type> {                                          \
    static constexpr const char* kNames = names;                \
    static auto tie(auto& it) { return std::tie(__VA_ARGS__); } \
  };

#define RUMMI_MESSAGE(Type, message, names, ...) \
  RUMMI_SHAPE(Type, names, __VA_ARGS__)          \
  template <>                                    \
  inline constexpr const char* kMessage<Type> = #message;
// NOLINTEND(bugprone-macro-parentheses)

template <>
struct Converter<game::Tile> {
  static void push(game::Tile tile) { js::push_number(tile.face()); }
  static game::Tile pop() { return game::Tile::from_face(web::pop<int>()).value_or(game::Tile::joker()); }
};

template <>
struct Converter<game::Level> {
  static void push(game::Level level) { web::push(std::string(name(level))); }
  static game::Level pop() { return game::level_named(web::pop<std::string>()).value_or(game::Level::medium); }
};

template <>
struct Converter<game::TableChange> {
  static void push(const game::TableChange& change);
  static game::TableChange pop();
};

template <>
struct Converter<game::Salt> {
  static game::Salt pop();
};

template <>
struct Converter<play::SeatSet> {
  static play::SeatSet pop() { return play::SeatSet(web::pop<std::uint32_t>()); }
};

template <>
struct Converter<std::chrono::milliseconds> {
  static std::chrono::milliseconds pop() { return std::chrono::milliseconds(web::pop<int>()); }
};

template <>
struct Converter<game::Rules> {
  static void push(const game::Rules& rules);
  static game::Rules pop();
};
template <>
inline constexpr const char* kMessage<game::Rules> = "Rules";

/// As the `kind` of a Command.
template <>
struct Converter<play::Request> {
  static void push(const play::Request& request);
};

struct RulesTitle {
  std::string title;
  RUMMI_FIELDS(title)
};

struct Said {
  std::string text;
  int phrase = 0;
  RUMMI_FIELDS(text, phrase)
};

struct Snapshot {
  play::RoomView view;
  RulesTitle rules;
  std::vector<game::Turn> log;
  std::chrono::milliseconds clock{};
};

struct Draft {
  game::TurnNumber turn{};
  game::TableChange sets;
};

struct ChatLine {
  play::ChatLine line;
  Said said;
};

struct Preview {
  play::RoomView view;
  RulesTitle rules;
  bool begun = false;
  bool finished = false;
};

struct ClubPage {
  play::ClubView view;
  RulesTitle rules;
};

RUMMI_SHAPE(board::Point, "x, y", it.x, it.y)
RUMMI_SHAPE(board::Box, "x, y, width, height", it.x, it.y, it.width, it.height)
RUMMI_SHAPE(board::Style, "large_tiles, touch", it.large_tiles, it.touch)
RUMMI_SHAPE(board::Gesture::Keys, "several, toggle, touch", it.several, it.toggle, it.touch)
RUMMI_SHAPE(game::Position, "rules, opened, table, rack", it.rules, it.opened, it.table, it.rack)
RUMMI_SHAPE(solver::Play, "laid, after, exact", it.laid, it.after, it.exact)

RUMMI_SHAPE(game::TableSet, "id, tiles", it.id, it.tiles)
RUMMI_SHAPE(game::TurnedUp, "seat, tile", it.seat, it.tile)
RUMMI_SHAPE(game::Turn, "seat, ending, sets, drawn", it.seat, it.ending, it.change, it.drawn)
RUMMI_SHAPE(game::TurnView, "self, drawn_tiles", it.turn, it.drawn)
RUMMI_SHAPE(game::Deal, "order, lead, starter", it.order, it.lead, it.starter)
RUMMI_SHAPE(game::RoundResult, "racks, scores, winners", it.racks, it.scores, it.winners)
RUMMI_SHAPE(game::RoundView,
            "number, starter, turned_up, table, opened, mover, idle_turns, rack, rack_sizes, pool_size", it.number,
            it.starter, it.turned_up, it.table, it.opened, it.mover, it.idle_turns, it.rack, it.rack_sizes,
            it.pool_size)
RUMMI_SHAPE(game::MatchView, "turn, round, results", it.turn, it.round, it.results)
RUMMI_SHAPE(play::Look, "picture, colour", it.picture, it.colour)
RUMMI_SHAPE(play::SeatClaim, "seat, name", it.seat, it.name)
RUMMI_SHAPE(play::Reveal, "order, salt", it.order, it.salt)
RUMMI_SHAPE(play::BestPlay, "seat, laid, sets, round", it.seat, it.laid, it.change, it.round)
RUMMI_SHAPE(
    play::Presence,
    "host, connected, ready, idle, pause, paused_by, spectators, done_waiting, waiting_for, spectator_names, claims",
    it.host, it.connected, it.ready, it.idle, it.pause, it.paused_by, it.spectators, it.done_waiting, it.waiting_for,
    it.spectator_names, it.claims)

RUMMI_MESSAGE(
    play::Player, Player,
    "name, computer, left, lent, level, hints, nameless, self, extra_seconds, may_hint, from_round, match_me, "
    "left_in_round",
    it.name, it.computer, it.left, it.lent, it.level, it.hints, it.nameless, it.look, it.extra_seconds, it.may_hint,
    it.from_round, it.match_me, it.left_in_round)
RUMMI_MESSAGE(
    Snapshot, Snapshot,
    "code, rules, players, seat, spectators_allowed, presence, match_id, match, draft, hints_allowed, seal, reveal, "
    "first_turn, best_play, solo, club_table, rules, log, clock_ms",
    it.view.code, it.view.rules, it.view.players, it.view.seat, it.view.spectators_allowed, it.view.presence,
    it.view.match_id, it.view.match, it.view.draft, it.view.hints_allowed, it.view.seal, it.view.reveal,
    it.view.first_turn, it.view.best_play, it.view.solo, it.view.club_table, it.rules, it.log, it.clock)
RUMMI_MESSAGE(play::RoomEvent, RoomEvent, "clock_ms, turn, round_ended, round_started, presence, seal, reveal",
              it.clock, it.turn, it.round_ended, it.round_started, it.presence, it.seal, it.reveal)
RUMMI_MESSAGE(Draft, Draft, "turn, sets", it.turn, it.sets)
RUMMI_MESSAGE(ChatLine, ChatLine, "seat, name, said", it.line.seat, it.line.name, it.said)
RUMMI_MESSAGE(Preview, Preview,
              "players, rules, host, connected, spectators_allowed, club_table, rules, begun, finished, round",
              it.view.players, it.view.rules, it.view.presence.host, it.view.presence.connected,
              it.view.spectators_allowed, it.view.club_table, it.rules, it.begun, it.finished,
              it.view.match.round.number)
RUMMI_MESSAGE(play::ScoreSheet, MatchSummary, "id, started_at, ended_at, rules, players, seat, rounds, abandoned, room",
              it.id, it.started_at, it.ended_at, it.rules, it.players, it.seat, it.rounds, it.abandoned, it.room)
RUMMI_MESSAGE(play::PastRound, PastRound, "deal, turns", it.deal, it.turns)
RUMMI_MESSAGE(
    play::Standing, Standing,
    "player, own, assisted, matches, matches_won, rounds, rounds_won, rack_left, ahead, behind, best_turn, ratings",
    it.player, it.own, it.assisted, it.matches, it.matches_won, it.rounds, it.rounds_won, it.rack_left, it.ahead,
    it.behind, it.best_turn, it.ratings)
RUMMI_SHAPE(play::PastMatch, "sheet, rounds", it.sheet, it.rounds)

RUMMI_SHAPE(play::SolvedPuzzle, "day, seconds, hints", it.day, it.seconds, it.hints)
RUMMI_SHAPE(play::ClubMember, "id, player, role, own, here, coming, claims, joined_at, puzzles", it.id, it.player,
            it.role, it.own, it.here, it.coming, it.claims, it.joined_at, it.puzzles)
RUMMI_SHAPE(play::ClubTable, "code, players, connected, seat, round, rounds, spectators_allowed", it.code, it.players,
            it.connected, it.seat, it.round, it.rounds, it.spectators_allowed)
RUMMI_SHAPE(play::Duel, "member, ahead, behind", it.member, it.ahead, it.behind)
RUMMI_SHAPE(play::LeagueEntry,
            "member, player, rank, score, matches, matches_won, rounds, rounds_won, places, marked, best_play, "
            "longest_run, duels",
            it.member, it.player, it.rank, it.score, it.matches, it.matches_won, it.rounds, it.rounds_won, it.places,
            it.marked, it.best_play, it.longest_run, it.duels)
RUMMI_SHAPE(play::LeaguePeriod, "period, champions", it.period, it.champions)
RUMMI_MESSAGE(play::League, League, "period, rows, periods", it.period, it.rows, it.periods)
RUMMI_MESSAGE(ClubPage, ClubPage,
              "id, role, name, token, rules, time_zone, needs_approval, members, tables, next_game, month, rules",
              it.view.id, it.view.role, it.view.name, it.view.token, it.view.rules, it.view.time_zone,
              it.view.needs_approval, it.view.members, it.view.tables, it.view.next_game, it.view.month, it.rules)

}  // namespace rummi::web
