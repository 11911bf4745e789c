#include "play/learn/puzzles.hpp"

#include <algorithm>

#include "game/words.hpp"
#include "play/history/reviewer.hpp"
#include "play/learn/puzzle_diary.hpp"
#include "play/table/layout_text.hpp"
#include "play/words/wording.hpp"
#include "puzzle/drill.hpp"
#include "solver/explain.hpp"
#include "solver/simplest.hpp"

namespace rummi::play {
namespace {

int kept_number(const Device& device, const char* key) { return game::whole_number(device.recall(key)).value_or(0); }

/// What one who is used to the daily puzzle's family rules must be told about this position.
Text unusual_rules(const game::Position& position) {
  std::vector<std::string_view> names{"one_after_13"};
  if (game::tiles_of(position.table)[game::Tile::joker()] > 0) names.insert(names.end(), {"joker_sets", "joker_reuse"});
  Text told;
  for (const game::Option& option : game::options()) {
    if (std::ranges::count(names, option.name) > 0 &&
        option.get(position.rules) != option.get(game::rules_of(game::Preset::family)))
      told = sentences(std::move(told), option_sentence(option, position.rules));
  }
  return told;
}

}  // namespace

Puzzles::Puzzles(Device& device) : device_(device), table_(device) {
  table_.why_locked = say("puzzle.nothing_to_move");
  table_.why_nothing_played = say("board.lay_a_tile");
  table_.on_drafted = [this] {
    hint_ = std::min(hint_, 0);
    hint_is_fresh_ = false;
    keep_progress();
  };
}

void Puzzles::open_daily(puzzle::Day today) {
  const bool skips_yesterdays = kind_ == PuzzleKind::daily && table_.status().editable && day_ < today;
  stop();
  today_ = today;
  day_ = skips_yesterdays ? today : day_to_play(device_, today);
  difficulty_ = puzzle::difficulty_on(day_);
  show(PuzzleKind::daily, puzzle::of_day(day_));
  if (const auto begun = kept_progress(device_); begun && begun->day == day_) {
    began_ -= std::chrono::seconds(begun->seconds);
    hints_taken_ = begun->hints;
    const game::Table draft = table_of(begun->draft);
    const game::TileCounts drafted = game::tiles_of(sets_of(draft));
    const game::TileCounts lying = game::tiles_of(puzzle_.position.table);
    if (drafted.holds(lying) && game::TileCounts(puzzle_.position.rack).holds(drafted - lying))
      table_.show_draft(draft, true);
  }
  keep_progress();
}

void Puzzles::practise(int harder) {
  const int difficulty = std::max(kept_number(device_, "puzzle/difficulty"), puzzle::kEasiest) + harder;
  device_.remember("puzzle/practised", std::to_string(kept_number(device_, "puzzle/practised") + 1));
  device_.remember("puzzle/difficulty", std::to_string(std::clamp(difficulty, puzzle::kEasiest, puzzle::kHardest)));
  practise_again();
}

void Puzzles::practise_again() {
  stop();
  difficulty_ = std::clamp(kept_number(device_, "puzzle/difficulty"), puzzle::kEasiest, puzzle::kHardest);
  show(PuzzleKind::practice, puzzle::for_practice(kept_number(device_, "puzzle/practised"), difficulty_));
}

void Puzzles::drill(int technique) {
  device_.remember("puzzle/practised", std::to_string(kept_number(device_, "puzzle/practised") + 1));
  device_.remember("puzzle/technique", std::to_string(technique));
  drill_again();
}

void Puzzles::drill_again() {
  stop();
  show(PuzzleKind::drill, puzzle::for_technique(kept_number(device_, "puzzle/practised"), drilled()));
}

solver::Technique Puzzles::drilled() const {
  return static_cast<solver::Technique>(
      std::clamp(kept_number(device_, "puzzle/technique"), 0, solver::kTechniques - 1));
}

void Puzzles::open_missed(const std::vector<PastMatch>& matches) {
  stop();
  missed_.clear();
  for (const PastMatch& match : matches) {
    const ScoreSheet& sheet = match.summary;
    if (!played_throughout(sheet.players[index(sheet.seat)])) continue;
    const ReviewTask task = task_for(match, sheet.seat);
    for (const review::PlayedRound& round : task.rounds) {
      if (const auto position = review::first_missed_way_out(task.rules, task.seats, task.seat, round))
        missed_.push_back({*position, sheet.date(), round.round + 1});
    }
  }
  shown_missed_ = 0;
  show_missed();
}

void Puzzles::another() {
  if (kind_ == PuzzleKind::daily && day_ < today_) return open_daily(today_);
  if (kind_ == PuzzleKind::drill) return drill(static_cast<int>(drilled()));
  if (kind_ != PuzzleKind::missed || missed_.size() < 2) return practise(0);
  shown_missed_ = (shown_missed_ + 1) % missed_.size();
  show_missed();
}

void Puzzles::stop() {
  keep_progress();
  table_.set_editable(false);
}

void Puzzles::done() {
  if (!table_.status().editable) return;
  if (!complete()) return device_.cue({Cue::Kind::refused, table_.status().legal ? prompt() : table_.why_not_done()});
  const int seconds = seconds_spent();
  result_ = say("puzzle.solved_in").with("time", puzzle_time(seconds, hints_taken_));
  if (kind_ == PuzzleKind::daily) {
    note_solved(device_, day_, seconds, hints_taken_, sets_of(table_.board().felt().table()));
    play::keep_progress(device_, std::nullopt);
    result_ = joined(" · ", {result_, say("puzzle.run").with("count", run_of_days(device_, day_))});
  }
  table_.set_editable(false);
  device_.cue({Cue::Kind::lesson_passed});
}

void Puzzles::next_hint() {
  if (!status().hint_available) return;
  ++hints_taken_;
  keep_progress();
  hint_is_fresh_ = true;
  if (++hint_ > 0) return solution_.show(hint_, table_);
  const game::Table& real = table_.real_table();
  const game::Table& after = solution_.play().steps.back().table;
  game::Table changing = real;
  std::erase_if(changing, [&](const game::TableSet& set) { return std::ranges::count(after, set) > 0; });
  table_.point_out(changing);
  if (!changing.empty()) return;
  // With nothing to mark it goes on to the first move, but never over a draft unasked.
  hint_is_fresh_ = !table_.status().touched;
  if (hint_is_fresh_) solution_.show(++hint_, table_);
}

PuzzleStatus Puzzles::status() const {
  std::vector<Text> kinds{say("puzzle.today"), say("puzzle.practice"), say("puzzle.missed")};
  constexpr std::array kTitles{"puzzle.title", "puzzle.practice_title", "puzzle.missed_title"};
  const bool late = kind_ == PuzzleKind::daily && day_ < today_;
  Text title = kind_ == PuzzleKind::drill
                   ? say("review.practise").with("technique", technique_name(drilled()))
                   : say(late ? "puzzle.yesterdays_title" : kTitles[static_cast<std::size_t>(kind_)]);
  const bool practising = kind_ == PuzzleKind::practice;
  const char* hint_label = table_.status().touched && hint_ == 0 ? "hint.put_back" : "hint.next_move";
  return {kind_,
          std::move(kinds),
          std::move(title),
          text(),
          prompt(),
          complete(),
          result_,
          say(hint_ < 0 ? "hint.title" : hint_label),
          table_.status().editable && std::max(hint_, 0) < solution_.steps() && !complete(),
          practising && difficulty_ > puzzle::kEasiest,
          practising && difficulty_ < puzzle::kHardest,
          practising || kind_ == PuzzleKind::drill || (kind_ == PuzzleKind::missed && missed_.size() > 1)};
}

void Puzzles::show(PuzzleKind kind, puzzle::Puzzle puzzle) {
  kind_ = kind;
  puzzle_ = std::move(puzzle);
  hint_ = -1;
  hints_taken_ = 0;
  hint_is_fresh_ = false;
  result_ = {};
  began_ = device_.now();
  const game::Table table = solver::numbered(puzzle_.position.table);
  solution_ = Walkthrough(table, puzzle_.solution.empty() ? solver::WorkedPlay()
                                                          : solver::explain(puzzle_.position, table, puzzle_.solution));
  table_.set_editable(!puzzle_.position.rack.empty());
  table_.deal(puzzle_.position, table);
}

void Puzzles::show_missed() {
  if (missed_.empty()) return show(PuzzleKind::missed, {});
  const game::Position& position = missed_[shown_missed_].position;
  const solver::WorkedPlay way_out =
      solver::simplest_play(position, solver::numbered(position.table), solver::Purpose::going_out(position));
  show(PuzzleKind::missed, {position, way_out.steps.empty() ? game::Sets() : sets_of(way_out.steps.back().table)});
}

void Puzzles::keep_progress() {
  if (kind_ != PuzzleKind::daily || !table_.status().editable) return;
  play::keep_progress(device_, PuzzleProgress{day_, seconds_spent(), hints_taken_, present_minute(device_),
                                              table_.board().felt().sets()});
}

int Puzzles::seconds_spent() const {
  return static_cast<int>(std::chrono::ceil<std::chrono::seconds>(device_.now() - began_).count());
}

bool Puzzles::complete() const { return table_.status().legal && table_.board().rack().cells().empty(); }

Text Puzzles::text() const {
  Text task = say("puzzle.task").with("count", difficulty_);
  if (kind_ == PuzzleKind::practice) return task;
  if (kind_ == PuzzleKind::drill) return sentences(say("puzzle.lay_all"), technique_sentence(drilled()));
  if (kind_ == PuzzleKind::daily) return sentences(task, progress_words(device_, day_));
  if (missed_.empty()) return say("puzzle.none_missed");
  const Missed& missed = missed_[shown_missed_];
  return sentences(say("puzzle.missed_task").with("round", missed.round).with("date", date(missed.date)),
                   unusual_rules(missed.position));
}

Text Puzzles::prompt() const {
  const DraftStatus& draft = table_.status();
  if (!draft.editable) return result_;
  if (!draft.next_tap.empty()) return draft.next_tap;
  Text ending = complete() ? say("puzzle.press_done") : Text{};
  if (hint_is_fresh_) return hint_ == 0 ? say("puzzle.sets_marked") : sentences(solution_.sentence(hint_), ending);
  if (!ending.empty()) return ending;
  if (draft.touched && !draft.legal) return draft.verdict;
  return say("puzzle.left").with("count", static_cast<int>(table_.board().rack().cells().size()));
}

}  // namespace rummi::play
