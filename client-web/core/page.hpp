#pragma once

#include "core/messages.hpp"
#include "play/history/replay.hpp"
#include "play/learn/puzzles.hpp"
#include "play/learn/tutorial.hpp"
#include "play/room/room.hpp"
#include "play/table/table_input.hpp"

namespace rummi::web {

/// The core's device and link, on the Host of src/core/host.ts.
class Browser final : public play::Device, public play::Link {
 public:
  play::Milliseconds now() const override;
  std::int64_t unix_seconds() const override { return call_host<std::int64_t>("unixSeconds"); }
  void after(play::Milliseconds delay, std::function<void()> action) override;
  void cue(play::Cue cue) override { call_host("cue", cue, play::sound_of(cue.kind)); }
  board::Style style() const override { return call_host<board::Style>("style"); }
  play::Region region() const override { return call_host<play::Region>("region"); }
  std::string recall(const std::string& key) const override { return call_host<std::string>("recall", key); }
  void remember(const std::string& key, const std::string& value) override { call_host("remember", key, value); }
  void find_best_play(const game::Position& position, std::function<void(solver::Play)> done) override;
  void send(const play::Request& request, OnReply on_reply) override;
  void send_once(const play::Request& request) override { call_host("send", request); }

  /// Runs what was left waiting under that ticket. It pops its own argument, if it has one.
  void resume(int ticket);

 private:
  int keep(std::function<void()> continuation);

  std::vector<std::pair<int, std::function<void()>>> waiting_;
  int last_ticket_ = 0;
};

Browser& browser();

// In both, the first is the room's module's, and the rest are the other's.
enum class Board : std::uint8_t { room, tutorial, replay, puzzle };
enum class Form : std::uint8_t { room, club };

/// All that the room's module holds.
struct RoomPart {
  RoomPart();

  play::Tabletop& table(Board /*board*/) { return room.turn().table(); }
  play::TableInput& input(Board /*board*/) { return pointer; }
  play::RulesForm& rules() { return room.rules(); }

  play::RoomView view;
  play::Room room;
  play::TableInput pointer{browser(), room.turn().table()};
};

/// All that the other holds.
struct Extras {
  Extras();

  play::Tabletop& table(Board board);
  play::TableInput& input(Board board) { return inputs[static_cast<std::size_t>(board) - 1]; }
  play::RulesForm& rules() { return club_rules; }

  play::Tutorial tutorial{browser()};
  play::Replay replay{browser()};
  play::Puzzles puzzles{browser()};
  play::ScoreTable past_scores;
  play::RulesForm club_rules;
  std::array<play::TableInput, 3> inputs{
      {{browser(), tutorial.table()}, {browser(), replay.table()}, {browser(), puzzles.table()}}};
};

template <class Part>
Part& part() {
  // It is never destroyed, which keeps every destructor that only it would need out of the download.
  static Part& the_part = *new Part;
  return the_part;
}

inline RoomPart& room_part() { return part<RoomPart>(); }
inline Extras& extras() { return part<Extras>(); }

}  // namespace rummi::web
