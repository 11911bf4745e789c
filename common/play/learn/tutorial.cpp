#include "play/learn/tutorial.hpp"

#include <algorithm>

#include "play/learn/lessons.hpp"
#include "play/words/wording.hpp"

namespace rummi::play {

Tutorial::Tutorial(Device& device)
    : device_(device),
      table_(device),
      go_on_(device, [this] { skip(1); }),
      clock_(device, [this] { device_.cue({Cue::Kind::time_is_short}); }),
      deadline_(device, [this] { run_out(); }) {}

void Tutorial::stop() {
  go_on_.stop();
  deadline_.stop();
  clock_.set({}, 0, false);
}

void Tutorial::done() {
  if (!status().solved)
    return device_.cue({Cue::Kind::refused, table_.status().legal ? still_to_lay() : table_.why_not_done()});
  device_.cue({Cue::Kind::lesson_passed});
  skip(1);
}

void Tutorial::draw() {
  if (!table_.status().editable) return;
  if (lessons()[lesson_].to_lay > 0) return device_.cue({Cue::Kind::refused, say("tutorial.try_laying")});
  device_.cue({Cue::Kind::lesson_passed});
  draw_and_go_on(std::chrono::seconds(3));
}

void Tutorial::run_out() {
  if (table_.status().legal) return done();
  penalised_ = true;
  draw_and_go_on(std::chrono::seconds(7));
}

void Tutorial::draw_and_go_on(Milliseconds delay) {
  game::Position after = lessons()[lesson_].position();
  after.rack.emplace_back(game::Colour::blue, 7);
  table_.set_editable(false);
  table_.settle(after, game::changed({}, game::change_to({}, after.table)));
  go_on_.start(delay);
}

TutorialStatus Tutorial::status() const {
  const Lesson& lesson = lessons()[lesson_];
  const DraftStatus& draft = table_.status();
  const bool solved = draft.next_button == NextButton::done;
  Text prompt = draft.guided ? Text{} : draft.verdict;
  if (draft.legal && !draft.guided) prompt = solved ? say("tutorial.solved") : still_to_lay();
  if (!draft.next_tap.empty()) prompt = draft.next_tap;
  return {lesson_ + 1, static_cast<int>(lessons().size()), say(lesson.title), sentence(), std::move(prompt), solved,
          finished_};
}

Text Tutorial::still_to_lay() const {
  return say("tutorial.more").with("count", lessons()[lesson_].to_lay - static_cast<int>(table_.board().laid().size()));
}

Text Tutorial::sentence() const {
  const Lesson& lesson = lessons()[lesson_];
  const DraftStatus& draft = table_.status();
  if (penalised_) return say("tutorial.penalty");
  if (const std::optional<NextMove>& move = table_.guided_move())
    return say(lesson.moves[move->index].sentence).with("tile", tile_name(move->piece.tile));
  if (draft.next_button == NextButton::draw) return say("lesson.draw");
  return say(draft.next_button == NextButton::done || !draft.editable ? lesson.moral : "tutorial.astray");
}

void Tutorial::show(int lesson) {
  stop();
  penalised_ = false;
  finished_ = lesson >= std::ssize(lessons());
  lesson_ = std::clamp(lesson, 0, static_cast<int>(lessons().size()) - 1);
  const game::Position position = lessons()[lesson_].position();
  if (const std::chrono::seconds time(lessons()[lesson_].seconds); time.count() > 0 && !finished_) {
    clock_.set(time, lessons()[lesson_].seconds, true);
    deadline_.start(time);
  }
  table_.set_editable(true);
  table_.deal(position, game::changed({}, game::change_to({}, position.table)));
  table_.set_guide(lessons()[lesson_].guide());
}

}  // namespace rummi::play
