#pragma once

#include <span>

#include "play/state/club_view.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

/// One piece of a club's news, as a screen shows it. Each of its buttons sends AnswerNews.
struct NewsCard {
  double id = 0;
  Text title;
  Text text;
  /// The label of the button that accepts it, and of the other; both are empty where there is nothing to decide.
  Text action;
  Text dismissal;
  /// It is shown for a moment, in nobody's way, and answered at once.
  bool quiet = false;
  RUMMI_FIELDS(id, title, text, action, dismissal, quiet)
};

/// The next to show. While the player is `playing`, only a device that could be used to see their rack interrupts.
std::optional<NewsCard> next_card(std::span<const ClubNews> news, bool playing);

}  // namespace rummi::play
