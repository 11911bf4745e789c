// Every legal example of the rule books takes no more gestures than there are tiles that change set.

#include <gtest/gtest.h>

#include <set>

#include "kit/files.hpp"
#include "mat.hpp"

namespace rummi::test {
namespace {

using Counts = std::vector<game::TileCounts>;

Counts counts_of(const game::Sets& all) {
  Counts counts(all.begin(), all.end());
  std::ranges::sort(counts);
  return counts;
}

/// The most tiles that can be said to stay in their set, over every pairing of old sets with new ones.
int most_staying(std::span<const game::TileCounts> old_sets, const Counts& new_sets) {
  if (old_sets.empty()) return 0;
  int most = most_staying(old_sets.subspan(1), new_sets);
  for (std::size_t i = 0; i < new_sets.size(); ++i) {
    const int shared = old_sets[0].size() - (old_sets[0] - new_sets[i]).size();
    if (shared == 0) continue;
    Counts others = new_sets;
    others.erase(others.begin() + static_cast<int>(i));
    most = std::max(most, shared + most_staying(old_sets.subspan(1), others));
  }
  return most;
}

int tiles_to_move(const Mat& mat, const game::Sets& goal) {
  return game::tiles_of(goal).size() - most_staying(counts_of(sets_of(mat.felt().table())), counts_of(goal));
}

/// What one gesture can do: carry a tile, the tail of a run, a set or a ready set, to any tile or to free felt.
std::vector<Mat> after_one_gesture(const Mat& mat) {
  std::vector<board::Target> targets{mat.free_felt()};
  targets[0].place.cell.column = 19;
  for (const board::Piece& piece : mat.felt().pieces()) targets.push_back({mat.place_of(piece.id).value()});
  std::vector<Mat> outcomes;
  for (const board::Piece& piece : joined(mat.felt().pieces(), mat.rack().pieces())) {
    for (const board::Pieces& carried : {board::Pieces{piece}, mat.several_from(piece), mat.set_around(piece.id)}) {
      for (const board::Target& target : targets) outcomes.emplace_back(mat).move(carried, target);
    }
  }
  return outcomes;
}

bool reaches(const Mat& mat, const game::Sets& goal, int gestures, std::set<std::pair<Counts, int>>& tried) {
  const Counts now = counts_of(sets_of(mat.felt().table()));
  if (now == counts_of(goal)) return true;
  if (gestures == 0 || !game::tiles_of(goal).holds(game::TileCounts(faces(mat.felt().pieces())))) return false;
  if (tiles_to_move(mat, goal) > gestures + 2 || !tried.emplace(now, gestures).second) return false;
  const std::vector<Mat> outcomes = after_one_gesture(mat);
  std::multimap<int, const Mat*> nearest_first;
  for (const Mat& outcome : outcomes) nearest_first.emplace(tiles_to_move(outcome, goal), &outcome);
  return std::ranges::any_of(nearest_first,
                             [&](const auto& next) { return reaches(*next.second, goal, gestures - 1, tried); });
}

}  // namespace

TEST(Gestures, AreNoMoreThanTheTilesThatChangeSetInEveryLegalExample) {
  int legal = 0;
  for (const nlohmann::json& example : cases("examples")) {
    if (example["expect"]["legal"] == false) continue;
    ++legal;
    const Mat mat(example["table"].get<std::string>(), example["rack"].get<std::string>());
    const game::Sets goal = sets(example["after"].get<std::string>());
    std::set<std::pair<Counts, int>> tried;
    EXPECT_TRUE(reaches(mat, goal, tiles_to_move(mat, goal), tried)) << example;
  }
  EXPECT_GT(legal, 30);
}

}  // namespace rummi::test
