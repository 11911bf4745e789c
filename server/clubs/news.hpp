#pragma once

#include "clubs/roster.hpp"

namespace rummi::clubs {

struct News {
  PlayerId player{};
  play::NewsKind kind = play::NewsKind::none;
  /// The one that has been added.
  std::int64_t device = 0;
};

/// What each player is to be told of a change to a roster, with both as they are stored. `doer` knows already.
std::vector<News> news_between(const Roster& before, const Roster& after, PlayerId doer);

/// Whether someone asks to be let in who did not before.
bool has_new_request(const Roster& before, const Roster& after);

}  // namespace rummi::clubs
