#pragma once

#include <memory>

#include "clubs/daily_puzzles.hpp"
#include "clubs/store.hpp"
#include "store/executor.hpp"

namespace rummi::store {

/// The clubs' Store, in SQL.
class ClubStore final : public clubs::Store {
 public:
  explicit ClubStore(Executor& executor) : executor_(executor) {}

  void carry_out(clubs::Order order, Done<v1::Reply> done) override;
  void load(ClubId club, std::int64_t time, Done<clubs::SavedClub> done) override;
  void answer_news(PlayerId player, play::request::AnswerNews answer, ClubLimits limits, std::int64_t time,
                   Done<clubs::Concerned> done) override;
  void invite(PlayerId player, play::request::InviteGuest guest, Done<clubs::Concerned> done) override;
  void advance_games(std::int64_t time, Done<clubs::GamesAdvanced> done) override;
  void look_up(std::string token, Done<play::ClubName> done) override;
  void note_solved(PlayerId player, play::request::SolvePuzzle solved, Done<std::vector<ClubId>> done) override;

 private:
  Executor& executor_;
  /// Only for the thread that reads, so that no turn waits while a puzzle is made. That thread may outlast the store.
  std::shared_ptr<clubs::DailyPuzzles> puzzles_ = std::make_shared<clubs::DailyPuzzles>();
};

}  // namespace rummi::store
