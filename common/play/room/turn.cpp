#include "play/room/turn.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

constexpr std::size_t kTurnsInNews = 2;
constexpr std::size_t kSetsInTopRow = 4;

std::string arrangement_key(const RoomView& room) { return "racks/" + room.code; }

/// What a saved arrangement starts with, so that it is used for no other round.
std::string round_key(const RoomView& room) {
  return room.match_id + "/" + std::to_string(room.match.round.number) + " ";
}

}  // namespace

Turn::Turn(Device& device, const RoomView& room)
    : device_(device), room_(room), table_(device), hint_(device, table_), start_(device) {
  table_.on_moved = [this] { keep_arrangement(); };
  table_.on_drafted = [this] {
    start_.make_way();
    hint_.interrupt();
    send_draft();
  };
}

void Turn::attach(Link* link) {
  link_ = link;
  hint_.reset();
  last_turns_.clear();
  ending_ = false;
  table_.set_editable(false);
}

void Turn::follow(const RoomView& before, const Update& update) {
  if (room_.match_id != before.match_id || room_.match.turn != before.match.turn) hint_.reset();
  if (room_.phase() == Phase::lobby) {
    last_turns_.clear();
    return table_.set_editable(false);
  }
  if (room_.match_id != before.match_id || room_.seat != before.seat ||
      room_.match.round.number != before.match.round.number) {
    begin_round();
  } else if (update.kind == Update::Kind::snapshot) {
    follow_snapshot(before);
  } else if (update.kind == Update::Kind::turn) {
    follow_turn(update);
  } else if (update.kind == Update::Kind::draft) {
    show_rooms_draft();
  } else if (update.kind == Update::Kind::round_ended) {
    device_.cue({Cue::Kind::announced, say(room_.match.results.back().blocked() ? "table.blocked" : "table.rummy")});
  }

  review_editable();
  if (room_.presence.pause != Pause::none) table_.let_go();
  if (!table_.status().editable) return;
  if (update.kind == Update::Kind::snapshot || !before.may_move()) send_draft();
  if (!before.may_move() || before.match.turn != room_.match.turn) device_.cue({Cue::Kind::turn_began});
}

void Turn::link_lost() {
  table_.set_editable(false);
  table_.let_go();
}

void Turn::done() {
  if (!table_.status().editable) return;
  if (table_.status().legal) return end(request::Done{room_.match.turn, table_.draft()});
  device_.cue({Cue::Kind::refused, table_.why_not_done()});
}

void Turn::draw() {
  if (table_.status().editable) end(request::Draw{room_.match.turn});
}

void Turn::next_hint() {
  if (!status().hint_available || link_ == nullptr) return;
  if (hint_.begun()) {
    start_.make_way();
    if (hint_.advance()) send_draft();
    return;
  }
  hint_.await();
  link_->send(request::TakeHint{room_.match.turn}, [this, turn = room_.match.turn](const auto& error) {
    if (turn != room_.match.turn) return;
    if (!error) return hint_.begin(position(), room_.match.round.table, room_.match.round.pool_size > 0);
    hint_.give_up();
    device_.cue({Cue::Kind::refused, error_words(*error)});
  });
}

TurnStatus Turn::status() const {
  const bool touched = table_.status().touched;
  const bool puts_back = room_.may_move() && touched;
  const char* draw = puts_back ? "turn.put_back_draw" : "turn.draw";
  if (room_.match.round.pool_size == 0) draw = puts_back ? "turn.put_back_pass" : "turn.pass";
  Text news;
  for (const Update& update : last_turns_) news = sentences(std::move(news), story_of(update));
  const bool hints = room_.hints_allowed && room_.seat;
  return {.mine = room_.may_move(),
          .number = static_cast<int>(count(room_.match.turn)),
          .prompt = prompt(),
          .news = std::move(news),
          .draw_label = say(draw),
          .stake = stake(),
          .start_story = start_.story(room_, touched),
          .hint_allowed = hints,
          .hint_available = hints && hint_.available(),
          .hint_label = hint_.label()};
}

game::Position Turn::position() const {
  return game::position_of(room_.rules, room_.match.round, room_.seat.value_or(game::Seat{}));
}

