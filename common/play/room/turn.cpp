#include "play/room/turn.hpp"

#include <algorithm>

#include "play/room/table_memory.hpp"
#include "play/room/turn_log.hpp"
#include "play/table/switches.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

/// More might reach up to where the start of the round is told.
constexpr std::size_t kSetsInMiddleRow = 2;

}  // namespace

Turn::Turn(Device& device, const RoomView& room)
    : device_(device),
      room_(room),
      table_(device),
      hint_(device, table_),
      coach_(device, table_),
      start_(device),
      rerun_(device, room, table_, [this] { end_rerun(); }),
      turn_cue_(device, [this] {
        if (room_.may_move()) device_.cue({Cue::Kind::turn_began});
      }) {
  table_.on_moved = [this] {
    if (planning_) {
      plan_ = {table_.real_table(), table_.board().felt().sets()};
      plan_lays_ = plan_.laid();
    }
    remember();
  };
  table_.colour_of_arrival = [this](game::SetId set, game::Tile tile) { return colour_of_arrival(room_, set, tile); };
  table_.on_drafted = [this] { drafted(); };
  table_.on_acted = [this] {
    if (table_stale_) show_table();
  };
}

void Turn::attach(Link* link) {
  link_ = link;
  hint_.reset();
  rerun_.stop();
  turn_cue_.stop();
  ending_ = planning_ = table_stale_ = asks_about_draw_ = false;
  table_.set_editable(false);
  coach_.follow(std::nullopt);
}

void Turn::follow(const RoomView& before, const Update& update) {
  online_ = true;
  if (room_.match_id != before.match_id || room_.match.turn != before.match.turn) {
    hint_.reset();
    asks_about_draw_ = false;
  }
  if (rerun_.running() && (update.kind == Update::Kind::draft || update.kind == Update::Kind::presence)) return;
  const bool interrupted = rerun_.running();
  rerun_.stop();
  const bool other_round = interrupted || room_.match_id != before.match_id || room_.seat != before.seat ||
                           room_.match.round.number != before.match.round.number;
  // A drag that has begun in the plan may end there, although the player's own turn has come.
  const bool plan_closes =
      planning_ && (other_round || (!may_plan() && !(room_.may_move() && table_.gesture().dragging())));
  if (plan_closes || room_.phase() == Phase::lobby) {
    planning_ = table_stale_ = false;
    table_.set_editable(false);
  }
  if (room_.phase() == Phase::lobby) return;
  table_.why_nothing_played = say(room_.match.round.pool_size > 0 ? "error.nothing_played" : "board.lay_or_pass");
  if (plan_closes && !other_round) show_table();

  if (other_round) {
    begin_round();
  } else if (update.kind == Update::Kind::snapshot) {
    follow_snapshot(before);
  } else if (update.kind == Update::Kind::turn) {
    follow_turn(update);
  } else if (update.kind == Update::Kind::draft) {
    show_rooms_draft();
  }

  if (update.kind != Update::Kind::draft)
    review_plan(update.kind == Update::Kind::turn && update.turn.turn.seat == room_.seat && update.laid > 0);
  review_editable();
  if (room_.presence.pause != Pause::none && !planning_) table_.let_go();
  if (room_.may_move() && table_.status().editable) follow_own_turn(before, update);
}

void Turn::follow_own_turn(const RoomView& before, const Update& update) {
  if (can_end() && (update.kind == Update::Kind::snapshot || !before.may_move())) send_draft();
  if (before.may_move() && before.match.turn == room_.match.turn) return;
  cue_turn();
}

void Turn::cue_turn() {
  room_.rules.forced_draws == game::ForcedDraws::automatic ? turn_cue_.start(Milliseconds(500))
                                                           : device_.cue({Cue::Kind::turn_began});
}

void Turn::done() {
  if (!can_end()) return;
  if (table_.status().legal) return end(request::Done{room_.match.turn, table_.draft()});
  device_.cue({Cue::Kind::refused, table_.why_not_done()});
}

