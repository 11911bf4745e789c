#include <gtest/gtest.h>

#include "game/rating.hpp"
#include "kit/files.hpp"
#include "kit/notation.hpp"
#include "play/state/match_me.hpp"
#include "protocol/codec.hpp"
#include "store/player_tables.hpp"
#include "store/schema.hpp"
#include "store/standings_tables.hpp"

namespace rummi::test {
namespace {

/// The first seat wins, and each later one does worse.
game::RoundResult won_in_seat_order(int seats) {
  game::RoundResult round{.winners = {game::seat_at(0)}};
  for (int seat = 0; seat < seats; ++seat) {
    round.racks.emplace_back(seat, tiles("R1").at(0));
    round.scores.push_back(seat);
  }
  return round;
}

/// Ana's standings after she has won every round against these computers, with her own row first.
std::vector<v1::Standing> after_match(const std::vector<play::Player>& rivals, int rounds,
                                      std::array<int, game::kMostSeats> best_turns = {}) {
  const TemporaryFolder folder;
  store::Database database = store::open_for_writing(folder / "db");
  const PlayerId ana = store::register_player(database, {.new_secret = "secret", .name = "Ana"})->player;
  referee::MatchSheet sheet{
      .members = {{{.name = "Ana"}, ana}}, .outcome = referee::MatchSheet::Outcome::finished, .best_turns = best_turns};
  for (const play::Player& rival : rivals) sheet.members.push_back({rival});
  sheet.rounds.assign(rounds, won_in_seat_order(static_cast<int>(sheet.members.size())));
  store::add_to_standings(database, sheet, 1);
  const v1::Standings standings = protocol::encode(store::standings_of(database, ana));
  std::vector<v1::Standing> rows(standings.rows().begin(), standings.rows().end());
  std::ranges::stable_partition(rows, &v1::Standing::own);
  return rows;
}

}  // namespace

TEST(StandingOfComputers, HasTheBestTurnOfAnyOfThatLevel) {
  EXPECT_EQ(after_match({{.computer = true}, {.computer = true}}, 1, {3, 4, 9}).at(1).best_turn(), 9);
}

TEST(StandingOfComputers, CountsMatchMeAtItsMeanStrength) {
  const auto matched = after_match({{.computer = true, .level = game::of_strength(4), .match_me = true}}, 5);
  const auto fixed = after_match({{.computer = true, .level = game::of_strength(6)}}, 5);
  EXPECT_EQ(matched.at(1).player().level(), "6");
  EXPECT_EQ(matched.at(0).ratings(1), fixed.at(0).ratings(1));
}

TEST(StrengthOfMatchMe, FollowsAPlayerOnlyUntilTheyLeave) {
  const std::vector<play::Player> players{{.name = "Ana"},
                                          {.computer = true, .level = game::of_strength(4), .match_me = true},
                                          {.name = "Beto", .left = true, .left_in_round = 2}};
  const std::vector rounds(2, won_in_seat_order(3));
  EXPECT_EQ(play::present_level(players, game::seat_at(1), std::span(rounds).first(1), {}), game::of_strength(4));
  EXPECT_EQ(play::present_level(players, game::seat_at(1), rounds, {}), game::of_strength(5));
}

}  // namespace rummi::test