Text Turn::prompt() const {
  if (room_.phase() != Phase::playing) return {};
  const game::Seat mover = room_.match.round.mover;
  const DraftStatus& draft = table_.status();
  if (room_.seat != mover) return say("turn.other").with("name", player_name(room_.players, mover));
  if (room_.players[index(mover)].lent) return say("turn.computer");
  if (Text hint = hint_.sentence(); !hint.empty()) return hint;
  if (!draft.verdict.empty()) return draft.verdict;
  if (draft.opening_target > 0) return say("turn.open").with("count", draft.opening_target);
  return say(room_.match.round.pool_size > 0 ? "turn.lay_or_draw" : "turn.lay_or_pass");
}

Text Turn::stake() const {
  if (table_.status().legal) return say("turn.stake_stands");
  const int penalty = std::min(room_.rules.penalty_tiles, room_.match.round.pool_size);
  return penalty == 0 ? say("turn.stake_passes") : say("turn.stake_penalty").with("count", penalty);
}

void Turn::begin_round() {
  const std::string kept = device_.recall(arrangement_key(room_));
  const std::string key = round_key(room_);
  table_.deal(position(), room_.match.round.table, kept.starts_with(key) ? kept.substr(key.size()) : "");
  last_turns_.clear();
  start_.begin(room_);
  show_rooms_draft();
}

void Turn::follow_snapshot(const RoomView& before) {
  const game::Seat mover = room_.match.round.mover;
  const Player& now = room_.players[index(mover)];
  const Player& then = before.players[index(mover)];
  if (now.hints > then.hints && mover != room_.seat)
    device_.cue({Cue::Kind::seat_said, say("seat.took_hint"), index(mover)});
  if (before.match.turn != room_.match.turn) {
    start_.pass();
    last_turns_.clear();
    table_.settle(position(), room_.match.round.table);
  } else if (room_.seat == mover && !then.lent && !now.lent) {
    // The draft on this screen is newer than whatever reached the server.
    return;
  }
  show_rooms_draft();
}

void Turn::follow_turn(const Update& update) {
  const game::Seat seat = update.turn.turn.seat;
  const bool own = seat == room_.seat;
  start_.pass();
  last_turns_.push_back(update);
  if (last_turns_.size() > kTurnsInNews) last_turns_.erase(last_turns_.begin());
  if (!room_.seat) table_.forget_changes();
  table_.settle(position(), room_.match.round.table);
  if (own || room_.match.round.table.size() > kSetsInTopRow) start_.make_way();
  if (own) {
    table_.forget_changes();
    keep_arrangement();
    if (update.turn.turn.ending == game::Ending::time_out) device_.cue({Cue::Kind::refused, story_of(update)});
  }
  if (room_.rules.announce_last_tile && update.laid > 0 && room_.match.round.rack_sizes[index(seat)] == 1) {
    device_.cue({Cue::Kind::announced,
                 say(own ? "turn.own_last_tile" : "turn.last_tile").with("name", player_name(room_.players, seat))});
  }
}

void Turn::show_rooms_draft() {
  table_.show_draft(game::changed(room_.match.round.table, room_.draft), room_.seat == room_.match.round.mover);
}

void Turn::review_editable() {
  // Between a round's last turn and its result, the next seat only seems to be on turn.
  table_.set_editable(room_.may_move() && !room_.match.round.decided() && !ending_);
}

void Turn::send_draft() {
  if (link_ != nullptr && room_.may_move()) link_->send_once(request::Draft{room_.match.turn, table_.draft()});
}

void Turn::end(const Request& move) {
  if (link_ == nullptr) return;
  ending_ = true;
  table_.set_editable(false);
  link_->send(move, [this, turn = room_.match.turn](const auto& error) {
    ending_ = false;
    review_editable();
    if (error) device_.cue({Cue::Kind::refused, error_words(*error)});
    // The others' turns may all have passed before this answer came.
    if (turn != room_.match.turn && table_.status().editable) device_.cue({Cue::Kind::turn_began});
  });
}

void Turn::keep_arrangement() {
  if (room_.seat) device_.remember(arrangement_key(room_), round_key(room_) + table_.board().rack().arrangement());
}

Text Turn::story_of(const Update& update) const {
  return turn_story(update.turn.turn, update.laid, room_.players, room_.seat);
}

}  // namespace rummi::play
