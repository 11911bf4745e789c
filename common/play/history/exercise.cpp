#include "play/history/exercise.hpp"

#include <algorithm>

#include "play/words/wording.hpp"

namespace rummi::play {
namespace {

/// To do better than the player did, or where nothing could, as well.
solver::Purpose purpose_of(const review::OwnTurn* turn, const game::Position& position) {
  if (turn == nullptr) return {};
  if (turn->cost > 0 || turn->chance == review::Chance::way_out) {
    const solver::Purpose missed = review::StudiedTurn{*turn, position}.purpose();
    // More than can be named in a sentence are asked for by their number.
    constexpr int kMostNamed = 7;
    const auto named = static_cast<int>(missed.including.size());
    return named > kMostNamed ? solver::Purpose{named} : missed;
  }
  return {static_cast<int>(std::clamp<std::size_t>(turn->possible.size(), 1, turn->laid.size() + 1))};
}

}  // namespace

Exercise::Exercise(Device& device, Tabletop& table, const ReviewedMatch& match, review::TurnIndex at)
    : device_(device), table_(table) {
  const review::OwnTurn* judged = match.judged(at);
  const game::Position position = match.position(at.round, at.turn, match.turns(at.round)[at.turn].seat);
  question_ = {position, match.states(at.round)[at.turn].table, purpose_of(judged, position)};
  has_play_ = judged == nullptr || !judged->possible.empty();
  if (judged != nullptr) most_tiles_ = judged->possible.size();
  if (const review::KeyMoment* moment = match.moment_at(at)) {
    *plays_ = {moment->simplest, moment->largest};
    return;
  }
  device.find_plays(question_, [this, wanted = std::weak_ptr(plays_)](Plays plays) {
    if (wanted.expired()) return;
    has_play_ = !plays.simplest.steps.empty();
    *plays_ = std::move(plays);
    if (wants_answer_) show_answer(largest_);
  });
}

void Exercise::show_answer(bool largest) {
  wants_answer_ = true;
  largest_ = largest;
  step_ = 0;
  if (const std::optional<Plays>& plays = *plays_)
    answer_.emplace(question_.table, largest ? plays->largest : plays->simplest);
  show_step();
}

void Exercise::advance(int by) {
  step_ = std::clamp(step_ + by, 0, answer_ ? answer_->steps() : 0);
  show_step();
}

void Exercise::check() {
  if (!table_.status().legal) return device_.cue({Cue::Kind::refused, table_.why_not_done()});
  const game::Tiles laid = board::faces(table_.board().laid());
  if (!question_.purpose.served_by(laid))
    return device_.cue({Cue::Kind::refused, sentences(say("review.not_yet"), task())});
  solved_ = true;
  const auto most =
      static_cast<int>(std::max({laid.size(), most_tiles_, plays_->value_or(Plays{}).largest.laid.size()}));
  Text verdict = say(std::ssize(laid) < most ? "review.serves" : "replay.found_most").with("count", most);
  device_.cue({Cue::Kind::lesson_passed});
  device_.cue(
      {Cue::Kind::judged, laid.size() == question_.position.rack.size() ? say("replay.goes_out") : std::move(verdict)});
}

Text Exercise::answer_title() const {
  if (largest_) return say("review.largest_title");
  // A long play is seldom proved to have the fewest moves.
  return say(answer_ && answer_->play().fewest ? "review.simplest_title" : "review.simple_title");
}

Text Exercise::task() const {
  const solver::Purpose& purpose = question_.purpose;
  if (purpose.tiles == std::ssize(question_.position.rack)) return say("review.task_out");
  if (!purpose.including.empty()) return say("review.task_tiles").with("tiles", tile_names(purpose.including));
  return say(question_.position.opened || purpose.tiles > 1 ? "review.task_count" : "review.task_open")
      .with("count", purpose.tiles);
}

Text Exercise::step_sentence() const {
  if (!answer_) return say("review.working");
  return answer_->steps() == 0 ? say("replay.no_play") : answer_->sentence(step_);
}

Text Exercise::other_answer() const {
  const std::optional<Plays>& plays = *plays_;
  if (!plays || !plays->has_larger()) return {};
  return largest_ ? say("review.show_simplest")
                  : say("review.show_largest").with("count", static_cast<int>(plays->largest.laid.size()));
}

std::optional<solver::Technique> Exercise::technique() const {
  const std::optional<Plays>& plays = *plays_;
  return plays && has_play_ && (solved_ || wants_answer_) ? std::optional(plays->simplest.hardest) : std::nullopt;
}

void Exercise::show_step() {
  if (answer_) answer_->show(step_, table_);
}

}  // namespace rummi::play