void Turn::draw() {
  if (!can_end()) return;
  asks_about_draw_ = table_.status().legal;
  if (!asks_about_draw_) answer_about_draw(true);
}

void Turn::answer_about_draw(bool draw) {
  asks_about_draw_ = false;
  if (draw && can_end()) end(request::Draw{room_.match.turn});
}

void Turn::next_hint() {
  if (!status().hint_available || link_ == nullptr) return;
  if (hint_.begun()) {
    start_.make_way();
    if (!hint_.advance()) return;
    send_draft();
    return remember();
  }
  hint_.await();
  link_->send(request::TakeHint{room_.match.turn}, [this, turn = room_.match.turn](const auto& error) {
    if (turn != room_.match.turn) return;
    if (!error) return hint_.begin(position(), room_.match.round.table, room_.match.round.pool_size > 0);
    hint_.give_up();
    device_.cue({Cue::Kind::refused, error_words(*error)});
  });
}

void Turn::press_plan() {
  if (plan_label().empty()) return;
  if (can_end()) {
    show_plan(planned());
    drafted();
    return remember();
  }
  planning_ = !planning_;
  start_.make_way();
  table_.set_editable(false);
  show_table();
  remember();
}

void Turn::rerun() {
  if (room_.phase() != Phase::playing || ending_) return;
  planning_ = asks_about_draw_ = false;
  hint_.interrupt();
  start_.make_way();
  rerun_.start();
}

void Turn::end_rerun() {
  begin_round();
  review_editable();
}

void Turn::point_out_turn(int step) {
  if (step >= 1 && step <= std::ssize(room_.log)) table_.point_out(room_.log[step - 1].arrivals);
}

TurnStatus Turn::status() const {
  const bool touched = table_.status().touched;
  const bool puts_back = room_.may_move() && touched;
  const char* draw = puts_back ? "turn.put_back_draw" : "turn.draw";
  if (room_.match.round.pool_size == 0) draw = puts_back ? "turn.put_back_pass" : "turn.pass";
  const bool hints = room_.seat && (room_.hints_allowed || room_.players[index(*room_.seat)].handicap.may_hint);
  return {.mine = room_.may_move(),
          .can_end = can_end(),
          .planning = planning_,
          .plan_label = plan_label(),
          .number = static_cast<int>(count(room_.match.turn)),
          .prompt = prompt(),
          .news = rerun_.running() ? Text{} : sentences(planning_ ? say("plan.ribbon") : Text{}, latest_news(room_)),
          .draw_label = say(draw),
          .stake = stake(),
          .start_story = planning_ ? Text{} : start_.story(room_, touched),
          .hint_allowed = hints,
          .hint_available = hints && can_end() && hint_.available(),
          .hint_begun = hint_.begun(),
          .hint_label = hint_.label()};
}

game::Position Turn::position() const {
  return game::position_of(room_.rules, room_.match.round, room_.seat.value_or(game::Seat{}));
}

bool Turn::may_plan() const {
  const game::RoundView& round = room_.match.round;
  return room_.seat && room_.phase() == Phase::playing && room_.seat != round.mover && !round.decided() &&
         room_.presence.pause != Pause::by_player && !rerun_.running();
}

Text Turn::plan_label() const {
  if (may_plan()) return say(planning_ ? "plan.close" : "plan.open");
  const bool offered =
      can_end() && !table_.status().touched && !plan_.layout().empty() && planned() != room_.match.round.table;
  return offered ? say("plan.use") : Text{};
}

