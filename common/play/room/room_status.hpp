#pragma once

// A room's seats, and what it is waiting for, as a screen shows them.

#include "play/room/actions.hpp"
#include "play/state/deal_check.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

struct SeatRow {
  int seat = 0;
  Text name;
  std::string picture;
  int colour = 0;
  /// Whether the computer plays it, for now or for good.
  bool computer = false;
  bool own = false;
  bool away = false;
  /// The host has given it more time, or hints.
  bool helped = false;
  bool moving = false;
  bool ready = false;
  int tiles = 0;
  int total = 0;
  Text status;
  /// Only of a computer player, as one of the `level_rows`.
  int level = 0;
  std::vector<Action> actions;
  RUMMI_FIELDS(seat, name, picture, colour, computer, own, away, helped, moving, ready, tiles, total, status, level,
               actions)
};

struct SetPicture {
  game::Tiles faces;
  /// For each, whether it came from the player's rack.
  std::vector<bool> own;
  Text words;
  RUMMI_FIELDS(faces, own, words)
};

struct RoomStatus {
  std::vector<SeatRow> seats;
  std::string code;
  Phase phase = Phase::lobby;
  Pause pause = Pause::none;
  Text pause_story;
  /// Nobody may study the table in a pause that they could have asked for themselves.
  bool tiles_hidden = false;
  /// Nobody else can come in.
  bool solo = false;
  /// It runs on this device, and with `passed_round` several people share that.
  bool on_device = false;
  bool passed_round = false;
  bool offers_rematch = false;
  /// The button that ends a player's pause.
  Text resume_label;
  bool seated = false;
  bool hosting = false;
  Text host_name;
  bool spectators_allowed = false;
  bool hints_allowed = false;
  int spectators = 0;
  Text spectator_names;
  int mover = 0;
  Text round_title;
  int pool = 0;
  /// Whether the player has answered what the room is waiting on: the next round, a rematch, or those who are away.
  bool answered = false;
  /// Who is ready for the next round, or wants a rematch.
  Text ready_news;
  /// What this device's check of the last round's deal has found; empty where it could make none.
  Text deal_verdict;
  bool deal_broken = false;
  Offer offer;
  /// The match's largest play, and the sets that it made; empty before there is one.
  Text best_play;
  std::vector<SetPicture> best_sets;
  /// Of the match, once there is one.
  std::string match_id;
  /// That a club's members will see the match; empty where none will.
  Text club_note;
  bool over_days = false;
  /// Whether the lobby has the choice of live or over days.
  bool offers_days = false;
  /// Beside the story of a pause, and in the menu.
  std::vector<Action> pause_actions;
  std::vector<Action> pace_actions;
  /// In a lobby: who is invited and has not come.
  Text invitations;
  /// The club whose page the client is to follow; 0 for none.
  int club = 0;
  Text league_move;
  RUMMI_FIELDS(seats, code, phase, pause, pause_story, tiles_hidden, solo, on_device, passed_round, offers_rematch,
               resume_label, seated, hosting, host_name, spectators_allowed, hints_allowed, spectators, spectator_names,
               mover, round_title, pool, answered, ready_news, deal_verdict, deal_broken, offer, best_play, best_sets,
               match_id, club_note, over_days, offers_days, pause_actions, pace_actions, invitations, club, league_move)
};

RoomStatus status_of(const RoomView& room, DealCheck::Verdict deal);

}  // namespace rummi::play
