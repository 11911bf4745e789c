#include "play/table/hint.hpp"

namespace rummi::play {

void Hint::reset() {
  asking_.reset();
  play_.reset();
  step_ = Step::whether;
  move_ = 0;
}

void Hint::begin(const game::Position& position, const game::Table& table, bool can_draw) {
  can_draw_ = can_draw;
  device_.find_best_play(position, [this, table, wanted = std::weak_ptr(asking_)](const solver::Play& play) {
    if (wanted.expired()) return;
    asking_.reset();
    play_.emplace(table, play);
    fresh_ = true;
  });
}

bool Hint::advance() {
  if (!play_ || !available()) return false;
  fresh_ = true;
  if (step_ == Step::whether || (step_ == Step::which_tiles && table_.status().touched)) {
    step_ = step_ == Step::whether ? Step::which_tiles : Step::warning;
    table_.point_out(play_->laid(), std::nullopt);
    return false;
  }
  step_ = Step::moves;
  play_->show(++move_, table_);
  return true;
}

void Hint::interrupt() {
  fresh_ = false;
  if (step_ == Step::moves) table_.point_out({}, std::nullopt);
  if (step_ != Step::whether) step_ = Step::which_tiles;
  move_ = 0;
}

bool Hint::available() const { return table_.status().editable && !asking_ && (!play_ || move_ < play_->moves()); }

Text Hint::label() const {
  constexpr std::array kLabels{"hint.which_tiles", "hint.show_me", "hint.put_back", "hint.next_move"};
  return say(play_ && move_ < play_->moves() ? kLabels[static_cast<std::size_t>(step_)] : "hint.title");
}

Text Hint::sentence() const {
  if (!play_ || !fresh_) return {};
  if (play_->moves() == 0) return say(can_draw_ ? "hint.must_draw" : "hint.must_pass");
  if (step_ == Step::whether) return say("hint.there_is_play");
  if (step_ == Step::warning) return say("hint.put_back_warning");
  return sentences(play_->sentence(move_), move_ == play_->moves() ? say("hint.press_done") : Text{});
}

}  // namespace rummi::play
