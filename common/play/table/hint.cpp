#include "play/table/hint.hpp"

#include <utility>

namespace rummi::play {

void Hint::reset() {
  asking_.reset();
  play_.reset();
  larger_.reset();
  stage_ = Stage::whether;
  step_ = 0;
}

void Hint::begin(const game::Position& position, const game::Table& table, bool can_draw) {
  can_draw_ = can_draw;
  device_.find_plays({position, table}, [this, table, wanted = std::weak_ptr(asking_)](const Plays& plays) {
    if (wanted.expired()) return;
    asking_.reset();
    play_.emplace(table, plays.simplest);
    if (plays.has_larger()) larger_.emplace(table, plays.largest);
    fresh_ = true;
  });
}

bool Hint::advance() {
  if (!play_ || !available()) return false;
  fresh_ = true;
  if (all_shown() && larger_) {
    *play_ = *std::move(larger_);
    larger_.reset();
    stage_ = Stage::which_tiles;
    step_ = 0;
  } else if (stage_ == Stage::whether || (stage_ == Stage::which_tiles && table_.status().touched)) {
    stage_ = stage_ == Stage::whether ? Stage::which_tiles : Stage::warning;
    table_.point_out(play_->play().laid);
    return false;
  } else {
    stage_ = Stage::steps;
    ++step_;
  }
  play_->show(step_, table_);
  return true;
}

void Hint::interrupt() {
  fresh_ = false;
  if (stage_ == Stage::steps) table_.point_out(game::Tiles());
  if (stage_ != Stage::whether) stage_ = Stage::which_tiles;
  step_ = 0;
}

bool Hint::available() const { return table_.status().editable && !asking_ && (!all_shown() || larger_); }

Text Hint::label() const {
  constexpr std::array kLabels{"hint.which_tiles", "hint.show_me", "hint.put_back", "hint.next_move"};
  if (all_shown() && larger_) return say("hint.larger");
  return say(play_ && !all_shown() ? kLabels[static_cast<std::size_t>(stage_)] : "hint.title");
}

Text Hint::sentence() const {
  if (!play_ || !fresh_) return {};
  if (play_->steps() == 0) return say(can_draw_ ? "hint.must_draw" : "hint.must_pass");
  if (stage_ == Stage::whether) return say("hint.there_is_play");
  if (stage_ == Stage::warning) return say("hint.put_back_warning");
  if (!all_shown()) return play_->sentence(step_);
  return sentences(play_->sentence(step_),
                   larger_ ? say("hint.done_or_more").with("count", static_cast<int>(larger_->play().laid.size()))
                           : say("hint.press_done"));
}

}  // namespace rummi::play