Text Turn::prompt() const {
  if (room_.phase() != Phase::playing) return {};
  if (rerun_.running()) return rerun_.story();
  const game::Seat mover = room_.match.round.mover;
  const DraftStatus& draft = table_.status();
  if (!draft.next_tap.empty()) return draft.next_tap;
  if (planning_) return draft.legal ? say("plan.legal") : draft.touched ? draft.verdict : say("plan.prompt");
  if (room_.seat != mover) return say("turn.other").with("name", player_name(room_.players, mover));
  if (room_.players[index(mover)].lent) return say("turn.computer");
  if (ending_) return say("turn.sending");
  if (Text hint = hint_.sentence(); !hint.empty()) return hint;
  const bool can_draw = room_.match.round.pool_size > 0;
  if (Text advice = coach_.sentence(can_draw); !advice.empty()) return advice;
  if (!draft.verdict.empty()) return draft.verdict;
  if (draft.opening_target > 0)
    return say(can_draw ? "turn.open" : "turn.open_or_pass").with("count", draft.opening_target);
  return say(can_draw ? "turn.lay_or_draw" : "turn.lay_or_pass");
}

Text Turn::stake() const {
  if (room_.rules.over_days())
    return room_.match.round.pool_size == 0 ? say("turn.stake_passes") : say("turn.stake_penalty").with("count", 1);
  // The room goes by the last draft that reached it.
  if (!online_ && table_.status().touched) return say("turn.stake_unsent");
  if (table_.status().legal) return say("turn.stake_stands");
  const int cost =
      game::time_out_cost(room_.rules, sets_of(table_.real_table()), sets_of(table_.board().felt().table()));
  const int penalty = std::min(cost, room_.match.round.pool_size);
  return penalty == 0 ? say("turn.stake_passes") : say("turn.stake_penalty").with("count", penalty);
}

void Turn::begin_round() {
  const game::RoundView& round = room_.match.round;
  const TableMemory kept = room_.seat ? recall_table(device_, room_) : TableMemory();
  table_.deal(position(), round.table, kept.rack);
  table_.arrange(kept.felt);
  if (!kept.marks.empty()) table_.restore_marks(kept.marks);
  if (room_.rules.over_days() && room_.seat) table_.mark_changes_since(table_after(room_, turns_seen(room_)));
  plan_ = kept.plan;
  plan_lays_ = plan_.laid();
  start_.begin(room_);

  // The draft on this device is newer than whatever reached the server, which keeps none through a restart.
  const game::TileCounts drafted = game::tiles_of(sets_of(table_of(kept.felt)));
  const game::TileCounts lying = game::tiles_of(sets_of(round.table));
  const bool ours =
      kept.turn_drafted == room_.match.turn && room_.seat == round.mover && !room_.players[index(round.mover)].lent;
  if (!ours || !drafted.holds(lying) || !game::TileCounts(round.rack).holds(drafted - lying)) return show_rooms_draft();
  table_.show_draft(table_of(kept.felt), true);
  // It was saved without the draft's tiles.
  table_.act([&](board::Board& board, board::Geometry& /*geometry*/, board::Gesture& /*gesture*/) {
    board.arrange_rack(kept.rack);
    return board::MoveResult::done;
  });
  table_.arrange(kept.felt);
}

void Turn::follow_snapshot(const RoomView& before) {
  const game::Seat mover = room_.match.round.mover;
  const Player& now = room_.players[index(mover)];
  const Player& then = before.players[index(mover)];
  if (now.hints > then.hints && mover != room_.seat)
    device_.cue({Cue::Kind::seat_said, say("seat.took_hint"), index(mover)});
  if (before.match.turn != room_.match.turn) {
    start_.pass();
    return show_table();
  }
  // The draft on this screen is newer than whatever reached the server.
  if (room_.seat != mover || then.lent || now.lent) show_rooms_draft();
}

