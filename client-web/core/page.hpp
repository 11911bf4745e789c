#pragma once

#include "core/game_values.hpp"
#include "play/history/replay.hpp"
#include "play/learn/puzzles.hpp"
#include "play/learn/tutorial.hpp"
#include "play/player/agenda.hpp"
#include "play/player/profile_sync.hpp"
#include "play/room/entrance.hpp"
#include "play/room/room.hpp"
#include "play/session/session.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

/// The core's device, on the Host of src/state/host.ts.
class Browser final : public play::Device {
 public:
  play::Milliseconds now() const override { return play::Milliseconds(call_host<std::int64_t>("now")); }
  std::int64_t unix_seconds() const override { return call_host<std::int64_t>("unixSeconds"); }
  void after(play::Milliseconds delay, std::function<void()> action) override {
    call_host("after", static_cast<int>(delay.count()), action);
  }
  void cue(play::Cue cue) override { call_host("cue", cue, play::sound_of(cue.kind)); }
  board::Style style() const override { return call_host<board::Style>("style"); }
  play::Region region() const override { return call_host<play::Region>("region"); }
  std::string recall(const std::string& key) const override { return call_host<std::string>("recall", key); }
  void remember(const std::string& key, const std::string& value) override;
  void find_best_play(const game::Position& position, std::function<void(solver::Play)> done) override {
    call_host("findBestPlay", position, done);
  }
};

Browser& browser();

enum class Board : std::uint8_t { room, tutorial, replay, puzzle };
enum class Form : std::uint8_t { room, club };

/// All that the page keeps in the core.
struct Page final : private play::Session::Listener {
  Page();

  /// Clears the room for the one that the player is about to enter.
  play::Entrance& way_in();
  void leave_room();
  play::Tabletop& table(Board board);
  play::TableInput& input(Board board) { return inputs[static_cast<std::size_t>(board)]; }
  play::RulesForm& rules(Form form) { return form == Form::room ? room.rules() : club_rules; }

  play::Session session;
  /// The last one.
  play::Welcome welcome;
  play::ProfileSync profile{browser(), session, [](const Error& reason) { call_host("profileRefused", reason); }};
  play::Agenda agenda{browser()};
  play::Room room;
  play::Entrance entrance{browser()};
  play::Tutorial tutorial{browser()};
  play::Replay replay{browser()};
  play::Puzzles puzzles{browser()};
  play::ScoreTable past_scores;
  play::RulesForm club_rules;
  /// By Board.
  std::array<play::TableInput, 4> inputs{{{browser(), room.turn().table()},
                                          {browser(), tutorial.table()},
                                          {browser(), replay.table()},
                                          {browser(), puzzles.table()}}};

 private:
  void send_request(std::uint32_t id, const play::Request& request) override { call_host("transmit", id, request); }
  void reconnect() override { call_host("reconnect"); }
  void welcomed(const play::Welcome& news) override;
  void account_changed(const play::Welcome& account) override;
  void room_changed(const play::RoomView& view, const play::Update& update) override;
  void heard(const play::ChatLine& line) override { room.hear(line); }
  void forget_speaker(const std::string& name) override { room.chat().forget(name); }
  void dismissed(const Error& reason, const std::string& code) override;
  void turned_away(const Error& reason, bool lasting) override { call_host("turnedAway", reason, lasting); }
  void name_refused(const Error& reason) override { call_host("nameRefused", reason); }
};

Page& page();

/// A parameter that is a string in TypeScript.
using Words = const std::string&;

}  // namespace rummi::web
