#include "club_model.hpp"

#include <algorithm>
#include <cmath>

namespace rummi::test {
namespace {

using Duels = std::map<int, std::pair<int, int>>;

struct Count {
  void add(const ClubModel::Match& match, const ClubModel::Result& own) {
    ++matches;
    wins += own.place == 1 ? 1 : 0;
    run = own.place == 1 ? run + 1 : 0;
    longest = std::max(longest, run);
    for (const ClubModel::Result& rival : match.results) {
      if (&rival == &own) continue;
      const double tied = own.place == rival.place ? 0.5 : 0;
      shares += (own.place < rival.place ? 1 : tied) / static_cast<double>(match.results.size() - 1);
      if (rival.member == 0) continue;
      duels[rival.member].first += own.place < rival.place ? 1 : 0;
      duels[rival.member].second += own.place > rival.place ? 1 : 0;
    }
  }

  int matches = 0;
  int wins = 0;
  int run = 0;
  int longest = 0;
  double shares = 0;
  Duels duels;
};

std::string text_of(const std::vector<int>& numbers, const Duels& duels) {
  std::string text;
  for (const int number : numbers) text += std::to_string(number) + " ";
  for (const auto& [rival, duel] : duels)
    text += std::to_string(rival) + ":" + std::to_string(duel.first) + "-" + std::to_string(duel.second) + " ";
  return text;
}

}  // namespace

int ClubModel::member_of(int player) const {
  for (const auto& [id, member] : members) {
    if (std::ranges::count(member.players, player) > 0) return id;
  }
  return 0;
}

v1::ClubRole ClubModel::role_of(int player) const {
  return member_of(player) == 0 ? v1::CLUB_ROLE_NONE : members.at(member_of(player)).role;
}

std::vector<int> ClubModel::members_from(v1::ClubRole role) const {
  std::vector<int> ids;
  for (const auto& [id, member] : members) {
    if (member.role >= role) ids.push_back(id);
  }
  return ids;
}

void ClubModel::go_out(int member) {
  members.at(member).role = v1::CLUB_ROLE_NONE;
  const std::vector<int> others = members_from(v1::CLUB_ROLE_MEMBER);
  if (members_from(v1::CLUB_ROLE_KEEPER).empty())
    members.at(std::ranges::min(others, {}, [&](int id) { return members.at(id).joined_at; })).role =
        v1::CLUB_ROLE_KEEPER;
}

void ClubModel::merge(int from, int to) {
  Member& kept = members.at(to);
  if (kept.role == v1::CLUB_ROLE_NONE) kept.joined_at = members.at(from).joined_at;
  kept.role = std::max(kept.role, members.at(from).role);
  std::ranges::copy(members.at(from).players, std::back_inserter(kept.players));
  members.erase(from);
  for (Match& match : matches) {
    const bool both = std::ranges::count(match.results, to, &Result::member) > 0;
    for (Result& result : match.results) {
      if (result.member == from) result.member = both ? 0 : to;
    }
  }
}

ClubModel::Figures ClubModel::league() const {
  std::map<int, Count> counts;
  for (const Match& match : matches) {
    for (const Result& result : match.results) {
      if (match.counts && result.member != 0) counts[result.member].add(match, result);
    }
  }
  Figures figures;
  for (const auto& [member, count] : counts) {
    const auto score = std::lround((1000 * (count.shares + 5) / (count.matches + 10)) + 1e-6);
    figures[member] = text_of({count.matches, count.wins, count.longest, static_cast<int>(score)}, count.duels);
  }
  return figures;
}

std::string ClubModel::text() const {
  std::string all;
  for (const auto& [id, member] : members) {
    all += std::to_string(id) + ":" + std::to_string(member.role) + "(";
    for (const int player : member.players) all += " " + std::to_string(player);
    all += " ) ";
  }
  return all;
}

ClubModel::Figures figures_in(const v1::League& league) {
  ClubModel::Figures figures;
  for (const play::LeagueEntry& row : protocol::decode(league).rows) {
    Duels duels;
    for (const play::Duel& duel : row.duels) duels[duel.member] = {duel.ahead, duel.behind};
    figures[row.member] = text_of({row.matches, row.matches_won, row.longest_run, row.score}, duels);
  }
  return figures;
}

}  // namespace rummi::test
