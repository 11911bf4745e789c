#pragma once

#include "play/state/notice.hpp"
#include "play/words/text.hpp"

namespace rummi::play {

/// The server puts these into the player's language too, so their messages have plain arguments and no plurals.
struct NoticeWords {
  /// Empty for a kind from a later version.
  Text title;
  Text body;
  RUMMI_FIELDS(title, body)
};

NoticeWords words_of(const Notice& notice);

}  // namespace rummi::play
