#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "protocol/codec.hpp"

namespace rummi::test {

/// What docs/clubs.md says of one club, written apart from the server's code. Players are numbered from 0, and members
/// as the server numbers them, with 0 for none.
struct ClubModel {
  struct Member {
    v1::ClubRole role = v1::CLUB_ROLE_NONE;
    /// In the order in which they were added.
    std::vector<int> players;
    std::int64_t joined_at = 0;
    bool erased = false;
  };

  struct Result {
    int member = 0;
    int place = 0;
    /// Everyone who has had the seat, on any device.
    std::set<int> holders;
  };

  struct Match {
    std::string id;
    /// By seat.
    std::vector<Result> results;
    bool ended = false;
    bool in_club = true;
    bool counts = false;
  };

  /// "matches wins longest-run score", and then "rival:ahead-behind" for each rival.
  using Figures = std::map<int, std::string>;

  int member_of(int player) const;
  v1::ClubRole role_of(int player) const;
  std::vector<int> members_from(v1::ClubRole role) const;

  void go_out(int member);
  void merge(int from, int to);
  /// A plain recount.
  Figures league() const;
  /// Each member as "number:role(players)".
  std::string text() const;

  std::map<int, Member> members;
  std::vector<Match> matches;
};

ClubModel::Figures figures_in(const v1::League& league);

}  // namespace rummi::test
