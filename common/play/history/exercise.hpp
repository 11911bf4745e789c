#pragma once

#include "play/history/reviewed_match.hpp"
#include "play/table/walkthrough.hpp"

namespace rummi::play {

/// One past turn on a tabletop, to try again and to see answered: by the simplest play that serves, or by the largest.
class Exercise {
 public:
  /// The tabletop must show the position before that turn whenever this is told to act.
  Exercise(Device& device, Tabletop& table, const ReviewedMatch& match, review::TurnIndex at);

  void show_answer(bool largest);
  /// By steps of the answer.
  void advance(int by);
  /// Judges the player's draft.
  void check();

  bool has_play() const { return has_play_; }
  bool shows_largest() const { return largest_; }
  bool has_step_before() const { return step_ > 0; }
  bool has_step_after() const { return answer_ && step_ < answer_->steps(); }
  Text answer_title() const;
  Text task() const;
  Text step_sentence() const;
  /// Of the button that shows the other answer; empty where the simplest is also the largest.
  Text other_answer() const;
  /// That of the simplest answer, once the player has found one or seen it.
  std::optional<solver::Technique> technique() const;

 private:
  void show_step();

  Device& device_;
  Tabletop& table_;
  PlayQuestion question_;
  bool has_play_ = false;
  /// As far as the review knows, which is all that is known until the answer has come.
  std::size_t most_tiles_ = 0;
  /// It holds nothing until the answer has come, which may be after this has gone.
  std::shared_ptr<std::optional<Plays>> plays_ = std::make_shared<std::optional<Plays>>();
  std::optional<Walkthrough> answer_;
  bool wants_answer_ = false;
  bool largest_ = false;
  bool solved_ = false;
  int step_ = 0;
};

}  // namespace rummi::play
