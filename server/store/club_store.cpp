#include "store/club_store.hpp"

#include "clubs/rights.hpp"
#include "store/club_tables.hpp"
#include "store/game_tables.hpp"
#include "store/member_tables.hpp"
#include "store/news_tables.hpp"

namespace rummi::store {
namespace {

using Access = Database::Access;

std::vector<ClubId> save_solved(Database& database, PlayerId player, const play::request::SolvePuzzle& solved) {
  constexpr int kMostHints = 999;
  constexpr int kMostSeconds = 24 * 60 * 60;
  database.run("DELETE FROM solved_puzzles WHERE player_id = ? AND day < ?", player, solved.day - 2);
  database.run("INSERT OR IGNORE INTO solved_puzzles VALUES (?, ?, ?, ?)", player, solved.day,
               std::min(solved.seconds, kMostSeconds), std::min(solved.hints, kMostHints));
  std::vector<ClubId> clubs;
  if (database.integer("SELECT changes()") == 0) return clubs;
  for (const play::ClubName& club : clubs_of(database, player)) clubs.push_back(ClubId{club.id});
  return clubs;
}

}  // namespace

void ClubStore::carry_out(clubs::Order order, Done<v1::Reply> done) {
  const Access access = clubs::only_reads(order.command) ? Access::read : Access::write;
  executor_.run<v1::Reply>(
      access, [order = std::move(order)](Database& database) { return dispatch(database, order); }, std::move(done));
}

void ClubStore::load(ClubId club, std::int64_t time, Done<clubs::SavedClub> done) {
  executor_.run<clubs::SavedClub>(
      Access::read, [=](Database& database) { return read_club(database, club, time); }, std::move(done));
}

void ClubStore::answer_news(PlayerId player, play::request::AnswerNews answer, ClubLimits limits, std::int64_t time,
                            Done<clubs::Concerned> done) {
  executor_.run<clubs::Concerned>(
      Access::write, [=](Database& database) { return store::answer_news(database, player, answer, limits, time); },
      std::move(done));
}

void ClubStore::invite(PlayerId player, play::request::InviteGuest guest, Done<clubs::Concerned> done) {
  executor_.run<clubs::Concerned>(
      Access::write,
      [player, guest = std::move(guest)](Database& database) { return invite_guest(database, player, guest); },
      std::move(done));
}

void ClubStore::advance_games(std::int64_t time, Done<clubs::GamesAdvanced> done) {
  const auto advance_if_due = [this, time,
                               done = std::move(done)](const Result<clubs::GamesAdvanced, ErrorCode>& found) {
    if (!found || found->next_at.value_or(time + 1) > time) return done(found);
    executor_.run<clubs::GamesAdvanced>(
        Access::write, [time](Database& database) { return store::advance_games(database, time); }, done);
  };
  executor_.run<clubs::GamesAdvanced>(
      Access::read, [](Database& database) { return clubs::GamesAdvanced{{}, next_game_wake(database)}; },
      advance_if_due);
}

void ClubStore::look_up(std::string token, Done<play::ClubName> done) {
  executor_.run<play::ClubName>(
      Access::read, [token = std::move(token)](Database& database) { return club_with_token(database, token); },
      std::move(done));
}

void ClubStore::note_solved(PlayerId player, play::request::SolvePuzzle solved, Done<std::vector<ClubId>> done) {
  auto save = [this, player, solved, done = std::move(done)](const Result<bool, ErrorCode>& right) {
    if (!right || !*right) return done(right ? ErrorCode::wrong_puzzle : right.error());
    executor_.run<std::vector<ClubId>>(
        Access::write, [=](Database& database) { return save_solved(database, player, solved); }, done);
  };
  executor_.run<bool>(
      Access::read,
      [puzzles = puzzles_, solved = std::move(solved)](Database& /*database*/) { return puzzles->is_solved(solved); },
      std::move(save));
}

}  // namespace rummi::store
