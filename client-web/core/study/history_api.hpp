#pragma once

// What the page can ask about past matches.

#include "core/study/study.hpp"
#include "play/history/match_list.hpp"
#include "play/history/standings.hpp"

namespace rummi::web {

void list_history_api(auto& add) {
  using Sheet = const play::ScoreSheet&;
  add("matchRow(match, own)", [](Sheet sheet, bool own) { return play::match_row(sheet, own); });
  add("rulesChoices()", [] { return play::rules_choices(); });
  add("finds(search, match)", [](const play::MatchSearch& search, Sheet sheet) {
    return search.finds(sheet, {[](const play::Text& text) { return call_host<std::string>("say", text); },
                                [](std::int64_t time) { return call_host<int>("monthOf", time); }});
  });
  add("stepMonth(months, from, older)", [](const std::vector<int>& months, std::optional<int> from, bool older) {
    return play::step_month(months, from, older);
  });
  add("showPastScores(match, own)",
      [](Sheet sheet, bool own) { study().past_scores.show(sheet, own ? std::optional(sheet.seat) : std::nullopt); });
  add("pastScores()", [] { return study().past_scores.status(); });
  add("choosePastRound(round)", [](int round) { study().past_scores.choose_round(round); });
  add("standings(all, assisted)",
      [](const std::vector<play::Standing>& all, bool assisted) { return play::standing_rows(all, assisted); });
}

void list_review_api(auto& add) {
  using Sheet = const play::ScoreSheet&;
  add("openReplay(match, rounds, own, round)",
      [](Sheet sheet, std::vector<play::PastRound> rounds, bool own, int round) {
        study().replay.open({sheet, std::move(rounds)}, own ? std::optional(sheet.seat) : std::nullopt, round);
      });
  add("replay()", [] { return study().replay.status(); });
  add("summary()", [] { return study().replay.summary(); });
  add("storyRevision()", [] { return study().replay.story_revision(); });
  add("story()", [] { return study().replay.story(); });
  add("showRound(round)", [](int round) { study().replay.show_round(round); });
  add("jumpTo(step)", [](int step) { study().replay.jump_to(step); });
  add("setPlaying(playing)", [](bool playing) { study().replay.set_playing(playing); });
  add("viewFrom(seat)", [](int seat) { study().replay.view_from(seat); });
  add("advance(by)", [](int by) { study().replay.advance(by); });
  add("nextMoment()", [] { study().replay.next_moment(); });
  add("showPlay()", [] { study().replay.show_play(); });
  add("showOtherPlay()", [] { study().replay.show_other_play(); });
  add("openMoment(number, answered)", [](int number, bool answered) { study().replay.open_moment(number, answered); });
  add("goBack()", [] { return study().replay.go_back(); });
  add("recentMatches()", [] { return play::kRecentMatches; });
  add("progressLacks(match)", [](Sheet sheet) { return study().progress.lacks(sheet); });
  add("addToProgress(match)", [](const play::PastMatch& match) { study().progress.add(match); });
  add("progress()", [] { return study().progress.status(); });
  add("tryIt()", [] { study().replay.try_it(); });
  add("finishTry()", [] { study().replay.done(); });
  add("watch()", [] { study().replay.watch(); });
}

}  // namespace rummi::web
