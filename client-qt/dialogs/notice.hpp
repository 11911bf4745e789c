#pragma once

#include <functional>
#include <vector>

#include "play/words/text.hpp"

namespace rummi::client {

/// Something that the player must read before going on. With an action, it is a question.
struct Notice {
  play::Text title;
  play::Text text;
  play::Text action;
  std::function<void()> onAccepted;
  /// What the other button says, where "Cancel" would be wrong.
  play::Text dismissal;
  /// It is shown as a QR code.
  std::string link;
  /// For that button, and not for Escape.
  std::function<void()> onDismissed;
  /// The action is harmless and what most want, so it is the one that Enter takes.
  bool inviting = false;

  struct Choice {
    play::Text label;
    std::function<void()> onChosen;
  };
  /// More actions, which stand under the text.
  std::vector<Choice> choices;
  /// For the other button and for Escape.
  std::function<void()> onDeclined;
};

}  // namespace rummi::client
