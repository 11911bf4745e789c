#include "play/history/replay.hpp"

#include <algorithm>

#include "play/room/score_table.hpp"
#include "play/words/avatar.hpp"

namespace rummi::play {
namespace {

constexpr Milliseconds kTimeForTurn{1200};

}  // namespace

Replay::Replay(Device& device, Reviewer reviewer)
    : device_(device),
      table_(device),
      player_(device,
              [this] {
                show_step(step_ + 1);
                if (step_ < steps()) player_.start(kTimeForTurn);
              }),
      match_(std::move(reviewer)) {
  table_.why_nothing_played = say("board.lay_a_tile");
  table_.why_locked = say("replay.only_watching");
  table_.colour_of_arrival = [this](game::SetId /*set*/, game::Tile /*tile*/) {
    return step_ == 0 ? 0 : colour_of(lineup_.players, last_mover());
  };
}

void Replay::open(PastMatch match, std::optional<game::Seat> own_seat, int round) {
  own_seat_ = own_seat;
  seat_ = reviewed_ = own_seat.value_or(game::Seat{});
  match_.open(std::move(match), seat_);
  show_round(round);
  mode_ = ReplayMode::summary;
}

void Replay::show_round(int round) {
  round_ = std::clamp(round, 0, match_.rounds() - 1);
  step_ = 0;
  lineup_ = lineup_of(round_ + 1, match_.sheet().players, own_seat_);
  ++story_revision_;
  table_.deal(match_.position(round_, 0, seat_), {});
  jump_to(0);
}

void Replay::jump_to(int step) {
  player_.stop();
  show_step(step);
}

void Replay::set_playing(bool playing) {
  if (!playing) return player_.stop();
  show_step(step_ == steps() ? 0 : step_ + 1);
  player_.start(kTimeForTurn);
}

void Replay::view_from(int seat) {
  seat_ = game::seat_at(std::clamp(seat, 0, static_cast<int>(match_.sheet().players.size()) - 1));
  if (mode_ != ReplayMode::summary) return show_step(step_);
  reviewed_ = seat_;
  ++story_revision_;
}

void Replay::advance(int by) {
  if (mode_ == ReplayMode::watching) return jump_to(step_ + by);
  if (mode_ == ReplayMode::showing_play && exercise_) exercise_->advance(by);
}

void Replay::next_moment() {
  const std::vector<PastTurnRow> turns = story().turns;
  for (int ahead = 0; ahead < steps(); ++ahead) {
    if (const PastTurnRow& turn = turns[(step_ + ahead) % steps()]; !turn.moment.empty()) return jump_to(turn.step);
  }
  device_.cue({Cue::Kind::judged, say("replay.no_marks")});
}

void Replay::show_play() {
  if (status().had_play) take_up(ReplayMode::showing_play).show_answer(false);
}

void Replay::show_other_play() {
  if (mode_ == ReplayMode::showing_play && exercise_) exercise_->show_answer(!exercise_->shows_largest());
}

void Replay::try_it() {
  if (step_ == 0) return;
  exercise_.reset();
  take_up(ReplayMode::trying);
}

void Replay::open_moment(int number, bool answered) {
  const review::MatchReview* review = match_.review_of(reviewed_);
  if (review == nullptr || number < 0 || number >= std::ssize(review->moments)) return;
  const review::TurnIndex at = review->moments[number].turn.at;
  seat_ = reviewed_;
  show_round(at.round);
  show_step(at.turn + 1);
  mode_ = ReplayMode::summary;
  answered ? show_play() : try_it();
}

void Replay::done() {
  if (mode_ == ReplayMode::trying && exercise_) exercise_->check();
}

bool Replay::go_back() {
  if (mode_ == ReplayMode::summary) return false;
  const ReplayMode earlier = mode_ == ReplayMode::watching ? ReplayMode::summary : before_exercise_;
  jump_to(earlier == ReplayMode::summary ? 0 : step_);
  mode_ = earlier;
  return true;
}

ReplayStatus Replay::status() const {
  if (match_.rounds() == 0) return {};
  const review::OwnTurn* judged = step_ == 0 ? nullptr : match_.judged(last_turn());
  ReplayStatus status{.round = round_,
                      .rounds = match_.rounds(),
                      .step = step_,
                      .steps = steps(),
                      .playing = player_.running(),
                      .seat = index(mode_ == ReplayMode::summary ? reviewed_ : seat_),
                      .mode = mode_,
                      .title = title(),
                      .caption = caption(),
                      .prompt = prompt(),
                      .comparison = judged != nullptr ? comparison_of(*judged) : Text{},
                      .had_play = step_ > 0 && (judged == nullptr || !judged->possible.empty())};
  if (exercise_) {
    status.had_play = exercise_->has_play();
    status.has_move_before = exercise_->has_step_before();
    status.has_move_after = exercise_->has_step_after();
    if (mode_ == ReplayMode::showing_play) status.other_play = exercise_->other_answer();
    if (const auto technique = exercise_->technique()) {
      status.technique = static_cast<int>(*technique);
      status.practise_label = say("review.practise").with("technique", technique_name(*technique));
    }
  }
  for (const game::Seat seat : game::all_seats(static_cast<int>(lineup_.players.size()))) {
    const game::Tiles rack = game::TileCounts(match_.states(round_)[step_].racks[index(seat)]).tiles();
    status.seats.push_back({index(seat), player_name(lineup_.players, seat), picture_of(lineup_.players, seat),
                            colour_of(lineup_.players, seat), tile_count(static_cast<int>(rack.size())), rack,
                            tile_names(rack)});
  }
  return status;
}

std::vector<game::Table> Replay::tables_up_to(int step) const {
  std::vector<game::Table> tables;
  for (int at = 0; at <= step; ++at) tables.push_back(match_.states(round_)[at].table);
  return tables;
}

void Replay::show_step(int step) {
  mode_ = ReplayMode::watching;
  exercise_.reset();
  step_ = std::clamp(step, 0, steps());
  table_.set_editable(false);
  table_.show_turn(match_.position(round_, std::max(step_ - 1, 0), seat_), match_.position(round_, step_, seat_),
                   tables_up_to(step_));
}

Exercise& Replay::take_up(ReplayMode mode) {
  player_.stop();
  if (mode_ == ReplayMode::summary || mode_ == ReplayMode::watching) before_exercise_ = mode_;
  mode_ = mode;
  const game::Position position = match_.position(round_, step_ - 1, last_mover());
  table_.show_turn(position, position, tables_up_to(step_ - 1));
  table_.forget_changes();
  table_.set_editable(mode == ReplayMode::trying);
  return exercise_ ? *exercise_ : exercise_.emplace(device_, table_, match_, last_turn());
}

Text Replay::title() const {
  if (mode_ == ReplayMode::summary) return say("replay.review");
  if (!exercise_) return say("table.round_of").with("round", round_ + 1).with("rounds", match_.rounds());
  return mode_ == ReplayMode::trying ? say("replay.try") : exercise_->answer_title();
}

Text Replay::caption() const {
  const game::Seat holder = exercise_ ? last_mover() : seat_;
  return joined(" · ", {say(holder == lineup_.own_seat ? "replay.own_rack" : "replay.rack_of")
                            .with("name", player_name(lineup_.players, holder)),
                        say("replay.turn_of").with("turn", step_).with("turns", steps()),
                        round_outcome(match_.sheet(), round_, own_seat_)});
}

Text Replay::prompt() const {
  if (step_ == 0) {
    const game::Seat starter = match_.states(round_)[0].starter;
    return say(starter == lineup_.own_seat ? "replay.you_start" : "replay.starts")
        .with("name", player_name(lineup_.players, starter));
  }
  if (!exercise_) return turn_row(match_, last_turn(), lineup_).words;
  if (mode_ == ReplayMode::showing_play) return exercise_->step_sentence();
  const DraftStatus& draft = table_.status();
  if (!draft.next_tap.empty()) return draft.next_tap;
  return draft.touched && !draft.legal ? draft.verdict : exercise_->task();
}

}  // namespace rummi::play