void Turn::follow_turn(const Update& update) {
  const game::Turn& turn = update.turn.turn;
  const bool own = turn.seat == room_.seat;
  start_.pass();
  if (!room_.seat) table_.forget_changes();
  show_table();
  if (own || room_.match.round.table.size() > kSetsInMiddleRow) start_.make_way();
  if (own) table_.forget_changes();
  if (own && update.laid > 0 && !room_.players[index(turn.seat)].lent) coach_.retire();
  remember();
  if (own && turn.ending == game::Ending::time_out)
    device_.cue({Cue::Kind::refused, story_of(room_.log.back(), room_)});
  if (!own && turn.drawn > 0) device_.cue({Cue::Kind::seat_drew, {}, index(turn.seat)});
  if (room_.rules.announce_last_tile && update.laid > 0 && room_.match.round.rack_sizes[index(turn.seat)] == 1) {
    device_.cue(
        {Cue::Kind::announced,
         say(own ? "turn.own_last_tile" : "turn.last_tile").with("name", player_name(room_.players, turn.seat))});
  }
}

void Turn::review_plan(bool by_own_play) {
  if (plan_.layout().empty() || room_.phase() != Phase::playing) return;
  const game::Table& table = room_.match.round.table;
  const game::Table carried = planned();
  const game::TileCounts lays = game::tiles_of(sets_of(carried)) - game::tiles_of(sets_of(table));
  const game::TileCounts lost = std::exchange(plan_lays_, lays) - lays;
  if (lost.empty() && !by_own_play) return;
  if (!by_own_play) device_.cue({Cue::Kind::judged, say("plan.lost").with("tiles", tile_names(lost.tiles()))});
  plan_ = lays.empty() ? Plan() : Plan(table, layout_of(carried));
  remember();
}

void Turn::drafted() {
  if (planning_) return;
  asks_about_draw_ = false;
  start_.make_way();
  hint_.interrupt();
  send_draft();
}

void Turn::show_table() {
  table_stale_ = planning_ && table_.gesture().dragging();
  if (table_stale_) return;
  planning_ = planning_ && may_plan();
  table_.settle(position(), room_.match.round.table);
  if (!planning_) return room_.draft.sets.empty() ? void() : show_rooms_draft();
  table_.set_editable(true);
  if (const game::Table plan = planned(); plan != room_.match.round.table) show_plan(plan);
}

void Turn::show_plan(const game::Table& plan) {
  table_.show_draft(plan, true);
  if (!is_on(device_, Switch::auto_tidy))
    table_.arrange(plan_.layout_beside(table_.board().felt().sets(), table_.real_table()));
}

void Turn::show_rooms_draft() {
  if (!planning_)
    table_.show_draft(game::changed(room_.match.round.table, room_.draft), room_.seat == room_.match.round.mover);
}

void Turn::review_editable() {
  // Between a round's last turn and its result, the next seat only seems to be on turn.
  table_.set_editable(planning_ || (room_.may_move() && !ending_ && !rerun_.running()));
  coach_.follow(can_end() ? std::optional(position()) : std::nullopt);
}

void Turn::send_draft() {
  if (link_ != nullptr && room_.may_move()) link_->send_once(request::Draft{room_.match.turn, table_.draft()});
}

void Turn::end(const Request& move) {
  if (link_ == nullptr) return;
  ending_ = true;
  asks_about_draw_ = false;
  table_.set_editable(false);
  link_->send(move, [this, turn = room_.match.turn](const auto& error) {
    ending_ = false;
    review_editable();
    if (error) device_.cue({Cue::Kind::refused, error_words(*error)});
    // The others' turns may all have passed before this answer came.
    if (turn != room_.match.turn && can_end()) cue_turn();
  });
}

void Turn::remember() {
  if (!room_.seat || rerun_.running()) return;
  const bool own_draft = !planning_ && room_.seat == room_.match.round.mover && table_.status().touched;
  // A plan is closed when the table is opened again, and its tiles then need their places on the rack.
  const bool rack_in_plan = planning_ && table_.status().touched;
  remember_table(device_, room_,
                 {rack_in_plan ? recall_table(device_, room_).rack : table_.board().rack().arrangement(),
                  table_.board().felt().sets(), own_draft ? std::optional(room_.match.turn) : std::nullopt, plan_,
                  table_.saved_marks()});
}

}  // namespace rummi::play
